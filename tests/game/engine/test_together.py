"""Clues that everybody types at once."""

import pytest

from game.engine import commands as c
from game.engine.context import Actor
from game.engine.phases import Clues, Discussion, Voting
from game.engine.refusals import Reason
from game.screens.boards import board_of
from game.screens.panels import panel_of
from tests.game.cast import A, B, C, D, E, in_room, on_one_phone


def typing(**options):
    return in_room(clues="together", **options).deal().to_clues()


def shown(table):
    return {row.person.id: row.clues for row in board_of(table.game).rows}


def test_clues_stay_secret_until_all_are_in_and_may_be_equal():
    table, step = typing(), typing().game.step
    for player in (E, A, C, B):
        table.do(c.GiveClue, by=player, text="Syrup", step=step)
    assert not any(shown(table).values())
    assert [person.id for person in board_of(table.game).waiting_for] == [D]
    table.do(c.GiveClue, by=D, text="Flat", step=step)
    assert isinstance(table.phase, Discussion)
    assert shown(table) == {**dict.fromkeys((A, B, C, E), ("Syrup",)), D: ("Flat",)}


def test_a_clue_can_be_changed_and_only_its_owner_sees_it():
    table = typing().do(c.GiveClue, by=A, text="Syrup").do(c.GiveClue, by=A, text="Square")
    assert [panel_of(table.game, Actor(one)).controls.clue for one in (A, B)] == ["Square", ""]
    assert shown(table.do(c.EndClues))[A] == ("Square",)


@pytest.mark.parametrize(("options", "seconds"), [({}, 45), ({"turn_seconds": 15}, 15)])
def test_when_time_is_up_a_missing_clue_is_blank(options, seconds):
    table = typing(**options).do(c.GiveClue, by=B, text="Syrup").wait(seconds - 1)
    assert isinstance(table.do(c.GiveClue, by=C, text="Flat").phase, Clues)
    assert shown(table.wait(1)) == {A: ("",), B: ("Syrup",), C: ("Flat",), D: ("",), E: ("",)}
    assert table.refusal(c.GiveClue, by=A, text="Late") is Reason.WRONG_PHASE


def test_opening_the_vote_turns_them_over_too():
    table = typing().do(c.GiveClue, by=B, text="Syrup").do(c.OpenVote)
    assert isinstance(table.phase, Voting)
    assert (shown(table)[A], shown(table)[B]) == (("",), ("Syrup",))


def test_a_later_clue_round_keeps_the_earlier_clues_on_show_and_refuses_them():
    table = typing().do(c.GiveClue, by=B, text="Syrup").vote_out(E).to_clues()
    assert table.refusal(c.GiveClue, by=A, text="syrup") is Reason.CLUE_REPEATED
    assert table.refusal(c.GiveClue, by=E, text="Flat") is Reason.NOT_YOURS
    assert table.refusal(c.GiveClue, by=B, text="Pancake") is Reason.SAYS_OWN_WORD
    assert shown(table.do(c.GiveClue, by=B, text="Flat"))[B] == ("Syrup",)


def test_nobody_waits_for_a_player_who_passes_or_leaves():
    table = typing().do(c.EndTurn, by=B)
    for player in (A, C, D):
        table.do(c.GiveClue, by=player, text="Syrup")
    assert isinstance(table.leave(E).phase, Discussion)
    assert shown(table)[B] == ("",)


def test_the_order_of_turning_is_not_that_of_typing():
    table = in_room(8, clues="together").do(c.StartRound).to_clues()
    for player in range(1, 9):
        table.do(c.GiveClue, by=player, text="Syrup")
    assert tuple(shown(table)) == table.round.order != tuple(range(1, 9))


@pytest.mark.parametrize(
    ("chosen", "players", "style"),
    [("auto", 10, "typed"), ("auto", 11, "together"), ("typed", 11, "typed")],
)
def test_typed_clues_go_together_above_ten_players_unless_the_host_says(chosen, players, style):
    assert in_room(players, clues=chosen).deal().round.deal.clue_style == style


@pytest.mark.parametrize("chosen", ["auto", "together"])
def test_one_phone_cannot_type_together(chosen):
    assert on_one_phone(clues=chosen).deal().round.deal.clue_style == "spoken"


def test_computers_keep_a_style_that_they_can_play():
    table = in_room(2, clues="together").do(c.SeatComputers, count=3)
    assert table.deal().round.deal.clue_style == "together"
