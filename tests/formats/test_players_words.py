"""Players' own words, their lists and the pairs that they have had are as a release left them."""

import re

import pytest

from tests.formats.releases import RELEASE_1, each, every_release
from tests.formats.tables import OnePhone, Room, browser, missing, reopen
from tests.markup import Page

NAMES = ["Ana", "Ben", "Cleo"]


def undealt(stored):
    return sorted(pair for pair in stored["pairs"] if pair not in stored["dealt"])


def lists_of(phone):
    return re.findall(r'href="(/lists/[\w-]{36}/)"', phone.get("/lists/").text)


def send_unchanged(phone, path, **typed):
    """Send a page's fields as they stand, and return the address that it leads to."""
    fields = {}
    for field in Page(phone.get(path)).find("input"):
        if "name" in field and (
            "checked" in field or field.get("type") not in {"checkbox", "radio"}
        ):
            fields.setdefault(field["name"], []).append(field.get("value", "on"))
    response = phone.post(path, **fields | typed)
    assert response.status_code == 302, response.text
    return response.headers["location"]


@each("own_words")
def test_own_words_and_a_losers_pair_are_dealt_without_repeats(upgraded, stored):
    with reopen(upgraded, stored) as table:
        table.do("start_round")
        assert table.next_pairs(len(undealt(stored))) == undealt(stored)


@pytest.mark.parametrize("release", [RELEASE_1], ids=str)
def test_the_custom_words_on_a_shelf_are_a_list_and_are_dealt_without_repeats(upgraded, release):
    stored = release.contents["custom_words"]
    with OnePhone(upgraded.url, **stored["game"]) as game:
        [address] = lists_of(game.host)
        words = [word for pair in stored["pairs"] for word in pair]
        assert missing(["My words", *words], game.host.get(address).text) == []
        game.do("start_round")
        assert game.next_pairs(len(undealt(stored))) == undealt(stored)
    cookie, my_words = stored["game"]["cookie"], address.split("/")[2]
    with OnePhone.start(upgraded.url, cookie, game.cast, lists=my_words) as new_game:
        assert new_game.next_pairs(len(stored["pairs"])) == sorted(stored["pairs"])


def test_the_last_setups_still_choose_the_custom_words(upgraded, release):
    stored = release.contents["last_setup"]
    cookie, names = stored["cookie"], stored["names"]
    ids = {name: number for number, name in enumerate(names, start=1)}
    with browser(upgraded.url, cookie) as phone:
        game_path = send_unchanged(phone, "/play/setup/")
        room_path = send_unchanged(phone, "/r/new/", name=names[0])
    with OnePhone(upgraded.url, game_path, cookie, ids, names) as game:
        assert missing(names, game.board) == []
        assert game.pair() in stored["pairs"]

    cookies = {name: cookie if name == names[0] else str(ids[name]) * 43 for name in names}
    for name in names[1:]:
        with browser(upgraded.url, cookies[name], name) as guest:
            guest.join(room_path.split("/")[2])
    with Room(upgraded.url, room_path, cookies, ids, names) as room:
        room.do("start_round")
        assert room.pair() in stored["pairs"]


def test_a_list_keeps_its_words_its_links_and_those_who_hold_it(upgraded, release):
    stored = release.contents["list"]
    shown = [stored["name"], *stored["words"]]
    with browser(upgraded.url, stored["owner"]) as owner:
        assert lists_of(owner) == [stored["path"]]
        links = [stored["share_link"], stored["private_link"]]
        assert missing([*shown, *links], owner.get(stored["path"]).text) == []
    with browser(upgraded.url, stored["friend"]) as friend:
        assert missing([stored["name"]], friend.get("/lists/").text) == []
        assert friend.get(f"{stored['path']}edit/").status_code != 200
    with browser(upgraded.url, "s" * 43) as stranger:
        assert missing(shown, stranger.get(stored["share_link"]).text) == []
        editor = stranger.get(stored["private_link"], follow_redirects=True)
        assert missing([*shown, stored["hint"]], editor.text) == []


@every_release
def test_a_new_game_first_deals_the_pairs_that_its_browser_has_not_had(upgraded, release):
    stored = release.contents["camping"]
    with OnePhone.start(upgraded.url, stored["cookie"], NAMES, packs="en/camping") as game:
        assert game.next_pairs(len(undealt(stored))) == undealt(stored)
