"""Roles, speaking order and the civilians' word are uniform, independent draws."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game.engine import commands as c
from tests.game.cast import A, B, in_room, player_with

DEALS = 6000


def is_uniform(draws, outcomes):
    """Pearson's test, which a fair draw fails once in 10,000 seeds (Wilson-Hilferty's bound)."""
    counts = Counter(draws)
    expected, freedom = counts.total() / outcomes, outcomes - 1
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    bound = freedom * (1 - 2 / (9 * freedom) + 3.72 * (2 / (9 * freedom)) ** 0.5) ** 3
    return len(counts) == outcomes and chi_square < bound


@pytest.fixture(scope="module")
def rounds():
    table = in_room(4, imposters=2, twists=("mr_white",)).do(c.StartRound)
    return [table.do(c.ScrapRound).round for _ in range(DEALS)]


def test_the_statistic_notices_a_slight_bias():
    assert not is_uniform(Random(0).choices(range(4), [10, 10, 10, 8], k=DEALS), 4)


def test_every_choice_of_imposters_is_equally_likely(rounds):
    assert is_uniform((played.deal.imposters for played in rounds), 6)


def test_every_speaking_order_is_equally_likely(rounds):
    assert is_uniform((played.order for played in rounds), 24)


def test_either_word_is_as_likely_to_go_to_the_civilians(rounds):
    assert is_uniform((played.deal.word for played in rounds), 2)


def test_either_imposter_is_as_likely_to_be_mr_white(rounds):
    assert is_uniform(
        ((played.deal.imposters, player_with("mr_white", played.deal)) for played in rounds), 12
    )


def test_roles_order_and_word_say_nothing_about_each_other(rounds):
    draws = (
        (r.deal.imposters, player_with("mr_white", r.deal), r.order, r.deal.word) for r in rounds
    )
    assert is_uniform(draws, 12 * 24 * 2)


def test_one_deal_says_nothing_about_the_next(rounds):
    assert is_uniform(pairwise(played.deal.imposters for played in rounds), 6 * 6)


def repeat(table, command):
    """The phases that a command leads to, tried many times from the same state."""
    start = table.game
    for _ in range(1000):
        table.game = start
        yield table.do(command).phase


def test_a_later_clue_round_is_in_any_order_with_a_new_opener():
    table = in_room(5).deal().vote_out(B)
    orders = [phase.round.order for phase in repeat(table, c.NextClueRound)]
    assert all(order[0] != A and B not in order for order in orders)
    assert is_uniform(orders, 3 * 6)


def test_any_civilian_is_as_likely_to_lose_when_none_was_voted_out():
    losers = [phase.loser for phase in repeat(in_room(5).deal().tie(), c.RevealImposters)]
    assert A not in losers
    assert is_uniform(losers, 4)
