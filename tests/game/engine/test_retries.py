"""A double tap, a second tab or a late ballot is harmless."""

from game.engine import commands as c
from game.engine import constants, dispatch
from game.engine.phases import Voting
from game.engine.refusals import Reason
from tests.game.cast import A, B, D, E, in_room, on_one_phone


def second_tap(table, kind, **fields):
    step = table.game.step
    return table.do(kind, step=step, **fields).refusal(kind, step=step, **fields)


def test_a_second_tap_on_anything_that_moves_the_game_on_is_stale():
    table = in_room()
    for kind in (c.StartRound, c.AskForNewDeal, c.ScrapRound, c.StartClues, c.EndTurn, c.EndClues):
        assert second_tap(table, kind) is Reason.STALE


def test_a_second_tap_does_not_pass_the_phone_twice():
    table = on_one_phone().deal()
    assert second_tap(table, c.TakePhone, player=A) is Reason.STALE
    assert second_tap(table, c.PassPhone) is Reason.STALE
    assert table.phase.waiting_for[0] == B


def test_a_late_ballot_does_not_land_in_the_runoff():
    table = in_room(runoff=True).deal().to_vote()
    step = table.game.step
    assert table.tie().refusal(c.CastBallot, by=D, target=A, step=step) is Reason.STALE


def test_a_clue_sent_as_the_turn_runs_out_is_stale():
    table = in_room(clues="typed", turn_seconds=15).deal().to_clues()
    step = table.game.step
    assert table.wait(15).refusal(c.GiveClue, by=A, text="Flat", step=step) is Reason.STALE


def test_players_who_act_at_once_do_not_make_each_other_stale():
    table = in_room().deal()
    step = table.game.step
    assert table.do(c.Ready, by=A).do(c.AddPlayer, name="Finn").game.step == step
    step = table.to_vote().game.step
    assert table.cast_ballots({A: B, B: A}).leave(E).game.step == step


def test_a_resent_addition_is_made_once():
    table = in_room(discussion_minutes=1).deal().to_discussion()
    for _ in range(2):
        table.do(c.AddTime, id="one").do(c.AddTime, id="two").do(c.AddPlayer, name="Finn", id="3")
    assert (dispatch.deadline(table.game), len(table.game.players)) == (table.now + 120, 6)


def test_another_button_on_the_same_page_is_not_taken_for_a_resend():
    table = on_one_phone(discussion_minutes=1).deal().to_discussion()
    assert isinstance(table.do(c.AddTime, id="page").do(c.OpenVote, id="page").phase, Voting)


def test_only_the_latest_ids_are_remembered():
    table = in_room(discussion_minutes=1).deal().to_discussion()
    for number in range(50):
        table.do(c.AddTime, id=str(number))
    assert len(table.game.command_ids) == constants.REMEMBERED_COMMAND_IDS
    assert table.game.command_ids[-1] == "49"
