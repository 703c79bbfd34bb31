import struct
from pathlib import Path

from django.contrib.staticfiles import finders


def static_file(url):
    return Path(finders.find(url.removeprefix("/static/")))


def test_the_manifests_icons_have_the_sizes_that_it_claims(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        width, height = struct.unpack(">II", static_file(icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"


def test_favicon_ico_leads_to_an_icon(client):
    assert static_file(client.get("/favicon.ico").url).exists()


def test_the_worker_changes_only_when_the_offline_page_does(client):
    def worker(language):
        return client.get("/service-worker.js", headers={"Accept-Language": language}).text

    assert worker("en") == worker("en") != worker("fr")


def test_only_game_pages_install_the_worker(client, db):
    assert "js/install.js" in client.get("/play/setup/").text
    assert "js/install.js" not in client.get("/").text
