import csv
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from wordpacks.models import Pack, Pair

pytestmark = pytest.mark.django_db


def run(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "Games night.csv"
    path.write_text("Tea,Café\nCat,Dog\ndog,cat\n", encoding="utf-8")
    return path


def test_a_list_that_names_no_pack_is_filed_under_the_files_name(file):
    output = run("import_words", file)
    assert "Line 3: “dog / cat” repeats line 2." in output
    assert "Added 2 entries and skipped 1." in output
    assert Pack.objects.get().name == "Games night"


def test_a_dry_run_lists_the_words_and_writes_nothing(file):
    output = run("import_words", file, "--dry-run", "--pack", "Ours", "--language", "fr")
    assert "Ours (fr, new draft): 2 pairs, 0 single words\n  Tea / Café\n" in output
    assert not Pack.objects.exists()


def test_a_broken_file_fails_with_every_line_and_writes_nothing(file):
    file.write_text("Tea,Coffee\nOwl,owl\n,Dog")
    with pytest.raises(CommandError, match=r"Line 2: .*same word twice.\nLine 3: .*missing"):
        run("import_words", file)
    assert not Pack.objects.exists()


def test_flags_override_the_header_separator_and_encoding(file):
    file.write_bytes("Bal:Jobb\nTűz:Víz".encode("cp1250"))
    run("import_words", file, "--header", "--separator", ":", "--encoding", "cp1250")
    assert str(Pair.objects.get()) == "Tűz / Víz"


@pytest.mark.parametrize("command", ["import_words", "check_words"])
def test_a_missing_file_is_named(command, tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*nowhere\.csv"):
        run(command, tmp_path / "nowhere.csv")


def test_export_prints_one_draft_pack_as_csv(file):
    run("import_words", file, "--pack", "Ours")
    run("import_words", file, "--pack", "Theirs")
    rows = csv.DictReader(StringIO(run("export_words", "--pack", "ours")))
    assert [(row["pack"], row["language"], row["word_b"]) for row in rows] == [
        ("Ours", "en", "Café"),
        ("Ours", "en", "Dog"),
    ]
    with pytest.raises(CommandError, match="no such pack"):
        run("export_words", "--pack", "Nobody’s")


def test_export_takes_its_format_from_the_output_file(file, tmp_path):
    run("import_words", file)
    run("export_words", "--output", tmp_path / "all.xlsx")
    assert (tmp_path / "all.xlsx").read_bytes().startswith(b"PK")


def test_check_fails_on_a_finding_in_the_database(file):
    run("import_words", file)
    assert run("check_words") == "No findings in 2 entries.\n"
    Pair.objects.filter(word_a="Cat").update(hint="Not a dog")
    output = StringIO()
    with pytest.raises(CommandError, match="1 finding in 2 entries"):
        call_command("check_words", stdout=output)
    assert "Games night (en), Cat / Dog: The hint “Not a dog” gives away" in output.getvalue()


def test_check_compares_files_with_each_other(file, tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("Dog / Cat")
    output = StringIO()
    with pytest.raises(CommandError, match="2 findings"):
        call_command("check_words", str(file), str(other), stdout=output)
    assert "other.txt, line 1: “Dog / Cat” is also in" in output.getvalue()


@pytest.mark.parametrize(
    ("text", "flags", "line"),
    [
        ("Ribosome - Makes proteins", ["--columns", "word,hint"], "  Ribosome (Makes proteins)\n"),
        ("x,Tea,Coffee", ["--columns", "unused"], "  Tea / Coffee\n"),
        ("Owl, Newt, Otter", ["--groups", "pairs"], "  Otter / Owl\n"),
    ],
)
def test_flags_correct_a_reading(file, text, flags, line):
    file.write_text(text)
    assert line in run("import_words", file, "--dry-run", *flags)


def test_an_unknown_name_of_a_column_is_refused(file):
    with pytest.raises(CommandError, match="“buddy” is not one of"):
        run("import_words", file, "--columns", "word,buddy")
