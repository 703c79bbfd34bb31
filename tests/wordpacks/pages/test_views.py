import re

import pytest
from django.urls import reverse

from tests.markup import Page
from wordpacks.models import Pack, Pair
from wordpacks.pages import views

pytestmark = pytest.mark.usefixtures("shelf")

HIDDEN = ("Griddle", "Retired", "Sketch", "Churro")


def make_pack(name, pairs, **fields):
    pack = Pack.objects.create(name=name, slug=name.lower(), **{"is_draft": False, **fields})
    for word_a, word_b in pairs:
        pack.pairs.create(word_a=word_a, word_b=word_b, hint="Griddle")
    return pack


@pytest.fixture
def shelf(db):
    food = make_pack("Food", [("Crêpe", "Waffle"), ("Pineapple", "Mango"), ("Quince", "Apple")])
    food.pairs.create(word_a="Retired", word_b="Tired", is_retired=True)
    make_pack("Solo", [("Island", "")], family_safe=False)
    make_pack("Sketch", [("Sketchy", "Sketchier")], is_draft=True)
    make_pack("Comida", [("Churro", "Porra")], language="es")


def rolled(response):
    return set(re.findall(r"data-rolled>(.*?)<", response.text))


@pytest.mark.parametrize(
    "path",
    [
        "/words/",
        "/words/?q=r",
        "/words/?q=e",
        "/words/food/",
        "/words/food/print/?mode=classic",
        "/generator/",
    ],
)
def test_no_page_shows_a_hint_a_draft_a_retired_pair_or_another_language(client, path):
    text = client.get(path).text
    assert "Food" in text
    assert [word for word in HIDDEN if word in text] == []


@pytest.mark.parametrize("path", ["/words/sketch/", "/words/sketch/print/", "/words/comida/"])
def test_a_draft_or_another_languages_pack_has_no_page(client, path):
    assert client.get(path).status_code == 404


def test_the_list_shows_the_packs_of_the_pages_language(client):
    assert "3 pairs" in client.get("/words/").text
    spanish = Page(client.get("/es/words/"))
    assert spanish.find("a", href="/es/words/comida/")
    assert not spanish.find("a", href="/es/words/food/")


@pytest.mark.parametrize("query", ["crepe", "CRÊPE", " waff ", "waf-fle"])
def test_search_ignores_case_accents_and_punctuation(client, query):
    assert "Crêpe / Waffle" in Page(client.get("/words/", {"q": query})).text


@pytest.mark.parametrize("query", [*HIDDEN, "%", "_", "<b>", "'"])
def test_search_matches_nothing_hidden_and_has_no_wildcards(client, query):
    assert f"0 pairs match “{query}”" in Page(client.get("/words/", {"q": query})).text


def test_search_finds_a_pack_by_name(client):
    page = Page(client.get("/words/", {"q": "sol"}))
    assert page.find("a", href="/words/solo/")
    assert not page.find("a", href="/words/food/")


def test_a_long_result_is_cut_short_with_whole_words_first(client, monkeypatch):
    monkeypatch.setattr(views, "MAX_SEARCH_RESULTS", 1)
    text = Page(client.get("/words/", {"q": "apple"})).text
    assert "2 pairs match" in text
    assert "Quince" in text
    assert "Pineapple" not in text


@pytest.mark.parametrize(("query", "reason"), [("a" * 41, "at most 40"), ("a\0", "Null")])
def test_an_unusable_search_says_why(client, query, reason):
    assert reason in client.get("/words/", {"q": query}).text


def test_a_pack_can_be_played_on_one_phone_or_in_a_room(client):
    page = Page(client.get("/words/food/"))
    assert page.find("a", href="/play/setup/?pack=food&language=en")
    assert page.find("a", href="/r/new/?pack=food&language=en")


