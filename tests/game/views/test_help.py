import pytest

from game.engine import constants
from tests.markup import Page
from wordpacks.pages import forms


@pytest.mark.parametrize(
    ("path", "constant", "value", "sentence"),
    [
        ("/how-to-play/", "MAX_PLAYERS_ON_ONE_PHONE", 77, "From 3 to 77 on one phone"),
        ("/rules/", "TWO_IMPOSTERS_FROM", 10, "3–9"),
        ("/rules/", "DISCUSSION_MINUTES", (1, 77), "Up to 77 minutes"),
        ("/imposter-tips/", "POINTS_FOR_ESCAPE", 77, "Staying hidden scores +77"),
        ("/large-groups/", "MAX_PLAYERS_IN_LARGE_ROOM", 77, "raise that to 77"),
    ],
)
def test_a_page_follows_the_engines_numbers(client, monkeypatch, path, constant, value, sentence):
    monkeypatch.setattr(constants, constant, value)
    assert sentence in Page(client.get(path)).text


def test_printed_cards_suit_the_same_tables_as_one_phone():
    """wordpacks may not import the engine, so it keeps its own copy of these two."""
    assert forms.MIN_PLAYERS == constants.MIN_PLAYERS
    assert forms.MAX_PLAYERS == constants.MAX_PLAYERS_ON_ONE_PHONE
