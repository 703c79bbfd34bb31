"""Release 1 kept custom words on a shelf. A migration makes them a list."""

from importlib import import_module

import pytest
from django.apps import apps

from game.models import Shelf
from game.storage import codec, lists, shelves
from tests.formats.releases import RELEASE_1
from wordpacks.models import WordList
from wordpacks.quality.entries import Entry

pytestmark = pytest.mark.django_db

SHELF = (RELEASE_1.folder / "shelves.jsonl").read_text("utf-8")
migration = import_module("game.migrations.0002_custom_words_become_lists")


def test_custom_words_move_whole_and_the_rest_of_the_shelf_stays(monkeypatch):
    # The migration knows the grants by their name of its time.
    monkeypatch.setattr(WordList, "holders", WordList.grants, raising=False)
    Shelf.objects.create(format_version=1, browser="ada", state=SHELF)
    migration.move_custom_words(apps, None)
    [word_list] = lists.editable_by("ada")
    assert (word_list.name, word_list) == ("My words", lists.my_words("ada"))
    assert lists.entries_of(word_list) == [
        Entry("Pancake", "Waffle", "Served with syrup", aliases_a=("Flapjack",)),
        Entry("Lion", emoji_a="🦁"),
    ]
    before = codec.load(shelves.Contents, SHELF)
    assert shelves.read("ada") == before


@pytest.mark.parametrize(
    "state", ["{}", '{"custom_words": []}', "{", "[]", '{"custom_words": [1]}']
)
def test_a_shelf_that_is_damaged_or_has_no_words_is_left_alone(state):
    Shelf.objects.create(format_version=1, browser="ada", state=state)
    migration.move_custom_words(apps, None)
    assert Shelf.objects.get().state == state
    assert not WordList.objects.exists()
