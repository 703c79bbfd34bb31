from itertools import pairwise
from random import Random

import pytest

from game.engine.words import Pair, Word, choose_key


def draw(pools, seed=0):
    """One key from each pool in turn, and what is remembered afterwards."""
    rng, dealt, keys = Random(seed), (), []
    for pool in pools:
        key, dealt = choose_key(pool, dealt, rng)
        keys.append(key)
    return keys, dealt


@pytest.mark.parametrize("pool", ["ab", "abc", "abcdefg"])
def test_no_pair_comes_back_until_the_pool_is_used_up_and_never_twice_running(pool):
    keys, _ = draw([pool] * len(pool) * 50)
    for start in range(0, len(keys), len(pool)):
        assert sorted(keys[start : start + len(pool)]) == list(pool)
    assert all(one != next_one for one, next_one in pairwise(keys))


def test_the_only_pair_is_dealt_again():
    assert draw(["a"] * 3) == (["a", "a", "a"], ("a",))


def test_using_up_one_pool_forgets_nothing_of_another():
    for seed in range(20):
        keys, _ = draw(["abc", "abc", *["xy"] * 5, "abc"], seed)
        assert {keys[0], keys[1], keys[-1]} == set("abc")


def test_a_new_pair_comes_before_any_repeat():
    keys, _ = draw(["ab", "ab", "abc"])
    assert keys[-1] == "c"


def test_any_pair_can_come_first():
    assert {draw(["abcd"], seed)[0][0] for seed in range(50)} == set("abcd")


def test_a_pair_is_the_same_in_either_order_and_from_any_pack():
    key = Pair(Word("Crêpe"), Word("Waffle"), source=1).key
    assert Pair(Word("WAFFLE"), Word("crêpe"), hint="Sweet", source=2).key == key
    assert Pair(Word("Crêpe")).key != key