@pytest.mark.parametrize(("page", "word"), [("1", "Crêpe"), ("2", "Quince"), ("x", "Crêpe")])
def test_a_long_pack_has_pages(client, monkeypatch, page, word):
    monkeypatch.setattr(views, "PAIRS_PER_PAGE", 2)
    text = client.get("/words/food/", {"page": page}).text
    assert [each for each in ("Crêpe", "Quince") if each in text] == [word]


def test_words_stay_text(client):
    make_pack("Odd", [("<img src=x>", "A & B")])
    for path in ("/words/odd/", "/words/?q=img", "/words/odd/print/", "/generator/?pack=odd"):
        page = Page(client.get(path))
        assert "<img src=x>" in page.text
        assert not page.find("img", src="x")


def test_the_generator_rolls_family_safe_words_and_never_one_pair_twice_running(client):
    pairs, last = [], ""
    for _ in range(12):
        response = client.get("/generator/", {"last": last})
        last = Page(response).find("input", name="last")[0]["value"]
        pairs.append(rolled(response))
    food = [{"Crêpe", "Waffle"}, {"Pineapple", "Mango"}, {"Quince", "Apple"}]
    assert all(pair in food for pair in pairs)
    assert all(pairs[index] != pairs[index + 1] for index in range(11))


def test_the_generator_leaves_adult_packs_out_until_they_are_ticked(client):
    Pack.objects.filter(slug="food").delete()
    assert rolled(client.get("/generator/", {"kind": "word"})) == set()
    response = client.get("/generator/", {"kind": "word", "pack": "solo"})
    assert rolled(response) == {"Island"}
    assert "checked" in Page(response).find("input", value="solo")[0]


def test_the_generator_can_roll_one_word_of_a_pair(client):
    assert len(rolled(client.get("/generator/", {"kind": "word", "pack": "food"}))) == 1


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"pack": "solo"}, "nothing to roll"),
        ({"pack": "sketch"}, "no longer here"),
        ({"kind": "poem"}, "Select a valid choice"),
    ],
)
def test_the_generator_says_why_it_rolled_nothing(client, query, reason):
    response = client.get("/generator/", query)
    assert rolled(response) == set()
    assert reason in response.text


def test_a_short_pack_prints_as_many_rounds_as_it_can(client):
    text = client.get("/words/food/print/", {"players": 4, "rounds": 9}).text
    assert "only 3 rounds" in text
    assert [text.count(f">Round {number}<") for number in (1, 2, 3, 4)] == [4, 4, 4, 0]


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/words/food/print/?players=2", "greater than or equal to 3"),
        ("/words/food/print/?rounds=9999", "less than or equal to 20"),
        ("/words/food/print/?players=many", "whole number"),
        ("/words/food/print/?players=3&imposters=3", "fewer imposters than players"),
        ("/words/solo/print/", "choose Classic"),
    ],
)
def test_cards_that_cannot_be_dealt_are_refused_with_the_reason(client, path, reason):
    text = client.get(path).text
    assert reason in text
    assert "Round 1" not in text


def test_question_packs_are_listed_apart_and_are_neither_rolled_nor_printed(client, shelf):
    make_pack("Asking", [("Who snores?", "Who likes mango?")], kind="questions")
    words, _heading, questions = client.get("/words/").text.partition("<h2>Question packs")
    assert ("/words/food/" in words, "/words/asking/" in words) == (True, False)
    assert "/words/asking/" in questions
    page = client.get("/words/asking/").text
    assert "Who snores?" in page
    assert "/play/setup/?pack=asking" in page
    assert "/print/" not in page
    assert client.get("/words/asking/print/").status_code == 404
    assert "Asking" not in client.get(reverse("generator")).text
    assert "Who likes" not in client.get("/words/?q=mango").text


def test_clue_lists_are_on_no_page(client, shelf):
    Pair.objects.update(clues_a=["syrupy"], clues_b=["syrupy"], featured=True)
    for path in ("/words/food/", "/words/food/print/", "/words/?q=waffle", reverse("generator")):
        assert "syrupy" not in client.get(path).text
