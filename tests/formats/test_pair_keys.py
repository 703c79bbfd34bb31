"""Releases 1 and 2 knew a pair by the key of its letters alone, without accents or signs."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models.functions import Left
from django.test import Client

from feedback.models import Note
from game.models import PhoneGame, Shelf
from game.storage import shelves
from game.web.browser import COOKIE, Browser
from wordpacks.builtin.loading import load_builtin_packs
from wordpacks.files.ids import find_origins
from wordpacks.models import Pack, Pair, Play, ShippedPair, WordList
from wordpacks.quality.statistics import current_plays
from wordpacks.text import letters_key, pair_key

pytestmark = pytest.mark.django_db


def old_key(*words):
    return letters_key(pair_key(*words))


def upgrade():
    for model in (Pair, Pair.history.model, ShippedPair):
        model.objects.update(key=Left("key", 12))
    for name in ("wordpacks.migrations.0006", "game.migrations.0004"):
        import_module(f"{name}_keys_with_accents").lengthen_keys(apps, None)


@pytest.fixture
def pair():
    pack = Pack.objects.create(name="Tiempo", slug="tiempo", language="es")
    return Pair.objects.create(pack=pack, word_a="Año", word_b="Mes")


def test_keys_never_change():
    assert pair_key("Cat", "Dog") == pair_key("dog!", "CAT") == "f1e14c8ccf3e"
    assert pair_key("Año", "Mes") == pair_key("mes", "AN\u0303O") == "22e886e55e33d821fb"
    assert pair_key("Ano", "Mes") == "22e886e55e33"


def test_built_in_pairs_stay_as_the_editors_left_them():
    load_builtin_packs()
    deleted, reworded, respelled = Pair.objects.filter(key__regex=".{13}").order_by("pk")[:3]
    deleted.delete()
    reworded.word_a = "Zeppelin"
    reworded.save()
    respelled.word_a += "\u0300"
    respelled.save()
    before = [*Pair.objects.order_by("pk").values()], [*ShippedPair.objects.order_by("pk").values()]
    upgrade()
    load_builtin_packs()
    after = [*Pair.objects.order_by("pk").values()], [*ShippedPair.objects.order_by("pk").values()]
    assert after == before


def test_a_shelf_remembers_every_pair_that_it_dealt_or_corrected(pair):
    entries = [{"word_a": "C++", "word_b": "Java"}, {"word_a": "Bär"}]
    WordList.objects.create(entries=entries, custom_words_of="ada")
    added = {"first": {"text": "Bàr"}, "second": {"text": "Öl"}}
    PhoneGame.objects.create(state=json.dumps({"added_pairs": [added]}))
    PhoneGame.objects.create(state="{")
    dealt = [("Año", "Mes"), ("Cat", "Dog"), ("C++", "Java"), ("Bàr", "Öl")]
    state = {
        "dealt": [old_key(*words) for words in dealt],
        "corrections": {old_key("Bàr", "Öl"): old_key("Bär")},
    }
    Shelf.objects.create(format_version=1, browser="ada", state=json.dumps(state))
    Shelf.objects.create(format_version=1, browser="damaged", state="[")
    upgrade()
    assert json.loads(Shelf.objects.get(pk="ada").state) == {
        "dealt": [pair_key(*words) for words in dealt],
        "corrections": {pair_key("Bàr", "Öl"): pair_key("Bär")},
    }
    assert Shelf.objects.get(pk="damaged").state == "["


def test_plays_offers_and_exported_ids_still_find_their_pair(pair):
    old = old_key("Año", "Mes")
    play = Play.objects.create(deal="1", pair=pair, key=old, outcome="civilians")
    words = {"word_a": "Año", "word_b": "Mes", "language": "es"}
    Note.objects.create(key="1", kind="offer", subject=f"offer-es-{old}", **words)
    upgrade()
    assert Pair.objects.get().key == Pair.history.get().key == pair.key != old
    assert current_plays().get() == play
    assert Note.objects.get().subject == f"offer-es-{pair.key}"
    assert [one.pair for one in find_origins([f"p{pair.pk}v1-{old}"]).values()] == [pair]


def test_a_phone_that_was_without_signal_through_the_upgrade_reports_what_it_dealt(pair):
    client, browser = Client(), Browser.from_cookies({})
    client.cookies[COOKIE] = browser.key
    own = WordList.objects.create(
        entries=[{"word_a": "papa"}, {"word_a": "papá"}, {"word_a": "Öl"}]
    )
    own.grants.create(browser=browser.id)
    client.post("/offline/dealt/", {"key": [old_key("Año", "Mes"), old_key("papa"), old_key("Öl")]})
    assert shelves.read(browser.id).dealt == (pair.key, pair_key("papa"), pair_key("Öl"))
