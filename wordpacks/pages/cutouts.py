"""Rounds dealt on paper, for a table with no phone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from wordpacks.library.pools import Pool
from wordpacks.models import Pack, Pair, in_region
from wordpacks.quality.entries import Entry
from wordpacks.text import IMPOSTERS_PICTURE


@dataclass(frozen=True)
class Cutout:
    """One player's card. An imposter in Classic has no word."""

    word: str
    is_imposter: bool
    picture: str = ""
    meaning: str = ""


def deal_round(
    pair: Pair | Entry, *, players: int, imposters: int, is_classic: bool, rng: Random
) -> list[Cutout]:
    """A card for each player, shuffled so that a card's place on the page tells nothing."""
    meaning_a, meaning_b = pair.meanings if isinstance(pair, Entry) else ("", "")
    both = (pair.word_a, pair.emoji_a, meaning_a), (pair.word_b, pair.emoji_b, meaning_b)
    sides = [Cutout(word, False, picture, meaning) for word, picture, meaning in both if word]
    rng.shuffle(sides)
    wordless = Cutout("", is_imposter=True, picture=sides[0].picture and IMPOSTERS_PICTURE)
    other = wordless if is_classic else replace(sides[1], is_imposter=True)
    cards = [sides[0]] * (players - imposters) + [other] * imposters
    rng.shuffle(cards)
    return cards


def deal_rounds(
    words: Pack | Sequence[Entry],
    *,
    region: str = "",
    rounds: int,
    players: int,
    imposters: int,
    is_classic: bool,
    rng: Random,
) -> list[list[Cutout]]:
    """Up to `rounds` rounds, each with a pair of its own."""
    pairs: Sequence[Pair | Entry]
    if isinstance(words, Pack):
        pool = Pool.of([words.pk], needs_pairs=not is_classic)
        pool = pool.narrowed(in_region(words.language, region))
        pairs = list(pool.pairs(list(islice(pool.shuffled_keys(rng), rounds))))
    else:
        usable = [entry for entry in words if is_classic or entry.word_b]
        pairs = rng.sample(usable, min(rounds, len(usable)))
    return [
        deal_round(pair, players=players, imposters=imposters, is_classic=is_classic, rng=rng)
        for pair in pairs
    ]
