import re
import shutil

import httpx
import pytest
from django.templatetags.static import static

from config.server import static_files


@pytest.fixture
def sources(settings, tmp_path):
    folder = tmp_path / "sources"
    folder.mkdir()
    (folder / "site.css").write_text('@import "card.css";')
    (folder / "card.css").write_text(".card{mask:url(face.svg)}")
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


def test_references_between_files_are_bundled_or_hashed(sources, settings):
    stylesheet = (settings.STATIC_ROOT / name("site.css")).read_text()
    assert stylesheet == f'.card{{mask:url("{name("face.svg")}")}}'
    assert f'"./{name("card.js")}"' in (settings.STATIC_ROOT / name("table.js")).read_text()


@pytest.mark.parametrize(("part", "whole"), [("card.css", "site.css"), ("card.js", "table.js")])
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
