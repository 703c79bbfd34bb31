import re
import shutil

import httpx
import pytest
from django.templatetags.static import static

from config.server import static_files
from harness.site import ROOT


@pytest.fixture
def sources(settings, tmp_path):
    folder = tmp_path / "sources"
    (folder / "css/parts").mkdir(parents=True)
    (folder / "css/site.css").write_text('@import "tokens.css";\n@import "parts/card.css";\n')
    (folder / "css/tokens.css").write_text(":root{--gap:1rem}")
    (folder / "css/parts/card.css").write_text(".card{mask:url(/static/face.svg)}")
    (folder / "face.svg").write_text("<svg/>")
    (folder / "table.js").write_text('import { flip } from "./card.js";')
    (folder / "card.js").write_text("export function flip() {}")
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "static"
    settings.STORAGES = {"staticfiles": {"BACKEND": "config.server.static_files.BundlingStorage"}}
    static_files.collect()
    return folder


def name(path):
    return static(path).removeprefix("/static/")


def test_a_stylesheet_is_its_parts_in_order_with_their_pictures_hashed(sources, settings):
    assert (settings.STATIC_ROOT / name("css/site.css")).read_text().splitlines() == [
        ":root{--gap:1rem}",
        f'.card{{mask:url("{static("face.svg")}")}}',
    ]


def test_a_script_loses_its_comments_but_no_code(sources, settings):
    (sources / "js").mkdir()
    (sources / "js/go.js").write_text('// Why.\n/** What. */\n  go("//", 1); // How.\n')
    static_files.collect()
    assert (settings.STATIC_ROOT / name("js/go.js")).read_text() == 'go("//",1);'


def test_a_missing_part_is_named(sources):
    (sources / "css/tokens.css").unlink()
    with pytest.raises(FileNotFoundError, match=r"tokens\.css"):
        static_files.collect()


def test_every_stylesheet_of_ours_that_lists_parts_is_joined():
    lists = {
        path.relative_to(folder).as_posix()
        for folder in (ROOT / "static", ROOT / "wordpacks/static")
        for path in folder.rglob("*.css")
        if "@import" in path.read_text(encoding="utf-8")
    }
    assert lists == set(static_files.JOINED_STYLESHEETS)


def test_a_module_imports_others_by_their_hashed_names(sources, settings):
    assert f'"./{name("card.js")}"' in (settings.STATIC_ROOT / name("table.js")).read_text()


@pytest.mark.parametrize(
    ("part", "whole"), [("css/parts/card.css", "css/site.css"), ("card.js", "table.js")]
)
def test_changing_a_part_renames_the_whole_and_keeps_the_old_one(sources, settings, part, whole):
    before = name(whole)
    (sources / part).write_text("changed")
    static_files.collect()
    assert name(whole) != before
    assert (settings.STATIC_ROOT / before).exists()


def test_the_home_page_and_its_stylesheet_are_compressed_and_the_stylesheet_cached(site):
    page = httpx.get(f"{site.url}/")
    assert page.headers["Content-Encoding"] == "gzip"
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]

    stylesheet = httpx.get(site.url + re.search(r"/static/css/site\.\w{12}\.css", page.text)[0])
    assert stylesheet.headers["Content-Encoding"] == "br"
    assert stylesheet.headers["Cache-Control"] == "max-age=315360000, public, immutable"
    assert "@import" not in stylesheet.text


def test_debugging_serves_the_sources_without_collecting_them(new_site, new_data_dir):
    data_dir = new_data_dir()
    shutil.rmtree(data_dir / "static")
    site = new_site(data_dir=data_dir, IMPOSTER_DEBUG="on")
    assert "@import" in httpx.get(f"{site.url}/static/css/site.css").text
    assert not (data_dir / "static").exists()
