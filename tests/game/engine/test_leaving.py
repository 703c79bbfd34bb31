import pytest

from game.engine import commands as c
from game.engine.phases import Clues, Discussion, LastChance, Verdict
from game.engine.refusals import Reason
from game.engine.rounds import Ending, Side
from tests.game.cast import A, B, C, D, E, F, G, H, Table, in_room, on_one_phone

PHASES = {
    "dealing": lambda table: table,
    "clues": Table.to_clues,
    "discussion": Table.to_discussion,
    "voting": Table.to_vote,
    "verdict": Table.tie,
}


@pytest.fixture(params=PHASES)
def reach(request, seat):
    return lambda players: PHASES[request.param](seat(players).deal())


def test_the_phase_goes_on_without_a_civilian(reach):
    table = reach(5)
    kind = table.phase.kind
    assert table.leave(E).phase.kind == kind
    assert table.catch(A).scores == {B: 1, C: 1, D: 1}


def test_an_imposter_leaving_is_no_catch(reach):
    assert reach(8).leave(B).catch(A).scores == dict.fromkeys((C, D, E, F, G, H), 1)


def test_the_round_is_scrapped_with_no_imposter_left_and_none_caught(reach):
    assert reach(8).leave(B).leave(A).phase.ending is Ending.SCRAPPED


def test_imposters_win_when_a_departure_brings_them_level(reach):
    table = reach(3).leave(B)
    assert (table.phase.ending, table.scores) == (Ending.OUTNUMBERED, {A: 2})


def test_players_remove_only_themselves_and_the_host_removes_anyone():
    table = in_room()
    assert table.refusal(c.RemovePlayer, by=D, player=E) is Reason.NOT_YOURS
    assert table.do(c.RemovePlayer, player=E).game.member(E) is None
    assert table.refusal(c.RemovePlayer, player=E) is Reason.NO_SUCH_PLAYER


def test_one_phone_keeps_three_players_between_rounds():
    assert on_one_phone(3).refusal(c.RemovePlayer, player=A) is Reason.TOO_FEW_PLAYERS


def test_the_deal_ends_when_the_last_player_not_ready_leaves():
    table = in_room().deal()
    for player in (A, B, C, D):
        table.do(c.Ready, by=player)
    assert isinstance(table.leave(E).phase, Clues)
    assert table.round.order == (A, B, C, D)


def test_the_phone_comes_back_when_its_holder_leaves():
    table = on_one_phone().deal().to_clues().do(c.TakePhone, player=E)
    assert table.leave(E).game.holder is None


def test_the_next_player_opens_when_the_first_speaker_leaves(seat):
    table = seat(8).deal().to_clues().leave(A)
    assert table.phase.speaker == table.round.order[0] == B


def test_the_turn_passes_over_those_who_have_left():
    table = in_room(7).deal().to_clues().do(c.EndTurn).leave(D).leave(B)
    assert table.phase.speaker == C
    assert table.do(c.EndTurn).phase.speaker == E
    assert isinstance(table.do(c.EndTurn).do(c.EndTurn).leave(G).phase, Discussion)


def test_ballots_by_and_for_a_leaver_are_dropped():
    table = in_room().deal().to_vote().cast_ballots({E: A, B: E, C: D}).leave(E)
    assert (table.phase.ballots, table.phase.waiting_for) == ({C: D}, (A, B, D))
    assert E not in table.phase.candidates


def test_an_open_vote_closes_when_the_last_voter_leaves():
    table = in_room().deal().to_vote().cast_ballots({A: B, B: A, C: A, D: A}).leave(E)
    assert isinstance(table.phase, LastChance)


@pytest.fixture(params=[in_room, on_one_phone])
def secret_vote(request):
    return request.param(secret_ballots=True, group_vote=False, runoff=True).deal().to_vote()


def test_a_secret_vote_starts_again_without_a_leaver(secret_vote):
    table = secret_vote.cast_ballots({A: B, B: E, C: A, D: A})
    step = table.game.step
    assert table.leave(E).phase.waiting_for == table.phase.candidates == (A, B, C, D)
    assert table.refusal(c.CloseVote, step=step) is Reason.STALE
    assert table.cast_ballots({A: B, B: A, C: A, D: A}).round.votes[-1].counts == {A: 3, B: 1}


def test_a_secret_vote_that_starts_again_cannot_be_closed_at_once():
    table = in_room(secret_ballots=True).deal().to_vote().cast_ballots({A: B}).wait(60)
    assert table.leave(E).refusal(c.CloseVote) is Reason.TOO_SOON


def test_a_secret_runoff_goes_on_if_the_leaver_was_no_candidate(secret_vote):
    table = secret_vote.cast_ballots({A: B, B: A}).close_vote().cast_ballots({C: A, E: B})
    assert table.leave(E).phase.ballots == {C: A}


def test_a_runoff_does_not_wait_for_its_only_candidate():
    table = in_room(6, runoff=True).deal().to_vote().cast_ballots({A: D, B: E}).close_vote()
    assert table.leave(E).phase.waiting_for == (A, B, C, F)


def test_a_runoff_with_no_candidate_left_is_a_tie():
    table = in_room(6, runoff=True).deal().to_vote().cast_ballots({A: D, B: E}).close_vote()
    assert isinstance(table.leave(D).leave(E).phase, Verdict)
    assert table.round.voted_out == ()


def test_leaving_during_your_own_last_chance_passes_it(seat):
    assert seat().deal().vote_out(A).leave(A).scores == {B: 1, C: 1, D: 1, E: 1}
    assert isinstance(seat(8).deal().vote_out(A).leave(A).phase, Verdict)


@pytest.mark.parametrize(
    ("guess", "winner"), [("Pancake", Side.IMPOSTERS), ("Toast", Side.CIVILIANS)]
)
def test_a_pending_last_chance_outlasts_the_other_imposter(seat, guess, winner):
    assert seat(8).deal().vote_out(A).leave(B).guess(guess).winner is winner


def test_a_last_chance_goes_on_without_a_civilian(seat):
    assert seat(3).deal().vote_out(A).leave(B).guess("Pancake").scores == {A: 1}


def test_a_departure_that_brings_the_imposters_level_ends_a_last_chance(seat):
    table = seat(4, imposters=2).deal().vote_out(A).leave(D)
    assert (table.winner, table.scores) == (Side.IMPOSTERS, {B: 2, C: 1})


def test_a_voted_out_player_leaves_without_disturbing_the_vote():
    table = in_room().deal().vote_out(B).to_vote().cast_ballots({C: A})
    assert table.leave(B).phase.ballots == {C: A}
    assert table.catch(A).scores == {C: 1, D: 1, E: 1}


def test_a_leaver_keeps_their_name_on_the_result_and_is_forgotten_at_the_next_deal():
    table = in_room().deal().catch(A).leave(A)
    assert (table.winner, table.game.players[0].name) == (Side.CIVILIANS, "Ada")
    assert [player.id for player in table.deal().game.players] == [B, C, D, E]
