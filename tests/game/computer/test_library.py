import io
import sys

import pytest
from django.core.management import CommandError, call_command

from game.computer.library import knowledge_of
from game.computer.listening import ASSOCIATED, fit
from wordpacks.models import Pack, Pair


@pytest.fixture
def pair(food):
    Pair.objects.update(clues_a=["syrup", "flip"], clues_b=["syrup", "iron"])
    return Pair.objects.get()


def rate_clues(monkeypatch, data, *arguments):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    printed = io.StringIO()
    call_command("rate_clues", *arguments, stdout=printed)
    return printed.getvalue()


def test_knowledge_is_kept_until_an_editor_changes_a_pack(pair, django_assert_num_queries):
    known = knowledge_of("en")
    with django_assert_num_queries(1):
        assert knowledge_of("en") is known
    Pair.objects.update(clues_a=["stack"])
    assert knowledge_of("en").about("Pancake").clues == ("stack",)
    Pack.objects.update(family_safe=False)
    assert not knowledge_of("en").about("Pancake").is_family_safe
    Pack.objects.update(is_draft=True)
    assert not knowledge_of("en").words


def test_a_word_gets_the_associations_that_ship_for_it(pair):
    known = knowledge_of("en")
    assert fit("maple", known.about("Pancake"), known) == ASSOCIATED


def test_rate_clues_prints_each_row_with_its_fit(pair, monkeypatch):
    data = '\ufeffPancake,flips\r\n\r\npancake,"zzxq, zzxq"\nWaffle,café\n'.encode()
    assert rate_clues(monkeypatch, data) == (
        'Pancake,flips,0.925\npancake,"zzxq, zzxq",0.010\nWaffle,café,0.400\n'
    )


@pytest.mark.parametrize(
    ("data", "arguments", "message"),
    [
        (b"Pancake,flip\nPancake\n", [], "Line 2: a row is a word and a clue"),
        (b"Pancake,caf\xe9", [], "not UTF-8"),
        (b"Pancake," + b"a" * 200, [], "longer than 120"),
        (b"", ["--language", "xx"], "No published pack in “xx”"),
        (b"", ["nowhere.csv"], "Cannot read nowhere.csv"),
    ],
    ids=range(5),
)
def test_rate_clues_names_what_is_wrong(pair, monkeypatch, data, arguments, message):
    with pytest.raises(CommandError, match=message):
        rate_clues(monkeypatch, data, *arguments)
