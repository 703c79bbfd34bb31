import pytest

from game.engine import commands as c
from game.engine import constants, points
from game.engine.refusals import Reason
from game.engine.state import Wins
from tests.game.cast import A, B, C, D, E, F, in_room, on_one_phone


def play(table, rounds):
    for _ in range(rounds):
        table.deal().catch(A)
    return table


def test_points_and_wins_carry_across_rounds(seat):
    table = play(seat(), 3).deal().tie().reveal()
    assert table.scores == {A: 2, B: 3, C: 3, D: 3, E: 3}
    assert points.wins(table.game) == Wins(civilians=3, imposters=1)
    assert points.gains(table.game) == {A: 2}


def test_equal_scores_share_a_place():
    table = play(in_room(), 1).do(c.AddPlayer, name="Finn").deal().catch(A, "Pancake")
    play(table, 1)
    places = [(row.player.id, row.place) for row in points.standings(table.game)]
    assert places == [(B, 1), (C, 1), (D, 1), (E, 1), (A, 5), (F, 5)]


@pytest.mark.parametrize("length", constants.MATCH_LENGTHS)
def test_a_match_ends_on_a_podium_and_the_next_starts_from_nothing(length):
    table = play(on_one_phone(match_length=length), length - 1)
    assert not points.match_is_over(table.game)
    assert points.match_is_over(play(table, 1).game)
    assert table.do(c.ShowPodium).scores[B] == length
    assert (table.deal().scores, points.wins(table.game)) == ({}, Wins())


def test_an_open_ended_match_goes_on_until_the_host_finishes_it():
    assert not points.match_is_over(play(on_one_phone(), 11).game)


def test_a_scrapped_round_is_not_one_of_the_match():
    table = play(in_room(match_length=3), 2).deal().do(c.ScrapRound)
    (imposter,) = table.round.deal.imposters
    assert points.wins(table.leave(imposter).game).rounds == 2
    assert not points.match_is_over(table.game)


def test_a_match_can_be_made_longer_until_its_podium_is_shown():
    assert play(in_room(match_length=3), 3).configure(match_length=5).deal().scores[B] == 3
    table = play(in_room(match_length=3), 3).do(c.ShowPodium)
    assert table.configure(match_length=5).deal().scores == {}


def test_the_last_guess_of_a_match_can_be_overruled_until_the_podium():
    table = play(in_room(match_length=3), 3).do(c.CountGuess)
    assert (table.scores[A], table.scores[B]) == (1, 2)
    assert table.do(c.ShowPodium).refusal(c.RejectGuess) is Reason.WRONG_PHASE
    table = play(in_room(match_length=3), 3).do(c.ShowPodium)
    assert table.refusal(c.CountGuess) is Reason.WRONG_PHASE


def test_only_the_host_shows_the_podium():
    assert play(in_room(match_length=3), 3).refusal(c.ShowPodium, by=D) is Reason.HOST_ONLY
