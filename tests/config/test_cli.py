from harness.site import Site


def test_an_editors_command_works_before_the_site_has_ever_been_served(tmp_path):
    exported = Site(tmp_path).manage("export_words", "--pack", "Food").stdout
    assert exported.startswith("pack,language,word_a,word_b,hint")
    assert "Food,en,Pizza,Burger" in exported


def test_an_editors_command_names_a_damaged_database_in_one_line(tmp_path):
    site = Site(tmp_path)
    site.folder.mkdir(exist_ok=True)
    (site.folder / "imposter.sqlite3").write_text("These are not the bytes that it wrote." * 9)
    result = site.manage("check_words", check=False)
    assert result.returncode == 1
    assert result.stderr == "Cannot use the database: file is not a database\n"
