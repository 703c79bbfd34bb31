"""A language teacher's list, in which a word's partner is what it means."""

import pytest
from django.http import QueryDict

from game.screens.cards import card_of
from game.screens.rendering import render_card
from tests.game.lists.owners import entries, use_link
from tests.markup import Page
from wordpacks.files.reading import read_text
from wordpacks.models import WordList

QUESTION = "the imposter’s word, or the meaning of"


def saved(word_list):
    return [
        (*entry.words, *filter(None, entry.meanings), entry.hint) for entry in entries(word_list)
    ]


def answer(editor, choice, **fields):
    asked = editor.again(**fields)
    assert asked.text.count(QUESTION) == 1
    return WordList.objects.get(pk=asked.save(reread=f"meanings={choice}").url.split("/")[2])


@pytest.mark.parametrize(
    "words",
    [
        "el perro - dog\nel hotel - el hotel",
        "el perro = dog\nel hotel = el hotel",
        "el perro: dog\nel hotel: el hotel",
        "el perro\tdog\nel hotel\tel hotel",
        "el perro,dog\nel hotel,el hotel",
        "1. el perro – dog\n2. el hotel – el hotel",
    ],
)
def test_saving_asks_whether_two_columns_are_pairs_or_meanings(owner, words):
    word_list = answer(owner.open(), "yes", name="Spanish", words=words)
    assert owner.edit(word_list).words == "el perro (meaning: dog)\nel hotel (meaning: el hotel)\n"


@pytest.mark.parametrize(
    "words",
    ["Tea / Coffee", "Tea vs Coffee", "word_a,word_b\nTea,Coffee", "Tea"],
)
def test_a_list_that_says_what_it_holds_is_not_asked(owner, words):
    assert len(entries(owner.make(words))) == 1


@pytest.mark.parametrize(
    ("header", "is_asked"), [("Spanish,English", True), ("word,meaning", False)]
)
def test_a_header_may_leave_it_open_or_say_so(owner, header, is_asked):
    editor = owner.open().again(name="Spanish", words=f"{header}\nperro,dog")
    assert (QUESTION in editor.text) == is_asked
    editor = editor.again(reread="meanings=yes") if is_asked else editor
    editor.save(meanings="yes" if is_asked else "")
    assert saved(WordList.objects.get()) == [("perro", "dog", "")]


@pytest.mark.parametrize("name", ["Spanish", ""])
@pytest.mark.parametrize(("choice", "line"), [("yes", "gato (meaning: cat)"), ("no", "gato / cat")])
def test_the_answer_is_kept_with_the_list(owner, name, choice, line):
    word_list = answer(owner.open(), choice, name=name, words="perro - dog")
    editor = owner.edit(word_list)
    editor.save(words=f"{editor.words}gato - cat\nTea / Coffee")
    assert owner.edit(word_list).words.splitlines()[1:] == [line, "Tea / Coffee"]


def test_a_meaning_keeps_its_commas_and_has_a_limit(owner):
    word_list = answer(owner.open(), "yes", name="Verbs", words="ir - to go\nser - to be, to exist")
    assert saved(word_list) == [("ir", "to go", ""), ("ser", "to be, to exist", "")]
    assert "The limit is 60" in owner.edit(word_list).again(words=f"ir - {'x' * 61}").text


def test_a_saved_list_is_turned_from_pairs_to_meanings_and_back(owner):
    word_list = owner.make("perro / dog")
    for label, box in (("as meanings", "perro (meaning: dog)\n"), ("meanings as", "perro / dog\n")):
        checked = owner.edit(word_list).again(check="1")
        assert label in checked.text
        offer = Page(checked.response).find("button", name="reread")[0]["value"]
        checked.save(**QueryDict(offer).dict())
        assert owner.edit(word_list).words == box


@pytest.mark.parametrize(
    ("mode", "words", "meanings"),
    [
        ("classic", "perro (meaning: <dog>)", {"&lt;dog&gt;", "no word"}),
        ("undercover", "perro (meaning: dog) / gato (meaning: cat)", {"dog", "cat"}),
        ("undercover", "perro / gato (meaning: cat)", {"perro", "cat"}),
    ],
)
def test_every_card_has_the_same_parts_and_only_its_own_meaning(owner, mode, words, meanings):
    owner.set_up(lists=owner.make(words).pk, mode=mode)
    game = owner.game
    cards = {render_card(card_of(game, one.id, str(game.step))) for one in game.players}
    assert [card.count("card-meaning") for card in cards] == [1, 1]
    assert {
        one for one in meanings if sum(f">{one}</span>" in card for card in cards) == 1
    } == meanings


def test_the_result_shows_both_meanings(owner):
    owner.set_up(lists=owner.make("perro (meaning: hound) / gato (meaning: <tom>)").pk)
    assert "hound" not in owner.text
    result = owner.catch_imposter()
    assert "hound" in result
    assert "<tom>" in result


def test_meanings_are_shown_printed_and_copied(owner, other):
    word_list = answer(owner.open(), "yes", name="Spanish", words="perro - dog")
    for page in ("", "print/"):
        assert (
            "<bdi>dog</bdi>"
            in other.client.get(f"/lists/shared/{page}?key={word_list.share_key}").text
        )
    copy = WordList.objects.get(pk=use_link(other.client, word_list, "copy").url.split("/")[2])
    assert (saved(copy), copy.holds_meanings) == ([("perro", "dog", "")], True)


def test_a_pack_takes_a_column_of_meanings_as_hints_and_says_when_it_loses_any():
    [entry] = read_text("word,meaning\nperro,dog").entries
    assert (entry.hint, entry.meaning_a) == ("dog", "")
    reading = read_text("perro (meaning: dog) / gato")
    assert [(entry.words, entry.meaning_a) for entry in reading.entries] == [
        (("perro", "gato"), "")
    ]
    assert "left out" in str(*reading.notes)


def test_a_lobby_does_not_call_a_list_english(owner):
    word_list = owner.make("el perro / el gato")
    room = owner.client.post(f"/r/new/?list={word_list.pk}", {"name": "Ann"}, follow=True)
    assert word_list.name in Page(room).text
    assert "Words: " not in Page(room).text
