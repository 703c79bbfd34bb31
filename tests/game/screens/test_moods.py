"""A face shows what everyone knows has happened to it, and a drumroll gives nothing away."""

import re

import pytest

from game.screens.boards import board_of
from game.screens.rendering import render_board
from tests.game.cast import A, B, C, D, E, in_room, on_one_phone

MOODS = "speaking|suspected|wronged|caught|triumphant"


def moods(table):
    return {row.person.id: row.mood for row in board_of(table.game).rows if row.mood}


def part(table, pattern):
    found = re.search(pattern, render_board(board_of(table.game)), re.DOTALL)
    return found[0] if found else ""


def moods_in(table, pattern):
    return re.findall(rf"mood ({MOODS})", part(table, pattern))


def drumroll(table):
    return part(table, r'<div id="drumroll".*?</p>')


def test_only_the_speaker_speaks():
    assert moods(in_room().deal().to_clues()) == {A: "speaking"}


def test_the_voted_out_stay_wronged_or_caught_and_an_uncaught_imposter_shows_nothing():
    table = in_room(8).deal().vote_out(D)
    assert moods_in(table, r"</ul>.*?<h1") == ["wronged"]
    assert moods(table.to_clues().catch(A).to_vote()) == {D: "wronged", A: "caught"}


def test_those_in_a_runoff_are_suspected():
    table = in_room(runoff=True).deal().to_vote().cast_ballots({A: B, C: B, B: A, D: A, E: C})
    assert moods(table) == {A: "suspected", B: "suspected"}


@pytest.mark.parametrize(("guess", "mood"), [("Toast", "caught"), ("Pancake", "triumphant")])
def test_an_unmasked_imposter_triumphs_only_if_they_scored(guess, mood):
    table = in_room().deal().catch(A, guess)
    assert moods_in(table, r'class="unmasked">.*?</div>') == [mood]


def test_an_innocent_does_not_smile_when_their_vote_ends_the_round_but_the_jester_does():
    verdict = r'class="last-verdict">.*?</p>'
    assert moods_in(in_room(3).deal().vote_out(B), verdict) == ["wronged"]
    assert moods_in(in_room(twists=("jester",)).deal().vote_out(E), verdict) == ["triumphant"]


@pytest.mark.parametrize("seat", [in_room, on_one_phone])
def test_a_drumroll_is_the_same_whatever_follows_it(seat):
    rules = ({}, {"imposters": 2}, {"keep_playing": False}, {"imposters": 2, "last_chance": False})
    tables = [seat(**options).deal().vote_out(B) for options in rules]
    assert {table.phase.kind for table in tables} == {"verdict", "last_chance", "result"}
    [shown] = set(map(drumroll, tables))
    assert "Ben" in shown


def test_a_vote_is_drummed_once_and_no_decision_not_at_all():
    assert drumroll(in_room(8).deal().catch(A)) == ""
    assert drumroll(on_one_phone().deal().tie()) == ""
