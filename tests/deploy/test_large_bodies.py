"""Daphne limits a body, and its answer must get back through the proxy."""

import httpx
import pytest

from game.lists.forms import MAX_PASTED_LENGTH
from game.storage.lists import MAX_ENTRIES
from harness.players import Player
from tests.markup import Page
from wordpacks.text import MAX_HINT_LENGTH, MAX_WORD_LENGTH


@pytest.fixture(params=["daphne", "caddy"])
def player(request, site):
    server = site if request.param == "daphne" else request.getfixturevalue("deployment")
    with Player(server.url, tls=getattr(server, "tls", None)) as player:
        yield player


def fullest_list(first_letter):
    def text(number, length):
        return "".join(chr(ord(first_letter) + int(digit)) for digit in f"{number:0{length}}")

    return "\r\n".join(
        f"{text(n, MAX_WORD_LENGTH)}, {text(n + 1000, MAX_WORD_LENGTH)}, "
        f"{text(n + 2000, MAX_HINT_LENGTH)}"
        for n in range(MAX_ENTRIES)
    )


@pytest.mark.parametrize("first_letter", ["а", "😀"])
def test_the_fullest_list_that_the_limits_allow_can_be_added(player, first_letter):
    text = fullest_list(first_letter)
    saved = player.post("/lists/new/", words=text)
    assert f"{MAX_ENTRIES} pairs" in player.get(saved.headers["location"]).text


@pytest.mark.parametrize("path", ["/play/words/", "/lists/", "/lists/new/"])
def test_the_longest_paste_reaches_the_site(player, path):
    assert player.post(path, words="😀" * MAX_PASTED_LENGTH).status_code not in {413, 500}


@pytest.mark.parametrize("path", ["/r/new/", "/play/words/"])
def test_a_browser_that_sends_too_much_gets_a_page_in_its_language(player, path):
    player.http.headers = httpx.Headers({"Accept": "text/html", "Accept-Language": "de"})
    refusal = player.post(path, text="x" * 2_000_000)
    assert refusal.status_code == 413
    assert f"bis zu {MAX_ENTRIES} Paare" in Page(refusal).text
    assert player.get("/de/rules/").is_success
