import pytest

from game.engine import commands as c
from game.engine.phases import LastChance, Verdict, Voting
from game.engine.refusals import Reason
from tests.game.cast import A, B, C, D, E, F, in_room, on_one_phone

A_AND_B_TIE = {A: B, B: A, C: A, D: B, E: C}


def test_the_most_voted_player_is_out_once_all_ballots_are_in(seat_with_ballots):
    table = seat_with_ballots().deal().to_vote().cast_ballots({A: B, B: A, C: B, D: E})
    assert table.phase.waiting_for == (E,)
    vote = table.cast_ballots({E: D}).round.votes[-1]
    assert (vote.out, vote.counts) == (B, {A: 1, B: 2, D: 1, E: 1})


def test_a_tie_puts_nobody_out(seat_with_ballots):
    table = seat_with_ballots().deal().to_vote().cast_ballots(A_AND_B_TIE)
    assert isinstance(table.phase, Verdict)
    assert table.round.voted_out == ()


@pytest.mark.parametrize(
    ("voter", "target", "reason"),
    [
        (D, D, Reason.VOTE_FOR_SELF),
        (D, B, Reason.NOT_A_CANDIDATE),
        (D, F, Reason.NOT_A_CANDIDATE),
        (D, -1, Reason.NOT_A_CANDIDATE),
        (B, A, Reason.NOT_IN_ROUND),
        (F, A, Reason.NOT_IN_ROUND),
    ],
)
def test_ballots_are_by_and_for_other_players_who_are_still_in(voter, target, reason):
    table = in_room().deal().vote_out(B).do(c.AddPlayer, name="Finn").to_vote()
    assert table.refusal(c.CastBallot, by=voter, target=target) is reason


def test_a_ballot_in_a_room_can_be_changed():
    table = in_room().deal().to_vote().cast_ballots({D: A}).cast_ballots({D: B})
    assert table.close_vote().round.votes[-1].counts == {B: 1}


def test_a_ballot_on_one_phone_needs_the_phone_and_is_final():
    table = on_one_phone(group_vote=False).deal().to_vote().cast_ballots({D: A})
    assert table.refusal(c.TakePhone, player=D, purpose="ballot") is Reason.NOT_YOURS
    assert table.refusal(c.CastBallot, target=A) is Reason.NOT_IN_ROUND
    assert table.do(c.TakePhone, player=E).refusal(c.CastBallot, target=A) is Reason.NOT_IN_ROUND


def test_the_host_can_close_a_rooms_vote_after_twenty_seconds():
    table = in_room().deal().to_vote().cast_ballots({D: B})
    assert table.wait(19).refusal(c.CloseVote) is Reason.TOO_SOON
    assert table.wait(1).refusal(c.CloseVote, by=D) is Reason.HOST_ONLY
    assert table.do(c.CloseVote).round.voted_out == (B,)


def test_a_vote_on_one_phone_can_be_closed_at_once():
    table = on_one_phone(group_vote=False).deal().to_vote().cast_ballots({D: B})
    assert table.do(c.CloseVote).round.voted_out == (B,)


def test_a_group_names_one_suspect_who_is_still_in():
    table = on_one_phone().deal().vote_out(B).to_vote()
    assert table.refusal(c.Accuse, target=B) is Reason.NOT_A_CANDIDATE
    assert table.refusal(c.TakePhone, player=A, purpose="ballot") is Reason.OPTION_OFF


def test_ballots_are_kept_only_where_they_are_shown():
    def kept(table):
        return table.deal().to_vote().cast_ballots(A_AND_B_TIE).round.votes[-1].ballots

    assert kept(in_room()) == A_AND_B_TIE
    assert kept(in_room(secret_ballots=True)) == kept(on_one_phone(group_vote=False)) == {}


def test_in_a_runoff_everyone_votes_again_between_the_tied(seat_with_ballots):
    table = seat_with_ballots(runoff=True).deal().to_vote().cast_ballots(A_AND_B_TIE)
    assert (table.phase.candidates, table.phase.waiting_for) == ((A, B), (A, B, C, D, E))
    assert isinstance(table.cast_ballots({**A_AND_B_TIE, E: A}).phase, LastChance)


def test_a_runoff_takes_no_other_candidate_and_starts_its_own_twenty_seconds():
    table = in_room(runoff=True).deal().to_vote().wait(60).cast_ballots(A_AND_B_TIE)
    assert table.refusal(c.CastBallot, by=E, target=C) is Reason.NOT_A_CANDIDATE
    assert table.refusal(c.CloseVote) is Reason.TOO_SOON


def test_there_is_one_runoff_in_each_clue_round(seat_with_ballots):
    table = seat_with_ballots(runoff=True).deal()
    for _ in range(2):
        assert isinstance(table.tie().phase, Voting)
        assert isinstance(table.tie().phase, Verdict)


def test_a_runoff_comes_before_a_tie_can_end_the_round(seat_with_ballots):
    assert seat_with_ballots(runoff=True, keep_playing=False).deal().tie().phase.is_runoff


def test_there_is_no_runoff_after_an_empty_vote_or_a_group_that_cannot_agree(seat):
    table = seat(runoff=True).deal().to_vote().close_vote()
    assert isinstance(table.phase, Verdict)
    assert table.round.voted_out == ()
