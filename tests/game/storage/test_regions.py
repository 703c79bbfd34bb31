"""Whose words a game deals: the browser's region, unless setup says otherwise."""

from dataclasses import replace

import pytest

from game.computer.library import knowledge_of
from game.daily.archive import pairs_of
from game.models import PhoneGame
from game.storage import store
from tests.game.phone import Phone, make_pack
from tests.game.storage.test_deck import deals, dealt
from tests.markup import Page
from wordpacks.models import Pair

EVERYONES, AMERICAN, BRITISH = "Pancake/Waffle", "Parakeet/Parrot", "Budgie/Parrot"


@pytest.fixture(autouse=True)
def birds(food):
    pack = make_pack("birds", AMERICAN, BRITISH)
    pack.pairs.filter(word_a="Parakeet").update(region="us", hint="Caged")
    pack.pairs.filter(word_a="Budgie").update(region="uk", hint="In a cage")
    return pack


def phone_in(language):
    phone = Phone()
    phone.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return phone


def ticked_region(response):
    return [one["value"] for one in Page(response).find("input", name="region") if "checked" in one]


@pytest.mark.parametrize(("language", "own"), [("en", AMERICAN), ("en-GB,en;q=0.9", BRITISH)])
def test_a_game_deals_the_pairs_for_everyone_and_those_of_the_browsers_region(language, own):
    phone = phone_in(language)
    phone.quick_play()
    assert set(deals(phone, 6)) == {EVERYONES, own}


def test_setup_changes_the_region_and_later_games_keep_it():
    phone = phone_in("en-US")
    assert ticked_region(phone.client.get("/play/setup/")) == ["us"]
    phone.set_up(region="uk", packs="en/birds")
    assert dealt(phone) == BRITISH
    assert ticked_region(phone.client.get("/play/setup/")) == ["uk"]
    phone.quick_play()
    assert set(deals(phone, 4)) == {EVERYONES, BRITISH}


def test_words_in_another_language_come_with_the_browsers_region_for_it():
    make_pack("comida", "Taco/Tapa", language="es")
    phone = phone_in("en-GB,es-ES;q=0.8")
    phone.set_up(language="es", region="uk")
    assert phone.game.options.region == "spain"


def test_a_room_has_its_hosts_region_and_says_so():
    host = phone_in("en-AU").client
    room = host.post("/r/new/", {"name": "Ann"}, follow=True)
    assert "Words: British English" in Page(room).text
    assert ticked_region(host.get(room.request["PATH_INFO"] + "setup/")) == ["uk"]


def test_a_pairs_twin_counts_as_seen(birds):
    make_pack("more", *(f"Left {n}/Right {n}" for n in range(6)))
    phone = phone_in("en-GB")
    phone.set_up(packs="en/birds")
    phone.set_up(region="us")
    assert AMERICAN not in deals(phone, 7)


def test_a_game_that_was_stored_without_a_region_deals_the_first(phone):
    phone.set_up(packs="en/birds")
    [row] = PhoneGame.objects.all()
    store.save(row, phone.game, replace(phone.game, options=replace(phone.game.options, region="")))
    assert set(deals(phone, 3)) == {AMERICAN}


def test_computers_know_the_words_of_their_games_region():
    Pair.objects.update(clues_a=["one"], clues_b=["two"])
    assert knowledge_of("en", "uk").about("Budgie").clues
    assert not knowledge_of("en", "us").about("Budgie").clues


def test_a_fan_pack_is_dealt_only_when_it_is_chosen(phone):
    make_pack("anime", "Goku/Vegeta", fan=True)
    phone.quick_play()
    assert "Goku/Vegeta" not in deals(phone, 6)
    assert "Fan packs English Anime" in Page(phone.client.get("/play/setup/")).text
    phone.set_up(packs="en/anime")
    assert dealt(phone) == "Goku/Vegeta"


def test_the_daily_puzzle_uses_only_the_mixs_pairs_for_everyone():
    make_pack("anime", "Goku/Vegeta", fan=True)
    Pair.objects.update(clues_a=["one"], clues_b=["two"])
    assert [first.word.text for first, _second in pairs_of("en")] == ["Pancake"]


def test_a_phone_without_signal_holds_each_region_and_knows_its_own(birds):
    client = phone_in("en-GB").client
    assert client.get("/offline/bundle/").json()["region"] == "uk"
    keys, *_others, regions, twins, _, _ = client.get("/offline/bundle/words/").json()["birds"]
    assert (regions, twins) == (["us", "uk"], keys[::-1])
