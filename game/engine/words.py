"""The pair in play, and which pair comes next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from game.engine.constants import ADDED_PAIR_DEALT_WITHIN, MOST_PAIRS_WAITING
from wordpacks.text import pair_key
from wordpacks.text.notation import alternatives, without_notation


class Dislike(StrEnum):
    """Why a pair got a thumbs-down."""

    TOO_ALIKE = "too_alike"
    TOO_DIFFERENT = "too_different"
    UNKNOWN = "unknown"
    OFFENSIVE = "offensive"


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    aliases: tuple[str, ...] = ()
    emoji: str = ""
    meaning: str = ""

    @property
    def spellings(self) -> tuple[str, ...]:
        plain = without_notation(self.text) if self.meaning else ""
        return tuple(dict.fromkeys((self.text, *self.aliases, plain or self.text)))

    @property
    def translations(self) -> tuple[str, ...]:
        return alternatives(self.meaning)


@dataclass(frozen=True, slots=True)
class Pair:
    """A copy of a pair, so that an editor cannot change a live round."""

    first: Word
    second: Word | None = None
    hint: str = ""
    # The stored pair that this was copied from; None for a player's own words.
    source: int | None = None

    @property
    def key(self) -> str:
        return pair_key(self.first.text, self.second.text if self.second else "")


@dataclass(frozen=True, slots=True)
class WaitingPair:
    """A loser's pair that has yet to be dealt. With no deals left, it is due in this one."""

    key: str
    deals_left: int = ADDED_PAIR_DEALT_WITHIN


def count_down(waiting: Sequence[WaitingPair], rng: Random) -> tuple[WaitingPair, ...]:
    """Begin a deal, in which one pair may fall due. A lone pair is as likely in any of its deals.

    `waiting` is oldest first.
    """
    due = None
    if any(one.deals_left <= place for place, one in enumerate(waiting, start=1)):
        due = waiting[0]
    elif waiting and (
        len(waiting) >= MOST_PAIRS_WAITING or not rng.randrange(waiting[0].deals_left)
    ):
        due = rng.choice(waiting)
    return tuple(
        replace(one, deals_left=0 if one is due else max(one.deals_left - 1, 1)) for one in waiting
    )


def choose_key(
    pool: Collection[str], dealt: Sequence[str], rng: Random, preferred: Collection[str] = ()
) -> tuple[str, tuple[str, ...]]:
    """Pick the next pair's key, and return it with the keys dealt so far, oldest first.

    No pair comes back until the pool is used up, and never twice running unless it is the only one.
    """
    keys = set(pool)
    fresh = keys.difference(dealt)
    if not fresh:
        latest = next(key for key in reversed(dealt) if key in keys)
        fresh = keys - {latest} or keys
        dealt = [key for key in dealt if key not in keys]
    chosen = rng.choice(sorted(fresh.intersection(preferred) or fresh))
    return chosen, (*dealt, chosen)
