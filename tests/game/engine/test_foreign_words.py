"""A language teacher's words, in a game whose own language is English."""

from dataclasses import replace

import pytest

from game.engine import commands as c
from game.engine.refusals import Reason
from game.engine.words import Pair, Word
from tests.game.cast import A, B, in_room

TOWN_HALL = Word("el ayuntamiento", meaning="town hall, council (local, elected); to govern")


def dealt(word, source=None):
    table = in_room(mode="classic", clues="typed")
    table.deck.pair = Pair(word, source=source)
    table.deal()
    played = replace(table.round, deal=replace(table.round.deal, source=source))
    table.game = table.game.with_phase(replace(table.phase, round=played))
    return table


@pytest.mark.parametrize(
    ("word", "guess", "is_right"),
    [
        (Word("el perro"), "perro", True),
        (Word("el perro"), "los perros", True),
        (Word("el perro"), "el perra", False),
        (Word("la manzana"), "manzano", False),
        (Word("la maison"), "une maison", True),
        (Word("l'acqua"), "acqua", True),
        (Word("der Baum"), "Bäume", True),
        (Word("perro", meaning="dog"), "el perro", True),
        (Word("perro", meaning="dog"), "dog", False),
        (Word("le chat (m)", meaning="cat"), "chat", True),
        (Word("rojo/a", meaning="red"), "rojo", True),
        (Word("el/la estudiante", meaning="student"), "la estudiante", True),
        (Word("to run", meaning="correr"), "run", True),
        (Word("(!)", meaning="(?)"), "run", False),
        (Word("AC/DC"), "AC", False),
    ],
)
def test_a_guess_is_judged_in_the_language_of_the_article(word, guess, is_right):
    [judged] = dealt(word).vote_out(A).guess(guess).round.guesses
    assert judged.is_right is is_right


def test_a_packs_word_keeps_the_packs_language():
    [judged] = dealt(Word("Die Hard"), source=1).vote_out(A).guess("hard").round.guesses
    assert not judged.is_right


@pytest.mark.parametrize("clue", ["ayuntamiento", "Town hall", "councils", "govern"])
def test_a_clue_says_neither_the_noun_nor_its_meaning(clue):
    table = dealt(TOWN_HALL).to_clues().do(c.GiveClue, by=A, text="Big")
    assert table.refusal(c.GiveClue, by=B, text=clue) is Reason.SAYS_OWN_WORD
    table.do(c.GiveClue, by=B, text="local")


def test_an_imposter_is_not_told_that_they_hit_the_meaning():
    table = dealt(TOWN_HALL).to_clues().do(c.GiveClue, by=A, text="council")
    assert table.phase.speaker == B
