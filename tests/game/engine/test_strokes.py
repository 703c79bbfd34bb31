"""Drawn clues: one shared picture, and a stroke a turn."""

from dataclasses import replace

import pytest

from game.engine import commands as c
from game.engine.cautions import Caution, cautions_about, idle_twists
from game.engine.constants import MAX_STROKES
from game.engine.phases import Clues, Discussion
from game.engine.refusals import Reason
from game.engine.rounds import Clue
from tests.game.cast import A, B, C, D, E, in_room, on_one_phone

LINE = "0,0 500,20 1000,1000"
EITHER = pytest.mark.parametrize("seat", [in_room, on_one_phone])


def drawing(seat=in_room, players=5, **options):
    return seat(players, clues="drawn", **options).deal().to_clues()


def draw(table, turns=99):
    """Returns who drew."""
    players = []
    while isinstance(table.phase, Clues) and len(players) < turns:
        players.append(table.phase.speaker)
        table.do(c.DrawStroke, by=players[-1], points=LINE)
    return players


@EITHER
@pytest.mark.parametrize("mode", ["undercover", "classic"])
def test_the_first_clue_round_goes_twice_round_the_table_and_later_ones_once(seat, mode):
    table = drawing(seat, mode=mode)
    assert draw(table) == [A, B, C, D, E] * 2
    assert isinstance(table.phase, Discussion)
    assert sorted(draw(table.vote_out(E).to_clues())) == [A, B, C, D]
    assert len(table.round.strokes) == 14


@pytest.mark.parametrize(
    "points",
    ["", " ", "1", "1,2 ", "1,2  3,4", "1001,0", "-1,0", "1.5,2", "1,2\n", "٣,٣", '1,2"/><b>'],
)
def test_a_malformed_stroke_is_refused(points):
    assert drawing().refusal(c.DrawStroke, by=A, points=points) is Reason.MALFORMED


def test_a_stroke_has_from_1_to_50_points():
    table, longest = drawing(), " ".join(["1000,1000"] * 50)
    assert table.refusal(c.DrawStroke, by=A, points=f"{longest} 0,0") is Reason.STROKE_TOO_LONG
    table.do(c.DrawStroke, by=A, points=longest).do(c.DrawStroke, by=B, points="7,7")
    assert [clue.stroke for clue in table.round.clues] == [longest, "7,7"]


def test_only_the_speaker_draws_and_only_in_this_style():
    assert drawing().refusal(c.DrawStroke, by=C, points=LINE) is Reason.NOT_YOURS
    typed = in_room(clues="typed").deal().to_clues()
    assert typed.refusal(c.DrawStroke, by=A, points=LINE) is Reason.OPTION_OFF


@EITHER
def test_a_stroke_that_is_sent_again_is_not_doubled_even_a_lap_later(seat):
    table = drawing(seat)
    step = table.game.step
    draw(table, turns=5)
    assert table.phase.speaker == A
    assert table.refusal(c.DrawStroke, by=A, points=LINE, step=step) is Reason.STALE


@EITHER
def test_a_turn_can_be_typed_or_skipped(seat):
    table = drawing(seat).do(c.GiveClue, by=A, text="syrup").do(c.EndTurn)
    assert (table.round.clues, table.phase.speaker) == ((Clue(1, A, "syrup"),), C)


def test_only_a_players_own_phone_says_that_a_typed_clue_is_their_word():
    assert drawing().refusal(c.GiveClue, by=A, text="Waffle") is Reason.SAYS_OWN_WORD
    assert drawing(on_one_phone).do(c.GiveClue, text="Waffle").round.clues


def test_the_turn_timer_runs_in_every_lap_of_a_room_and_never_on_one_phone():
    table = drawing(turn_seconds=15)
    draw(table, turns=4)
    assert (table.wait(15).phase.speaker, table.phase.lap) == (A, 2)
    assert table.wait(15).phase.speaker == B
    assert drawing(on_one_phone, turn_seconds=15).phase.ends_at is None


def test_an_opener_who_leaves_in_the_second_lap_does_not_start_the_laps_again():
    table = drawing(players=6, imposters=2)
    draw(table, turns=6)
    assert len(draw(table.leave(A))) == 5


def test_the_host_wipes_one_stroke_however_often_it_is_sent_and_up_to_the_result():
    table = drawing()
    draw(table, turns=3)
    assert table.refusal(c.WipeStroke, by=A, deal=1, place=1) is Reason.HOST_ONLY
    for place in (-1, 3):
        assert table.refusal(c.WipeStroke, deal=1, place=place) is Reason.MALFORMED
    table.do(c.WipeStroke, deal=1, place=1).do(c.WipeStroke, deal=1, place=1)
    assert ([*table.round.strokes], table.phase.speaker) == ([0, 2], D)
    assert [*table.catch(A).do(c.WipeStroke, deal=1, place=0).round.strokes] == [2]
    draw(table.deal().to_clues())
    assert table.refusal(c.WipeStroke, deal=1, place=2) is Reason.STALE


def test_a_full_picture_takes_only_typed_clues():
    table = drawing()
    full = replace(table.round, clues=(Clue(1, B, "", LINE),) * MAX_STROKES)
    table.game = table.game.with_phase(replace(table.phase, round=full))
    assert table.refusal(c.DrawStroke, by=A, points=LINE) is Reason.PICTURE_FULL
    assert table.do(c.GiveClue, by=A, text="syrup").phase.speaker == B


def test_the_table_is_told_that_there_are_no_challenges_and_that_computers_do_not_draw():
    table = in_room(clues="drawn", twists=("challenges",))
    assert idle_twists(table.game, 5) == {"challenges": "strokes"}
    assert cautions_about(table.game, 5) == [Caution.COMPUTERS_DO_NOT_DRAW]
    assert drawing(twists=("challenges",)).round.challenge is None
    assert table.do(c.SeatComputers, count=1).deal().round.deal.clue_style == "typed"
