import gzip
import hashlib
import json
import re

import pytest

from game.offline import words
from game.offline.copies import MAX_DEALT_AT_ONCE
from game.storage import lists, shelves
from tests.game.lists.owners import Owner
from tests.game.phone import make_pack
from tests.markup import Page
from wordpacks.builtin.loading import load_builtin_packs
from wordpacks.languages import LANGUAGES
from wordpacks.models import Pair
from wordpacks.quality.entries import Entry


@pytest.fixture
def owner(food):
    return Owner()


def fetch(phone, part="", **headers):
    return phone.client.get(f"/offline/bundle/{part}", headers=headers).json()


def pairs_in(phone, part, **headers):
    sent = fetch(phone, part, **headers)
    return {source: [*map(list, zip(*columns, strict=True))] for source, columns in sent.items()}


def noise(number):
    """A word that does not compress."""
    return hashlib.sha256(str(number).encode()).hexdigest()[:30]


def test_it_holds_only_the_published_words_of_one_language_and_no_clues(phone, food):
    food.pairs.update(clues_a=["griddle"], aliases_a=["Flapjack"], featured=True)
    make_pack("draft", "Cat/Dog", is_draft=True)
    make_pack("asking", "How old?/How tall?", kind="questions")
    make_pack("comida", "Taco/Tapa", language="es")
    make_pack("retired", "Fax/Pager").pairs.update(is_retired=True)
    key = food.pairs.get().key
    assert pairs_in(phone, "words/") == {
        "food": [[key, "Pancake", "Waffle", "A useful hint", "", "", "medium", True, *[""] * 4]]
    }
    assert list(pairs_in(phone, "words/", accept_language="es")) == ["comida"]


def test_fan_packs_and_those_for_adults_are_not_in_the_mix(phone):
    make_pack("anime", "Goku/Vegeta", fan=True)
    make_pack("late-night", "Gin/Rum", family_safe=False)
    assert set(pairs_in(phone, "words/")) == {"anime", "food", "late-night"}
    assert fetch(phone)["mix"] == ["food"]


def test_a_large_library_is_cut_to_its_featured_pairs_and_some_of_every_pack(phone, monkeypatch):
    monkeypatch.setattr(words, "WORDS_BYTES", 42_000)
    large = make_pack("large")
    Pair.objects.bulk_create(
        Pair(pack=large, word_a=noise(n), word_b=noise(-n), key=noise(n)[:12], featured=n > 1450)
        for n in range(1, 1500)
    )
    sent = phone.client.get("/offline/bundle/words/").content
    kept = pairs_in(phone, "words/")
    assert 0.9 * words.WORDS_BYTES < len(gzip.compress(sent)) <= words.WORDS_BYTES
    assert sum(pair[7] for pair in kept["large"]) == 49
    assert len(kept["food"]) == 1
    assert f"keeps {len(kept['large']) + 1} pairs" in phone.client.get("/offline/setup/").text


def test_every_built_in_pair_of_each_language_fits(db):
    load_builtin_packs()
    for language in LANGUAGES:
        pairs = Pair.objects.filter(pack__language=language, pack__kind="words")
        assert len(words.library(language).rows) == pairs.count() > 0


def test_long_lists_are_cut_evenly_and_setup_says_so(owner):
    owner.make()
    assert "too long to keep whole" not in owner.client.get("/offline/setup/").text
    entries = [Entry(noise(n), noise(-n), noise(n / 7)) for n in range(1, 500)]
    lists.create(owner.browser, "Long", entries)
    short, long = sorted(map(len, pairs_in(owner, "lists/").values()))
    assert (short, 100 < long < 499) == (1, True)
    assert "too long to keep whole" in owner.client.get("/offline/setup/").text


def test_a_list_is_only_in_the_bundle_of_a_browser_that_holds_it(owner, phone):
    owner.make()
    [[pair]] = pairs_in(owner, "lists/").values()
    assert pair[1:3] == ["Otter", "Beaver"]
    assert pairs_in(phone, "lists/") == {}


@pytest.mark.parametrize("remove", [lambda made: made.take_down(), lists.delete])
def test_a_list_that_is_taken_down_or_deleted_leaves_it(owner, remove):
    made = owner.make()
    before = fetch(owner)["parts"]
    remove(made)
    assert fetch(owner)["parts"] != before
    assert pairs_in(owner, "lists/") == {}
    assert "Rivers" not in owner.client.get("/offline/setup/").text


def test_a_change_renews_only_the_parts_that_it_touches(owner, food):
    seen = [fetch(owner)["parts"]]

    def renewed(**headers):
        seen.append(fetch(owner, **headers)["parts"])
        return {path.split("/")[-2] for path in seen[0] if seen[-1][path] != seen[-2][path]}

    owner.quick_play()
    assert renewed() == set()
    food.pairs.update(hint="Syrup")
    assert renewed() == {"words", "setup"}
    made = owner.make()
    assert renewed() == {"lists", "setup"}
    with lists.changing(made) as contents:
        contents.name = "Streams"
    assert renewed() == {"setup"}
    assert renewed(accept_language="de") == {"start", "setup", "game", "players", "kit", "words"}


def test_pairs_dealt_with_or_without_signal_count_for_both(phone):
    make_pack("more", "Cat/Dog", "Gin/Rum")
    phone.quick_play()
    [online] = fetch(phone)["dealt"]
    offline, left = Pair.objects.exclude(key=online)
    assert phone.client.post("/offline/dealt/", {"key": offline.key}).status_code == 204
    phone.do("scrap_round")
    assert fetch(phone)["dealt"] == [online, offline.key, left.key]


@pytest.mark.parametrize(
    "keys", [["Pancake"], [noise(n)[:12] for n in range(MAX_DEALT_AT_ONCE + 1)]]
)
def test_anything_but_a_batch_of_keys_is_refused(phone, keys):
    assert phone.client.post("/offline/dealt/", {"key": keys}).status_code == 400
    assert shelves.read(phone.browser).dealt == ()


def test_an_online_table_hands_over_its_players_and_nothing_of_the_deal(phone):
    phone.quick_play(players=3)
    [table] = Page(phone.client.get(phone.path)).find("div", id="table")
    handover = json.loads(table["data-handover"])
    assert not {"Pancake", "Waffle", "imposter"} & set(re.findall(r"\w+", table["data-handover"]))
    assert set(handover) == {
        "id", "mark", "players", "ranked", "lastPlayerId", "deals", "wins", "options", "isOver",
        "showsPodium", "lacksPlayers",
    }  # fmt: skip
    assert handover["players"] == [
        {"id": n, "name": f"Player {n}", "face": n - 1, "banked": 0, "feats": [], "isGone": False}
        for n in (1, 2, 3)
    ]
