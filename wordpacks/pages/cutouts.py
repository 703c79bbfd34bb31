"""Rounds dealt on paper, for a table with no phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from wordpacks.models import Pair


@dataclass(frozen=True)
class Cutout:
    """One player's card. An imposter in Classic has no word."""

    word: str
    is_imposter: bool


def deal_round(
    pair: Pair, *, players: int, imposters: int, is_classic: bool, rng: Random
) -> list[Cutout]:
    """A card for each player, shuffled so that a card's place on the page tells nothing."""
    words = [word for word in (pair.word_a, pair.word_b) if word]
    rng.shuffle(words)
    cards = [Cutout(words[0], is_imposter=False)] * (players - imposters)
    cards += [Cutout("" if is_classic else words[1], is_imposter=True)] * imposters
    rng.shuffle(cards)
    return cards


def deal_rounds(
    pairs: Sequence[Pair],
    *,
    rounds: int,
    players: int,
    imposters: int,
    is_classic: bool,
    rng: Random,
) -> list[list[Cutout]]:
    """Up to `rounds` rounds, each with a pair of its own."""
    usable = [pair for pair in pairs if is_classic or pair.word_b]
    return [
        deal_round(pair, players=players, imposters=imposters, is_classic=is_classic, rng=rng)
        for pair in rng.sample(usable, min(rounds, len(usable)))
    ]
