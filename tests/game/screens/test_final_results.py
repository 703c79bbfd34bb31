"""A result and a podium stay as they were shown, and claim nothing that was not counted."""

from contextlib import suppress
from random import Random

import pytest

from game.engine import commands as c
from game.engine import points
from game.engine.awards import awards
from game.engine.phases import Result
from game.engine.refusals import Refusal
from game.screens.boards import board_of
from game.screens.rendering import render_board
from tests.game.cast import A, B, C, D, E, in_room, on_one_phone
from tests.game.moves import any_move, any_options, likely_move

# A is caught. B and C name A at once, D only in the second vote, and E never.
FIRST_VOTE = {A: E, B: A, C: A, D: E, E: D}
SECOND_VOTE = {A: E, B: A, C: A, D: A, E: D}
MEANWHILE = (c.RemovePlayer, c.AddPlayer, c.SitOut, c.Configure, c.SeatComputers)


def play(table):
    table.deal().to_vote().cast_ballots(FIRST_VOTE)
    return table.to_vote().cast_ballots(SECOND_VOTE).guess("Toast")


def places(table):
    return {one.player.id: one.place for one in points.standings(table.game)}


def shown(table):
    board = board_of(table.game)
    return board.recap, board.scoreboard


@pytest.mark.parametrize("shows_podium", [False, True])
def test_nothing_that_happens_meanwhile_changes_what_is_on_show(shows_podium):
    rng, changes = Random(0), 0
    for _ in range(40):
        table = rng.choice((in_room, on_one_phone))(rng.randint(4, 8), **any_options(rng))
        while not (isinstance(table.phase, Result) and table.game.deals > 1):
            with suppress(Refusal):
                likely_move(table.wait(10), rng).play(table)
        before = shown(table.do(c.ShowPodium) if shows_podium else table)
        for kind in rng.choices(MEANWHILE, k=15):
            with suppress(Refusal):
                any_move(table, rng, kind).play(table)
                changes += 1
            assert shown(table) == before
    assert changes > 100


@pytest.mark.parametrize("seat", [in_room, on_one_phone])
def test_the_winner_keeps_the_crown_and_the_award_after_leaving(seat):
    table = seat().deal().tie().reveal().do(c.ShowPodium)
    podium = render_board(board_of(table.game))
    assert "<bdi>Ada</bdi> wins the match!" in podium
    assert "Best liar" in podium
    assert render_board(board_of(table.leave(A).do(c.ShowPodium).game)) == podium


def test_a_latecomer_who_leaves_stays_on_the_result_with_their_prediction():
    table = in_room(4, predictions=True).deal().do(c.AddPlayer, name="Eve")
    before = shown(table.do(c.Predict, by=E, target=A).catch(A))
    assert shown(table.leave(E)) == before
    assert table.deal().game.players[-1].id == D


def test_the_podium_parts_equal_points_by_ballots_for_an_imposter_and_says_so():
    table = play(in_room())
    assert places(table) == {B: 1, C: 1, D: 1, E: 1, A: 5}
    assert places(table.do(c.ShowPodium)) == {B: 1, C: 1, D: 3, E: 4, A: 5}
    podium = render_board(board_of(table.game))
    assert "On equal points" in podium
    assert (podium.count("2 right votes"), podium.count("right vote")) == (2, 5)


def test_the_podium_says_nothing_of_ballots_that_parted_nobody():
    table = in_room().deal().catch(A).do(c.ShowPodium)
    assert "On equal points" not in render_board(board_of(table.game))


def test_an_imposters_ballot_for_another_counts():
    table = in_room(8).deal().to_vote().cast_ballots({A: B, C: D}).close_vote().reveal()
    assert [places(table.do(c.ShowPodium))[player] for player in (A, B)] == [1, 2]


@pytest.mark.parametrize("secrets", [(True, False), (False, True), (False, True, False)])
def test_one_round_of_secret_ballots_leaves_ties_and_no_sharpest_voter_until_a_new_match(secrets):
    def play_with(*, secret_ballots):
        table.configure(secret_ballots=secret_ballots).deal().to_vote()
        table.cast_ballots({B: A}).close_vote().guess("Toast")

    def outcome():
        table.do(c.ShowPodium)
        return places(table)[C], [(one.title, one.player) for one in awards(table.game)]

    table = in_room()
    for is_secret in secrets:
        play_with(secret_ballots=is_secret)
    assert outcome() == (1, [])
    play_with(secret_ballots=False)
    assert outcome() == (2, [("sharpest_voter", B)])


def test_secret_ballots_in_a_round_that_did_not_count_spoil_nothing():
    table = in_room(6, secret_ballots=True).deal().tie().leave(A).configure(secret_ballots=False)
    table.deal().to_vote().cast_ballots({C: B}).close_vote().guess("Toast")
    assert [(one.title, one.player) for one in awards(table.game)] == [("sharpest_voter", C)]
