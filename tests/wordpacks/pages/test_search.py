import pytest

from tests.game.phone import make_pack
from tests.markup import Page
from wordpacks.models import Pack
from wordpacks.pages import search

pytestmark = pytest.mark.django_db


def found(text, language="en"):
    packs = list(Pack.objects.with_pair_counts())
    return [pair.word_a for pair in search.find(text, language, packs, 100).pairs]


@pytest.mark.parametrize(
    ("language", "typed", "word"),
    [
        ("en", "pizzas", "Pizza"),
        ("en", "cats", "Cat"),
        ("en", "cats", "Cat flap"),
        ("en", "Mice", "Mouse"),
        ("en", "ice creams", "Ice cream"),
        ("es", "pizzas", "Pizza"),
        ("es", "peces", "Pez"),
        ("es", "camiones", "Camión"),
        ("fr", "pizzas", "Pizza"),
        ("fr", "chevaux", "Cheval"),
        ("fr", "gateaux", "Gâteau"),
        ("fr", "pommes de terre", "Pomme de terre"),
        ("de", "kaese", "Käse"),
        ("de", "Kaese", "Käsekuchen"),
        ("de", "Pizzen", "Pizza"),
        ("de", "baeume", "Baum"),
    ],
)
def test_another_form_or_spelling_finds_its_word(language, typed, word):
    make_pack("words", f"{word}/Other", "Cathedral/Church", language=language)
    assert found(typed, language) == [word]


@pytest.mark.parametrize("typed", ["i", "ice", "icec", "ice cr", "cre", "CREAM", "sorb", "アイ"])
def test_a_words_start_is_found_however_large_its_pack(monkeypatch, typed):
    monkeypatch.setattr(search, "MAX_PAIRS_SCANNED", 0)
    make_pack("words", "Ice cream/Sorbet アイス", "Tea/Juice")
    assert found(typed) == ["Ice cream"]


def test_letters_inside_a_word_are_found_in_the_smallest_packs(monkeypatch):
    make_pack("large", "Cupcake/Bun", "Tea/Juice")
    make_pack("small", "Pancake/Waffle")
    assert found("cake") == ["Cupcake", "Pancake"]
    monkeypatch.setattr(search, "MAX_PAIRS_SCANNED", 2)
    assert found("cake") == ["Pancake"]


def test_a_count_that_was_cut_short_says_so(client, monkeypatch):
    monkeypatch.setattr(search, "MAX_TERMS_READ", 2)
    make_pack("words", "Cat/Dog", "Car/Bus", "Cab/Van")
    assert "At least 2 pairs match “ca”" in Page(client.get("/words/?q=ca")).text


@pytest.mark.parametrize("typed", ["anim", "animals"])
def test_a_pack_that_matches_by_name_has_a_heading_of_its_own(client, typed):
    make_pack("animal", "Cat/Dog")
    text = Page(client.get("/words/", {"q": typed})).text
    assert f"1 pack matches “{typed}”" in text
    assert "0 pairs" not in text


@pytest.mark.parametrize(
    "typed", ["cat dog", "Cat / Dog", "dogs and cats", "cat,dog", "Cat vs. Dog"]
)
def test_a_pair_is_found_by_both_its_words(typed):
    make_pack("words", "Cat/Dog", "Lion/Cat", "Wolf/Dog")
    assert found(typed) == ["Cat"]


def test_a_word_is_found_by_its_other_names():
    pair = make_pack("words", "Courgette/Aubergine", "Tea/Juice").pairs.get(word_a="Courgette")
    pair.aliases_a, pair.aliases_b = ["Zucchini"], ["Eggplant"]
    pair.save()
    assert found("zucchini") == found("eggplants") == ["Courgette"]
