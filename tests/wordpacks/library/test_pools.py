from collections import Counter
from random import Random

import pytest
from django.db.models import Q

from tests.game.phone import make_pack
from wordpacks.library import pools
from wordpacks.library.pools import Pool
from wordpacks.text import pair_key

KEYS = {word: pair_key(word, "x") for word in "abcdefg"}


@pytest.fixture(params=[(), (2,), (1, 5)], ids=["read whole", "guessed once", "guessed twice"])
def pool(request, db, monkeypatch):
    """The pairs a to d. Both packs have a, and so has one outside the pool."""
    monkeypatch.setattr(pools, "ATTEMPTS", request.param)
    make_pack("other", "a/x", "e/x")
    one, two = (
        make_pack("one", "a/x", "b/x", "f/x", "single"),
        make_pack("two", "x/a", "c/x", "d/x"),
    )
    one.pairs.filter(word_a="f").update(is_retired=True)
    return Pool.of([one.pk, two.pk], needs_pairs=True)


def keys(words):
    return [KEYS[word] for word in words]


def test_every_key_comes_once(pool):
    for seed in range(10):
        drawn = pool.shuffled_keys(Random(seed), adding=keys("bg"), without=keys("c"))
        assert sorted(drawn) == sorted(keys("abdg"))


def test_a_pair_in_two_packs_or_also_added_is_no_likelier_than_the_rest(pool):
    rng, draws = Random(0), 300
    counts = Counter(next(pool.shuffled_keys(rng, adding=keys("bg"))) for _ in range(draws))
    expected = draws / 5
    assert counts.keys() == set(keys("abcdg"))
    # Chi-squared with four degrees of freedom, which chance passes once in 10,000 times.
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < 23.5


def test_a_key_stands_for_its_oldest_pair_in_the_pool(pool):
    assert [pair.pack.slug for pair in pool.pairs(keys("cea"))] == ["two", "one"]


def test_a_part_of_a_pool_can_be_drawn_alone(pool):
    preferred = pool.narrowed(Q(word_a__in=["x", "d", "e"]))
    assert sorted(preferred.shuffled_keys(Random(0))) == sorted(keys("ad"))
