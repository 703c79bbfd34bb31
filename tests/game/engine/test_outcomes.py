"""Who wins a round and who scores, for every way that it can go."""

import pytest

from game.engine import commands as c
from game.engine import constants, points
from game.engine.phases import Verdict
from game.engine.points import Deed, Reward
from game.engine.refusals import Reason
from game.engine.rounds import Ending, Side
from tests.game.cast import A, B, C, D, E, F, G, H, in_room, player_with


def each(players, score):
    return dict.fromkeys(players, score)


FOUR_CIVILIANS, SIX_CIVILIANS = (B, C, D, E), (C, D, E, F, G, H)


def outcome(table):
    return table.winner, table.scores


def test_a_caught_imposter_steals_the_win_by_guessing_the_word(seat):
    assert outcome(seat(5).deal().catch(A, "Pancake")) == (Side.IMPOSTERS, {A: 1})


def test_civilians_win_when_the_caught_imposter_guesses_wrong(seat):
    assert outcome(seat(5).deal().catch(A)) == (Side.CIVILIANS, each(FOUR_CIVILIANS, 1))


def test_a_tie_lets_the_imposter_escape_when_keep_playing_is_off(seat):
    assert outcome(seat(5, keep_playing=False).deal().tie()) == (Side.IMPOSTERS, {A: 2})


def test_a_civilian_who_was_voted_out_scores_for_a_later_catch(seat):
    table = seat(5).deal().vote_out(B).catch(A)
    assert outcome(table) == (Side.CIVILIANS, each(FOUR_CIVILIANS, 1))


def test_revealing_the_imposter_after_a_tie_lets_them_escape(seat):
    assert outcome(seat(5).deal().tie().reveal()) == (Side.IMPOSTERS, {A: 2})


def test_one_miss_among_three_players_ends_the_round(seat):
    assert outcome(seat(3).deal().vote_out(B)) == (Side.IMPOSTERS, {A: 2})


def test_play_goes_on_until_the_imposter_is_level_with_the_civilians(seat):
    table = seat(8, imposters=1).deal()
    for civilian in (B, C, D, E, F):
        assert isinstance(table.vote_out(civilian).phase, Verdict)
    assert outcome(table.vote_out(G)) == (Side.IMPOSTERS, {A: 2})


def test_civilians_score_for_each_catch(seat):
    assert outcome(seat(8).deal().catch(A).catch(B)) == (Side.CIVILIANS, each(SIX_CIVILIANS, 2))


def test_an_earlier_catch_stands_when_the_second_imposter_guesses_the_word(seat):
    table = seat(8).deal().catch(A).catch(B, "Pancake")
    assert outcome(table) == (Side.IMPOSTERS, {**each(SIX_CIVILIANS, 1), B: 1})


def test_a_right_guess_lets_the_other_imposter_escape(seat):
    assert outcome(seat(8).deal().catch(A, "Pancake")) == (Side.IMPOSTERS, {A: 1, B: 2})


def test_a_catch_stands_when_the_host_reveals_the_other_imposter(seat):
    table = seat(8).deal().catch(A).reveal()
    assert outcome(table) == (Side.IMPOSTERS, {**each(SIX_CIVILIANS, 1), B: 2})


def test_one_catch_wins_the_round_when_keep_playing_is_off(seat):
    table = seat(8, keep_playing=False).deal().catch(A)
    assert outcome(table) == (Side.CIVILIANS, {**each(SIX_CIVILIANS, 1), B: 2})


def test_imposters_who_are_still_level_after_a_catch_win(seat):
    assert outcome(seat(3, imposters=2).deal().catch(A)) == (Side.IMPOSTERS, {C: 1, B: 2})


def test_a_civilian_leaving_is_no_miss_and_earns_them_nothing(seat):
    table = seat(5, keep_playing=False).deal().leave(E).catch(A)
    assert outcome(table) == (Side.CIVILIANS, each((B, C, D), 1))


def test_the_round_is_scrapped_when_the_only_imposter_leaves(seat):
    assert outcome(seat(5).deal().leave(A)) == (None, {})


def test_civilians_with_a_catch_win_when_the_last_imposter_leaves(seat):
    assert outcome(seat(8).deal().catch(A).leave(B)) == (Side.CIVILIANS, each(SIX_CIVILIANS, 1))


def test_a_miss_lets_the_imposter_escape_when_keep_playing_is_off(seat):
    assert outcome(seat(5, keep_playing=False).deal().vote_out(B)) == (Side.IMPOSTERS, {A: 2})


def test_being_level_is_not_checked_when_keep_playing_is_off(seat):
    assert seat(3, imposters=2, keep_playing=False).deal().catch(A).winner is Side.CIVILIANS


def test_nobody_scores_while_the_round_goes_on(seat):
    assert seat(8).deal().catch(A).scores == {}


def test_each_reward_says_why_it_was_given():
    table = in_room(7, imposters=3).deal().catch(A).catch(B, "Pancake")
    assert points.rewards(table.phase) == (
        Reward(Deed.CATCH, A, 1, (D, E, F, G)),
        Reward(Deed.GUESS, B, 1, (B,)),
        Reward(Deed.ESCAPE, C, 2, (C,)),
    )


def test_mr_white_counts_as_an_imposter():
    table = in_room(8, twists=("mr_white",)).deal()
    assert player_with("mr_white", table.round.deal) == A
    assert outcome(table.catch(A, "Pancake")) == (Side.IMPOSTERS, {A: 1, B: 2})


def test_uncaught_imposters_win_when_the_votes_run_out():
    table = in_room(8, vote_limit=3).deal().catch(A).tie().vote_out(D)
    assert table.phase.ending is Ending.OUT_OF_VOTES
    assert outcome(table) == (Side.IMPOSTERS, {**each(SIX_CIVILIANS, 1), B: 2})


def test_there_are_never_fewer_votes_than_imposters():
    assert in_room(8, vote_limit=1).deal().catch(A).catch(B).winner is Side.CIVILIANS


def test_a_runoff_does_not_use_up_a_vote():
    table = in_room(8, imposters=1, vote_limit=2, runoff=True).deal().tie().vote_out(D)
    assert isinstance(table.phase, Verdict)


def test_ties_cannot_go_on_for_ever():
    table = in_room(3).deal()
    for _ in range(constants.MAX_CLUE_ROUNDS):
        table.tie()
    assert table.phase.ending is Ending.OUT_OF_VOTES


@pytest.mark.parametrize("choice", [c.NextClueRound, c.RevealImposters])
def test_only_the_host_picks_how_the_round_goes_on(choice):
    assert in_room().deal().tie().refusal(choice, by=D) is Reason.HOST_ONLY
