"""A pair's twins: the same pair as other regions say it. Only their likeness links them."""

from typing import NamedTuple

from wordpacks.languages import REGIONS
from wordpacks.models import Pair
from wordpacks.text import fold, tokens

# In a pack with more regional pairs than this, only the oldest have twins.
MAX_COMPARED = 400


class _Regional(NamedTuple):
    key: str
    region: str
    # Its words, aliases and hint, and each word within its two texts.
    texts: set[str]
    tokens: set[str]


class Twins:
    """Those of one pack."""

    def __init__(self, pack_id: int) -> None:
        pairs = Pair.objects.filter(pack=pack_id, region__in=REGIONS, is_retired=False)
        columns = ("key", "region", "word_a", "word_b", "hint", "aliases_a", "aliases_b")
        rows = pairs.order_by("pk").values_list(*columns)[:MAX_COMPARED]
        self._pairs = {
            key: _Regional(
                key, region, _folded(a, b, hint, *more_a, *more_b), {*tokens(f"{a} {b}")}
            )
            for key, region, a, b, hint, more_a, more_b in rows
        }

    def of(self, key: str) -> list[str]:
        """The key of the likest pair in each other region, if it is alike enough."""
        if not (pair := self._pairs.get(key)):
            return []
        alike = (one for one in self._pairs.values() if _may_be_twins(pair, one))
        likest = {
            one.region: one.key for one in sorted(alike, key=lambda one: _likeness(pair, one))
        }
        return list(likest.values())


def _folded(*texts: str) -> set[str]:
    return {fold(text) for text in texts if text}


def _may_be_twins(pair: _Regional, other: _Regional) -> bool:
    """They share a text or, as two questions about a "colour" and a "color" do, most words."""
    is_alike = not pair.texts.isdisjoint(other.texts) or _shared(pair.tokens, other.tokens) >= 0.6
    return pair.region != other.region and is_alike


def _likeness(pair: _Regional, other: _Regional) -> float:
    return _shared(pair.texts, other.texts) + _shared(pair.tokens, other.tokens)


def _shared(first: set[str], second: set[str]) -> float:
    return len(first & second) / max(len(first), len(second), 1)
