"""One or two players who set a game up are offered computers, and keep what they chose."""

import re

import pytest

from rooms.models import Room
from tests.game.computer.knowing import PANCAKE_CLUES, WAFFLE_CLUES
from tests.game.lists.owners import Owner
from tests.markup import Page
from tests.rooms.views.phones import Phone
from wordpacks.models import Pack


@pytest.fixture(autouse=True)
def _packs(pack):
    """Computers know only the pack that is not in the Random mix."""
    known = Pack.objects.create(name="Tea", slug="tea", is_draft=False, family_safe=False)
    known.pairs.create(word_a="Scone", word_b="Bun", clues_a=PANCAKE_CLUES, clues_b=WAFFLE_CLUES)


def fields_of(response):
    return {
        field["name"]: field.get("value", "on")
        for field in Page(response).find("input")
        if "name" in field
        and ("checked" in field or field.get("type") not in {"checkbox", "radio"})
    }


def take_offer(phone, query, **chosen):
    setup = phone.get(f"/play/setup/?{query}")
    [address] = {button.get("formaction") for button in Page(setup).find("button")} - {None}
    return phone.post(address, fields_of(setup) | chosen)


def room_after(phone, response):
    phone.code = response.url.split("/")[2]
    return phone.saved.room


def test_one_player_is_dealt_the_chosen_pack_under_the_chosen_rules_and_name():
    phone = Phone()
    chosen = {"players": 1, "name_1": "Ann", "mode": "classic", "match_length": 3, "imposters": 2}
    game = room_after(phone, take_offer(phone, "pack=tea&language=en", **chosen)).game
    assert game.phase.round.deal.word.text in {"Scone", "Bun"}
    assert (game.options.mode, game.options.match_length, game.options.imposters) == (
        "classic",
        3,
        2,
    )
    assert (game.members[0].name, len(game.computers)) == ("Ann", 4)


def test_two_players_get_a_lobby_with_the_chosen_pack_and_a_seat_left():
    phone = Phone()
    game = room_after(phone, take_offer(phone, "pack=tea", players=2)).game
    assert (game.is_live, game.options.packs, len(game.computers)) == (False, ("tea",), 3)


def test_a_link_for_playing_alone_can_name_a_pack():
    phone = Phone()
    response = phone.post("/r/alone/", fields_of(phone.get("/r/alone/?pack=tea")))
    assert room_after(phone, response).game.options.packs == ("tea",)


@pytest.mark.parametrize(
    ("query", "chosen", "why"),
    [
        ("pack=breakfast", {}, "Computers know none of the chosen words"),
        ("pack=tea", {"name_1": "A" * 21}, "20 characters"),
        ("pack=tea", {"imposters": "9"}, "imposters"),
    ],
)
def test_what_computers_cannot_play_is_explained_and_setup_keeps_it(query, chosen, why):
    response = take_offer(Phone(), query, players="1", **chosen)
    assert (response.status_code, Room.objects.count()) == (422, 0)
    assert why in " ".join(re.findall(r'error"[^>]*>([^<]*)', response.text))
    kept = {"players": "1", "packs": query.replace("pack=", "en/"), **chosen}
    assert kept.items() <= fields_of(response).items()
    assert Page(response).find("form", id="setup")[0]["action"] == "/play/setup/"


def test_a_list_is_not_swapped_for_other_words():
    owner = Owner()
    list_id = str(owner.make().pk)
    response = take_offer(owner.client, f"list={list_id}", players=1)
    assert "Computers know none of the chosen words" in response.text
    assert fields_of(response)["lists"] == list_id


@pytest.mark.parametrize("players", ["", "0", "5", "x"])
def test_no_other_count_opens_a_room(players):
    assert take_offer(Phone(), "pack=tea", players=players).status_code in {200, 422}
    assert not Room.objects.exists()


def test_a_link_for_two_keeps_its_list_and_says_why_it_has_no_computers():
    owner = Owner()
    list_id = str(owner.make().pk)
    address = f"/r/new/?computers=on&list={list_id}"
    assert "so this room has none" in owner.client.get(address).text
    phone = Phone()
    phone.cookies = owner.client.cookies
    game = room_after(phone, phone.post(address, {"name": "Ada"})).game
    assert (game.options.lists, len(game.computers)) == ((list_id,), 0)
