"""How a stored pair follows the files in the parts that no editor has changed.

A pair has five such parts: its two flags, its region, its clue lists, and all the rest.
"""

import hashlib
import json

from wordpacks.builtin.reading import COLUMNS, FLAGS
from wordpacks.models import Pair, ShippedPair
from wordpacks.text import fold, letters_key

# Stored fingerprints were made of exactly these, so the list never changes.
_MAIN_FIELDS = ("pack_id", "is_retired", *COLUMNS)
_MARKS = (*FLAGS, "region")
SHIPPED_FIELDS = (*_MAIN_FIELDS, *_MARKS, "clues_a", "clues_b")
MEMORY_FIELDS = ("fingerprint", *_MARKS, "clues_fingerprint")


def memory_of(pair: Pair, language: str, fan_pack: str) -> ShippedPair:
    return ShippedPair(
        language=language,
        fan_pack=fan_pack,
        key=pair.key,
        pair_id=pair.pk,
        fingerprint=_fingerprint(pair),
        featured=pair.featured,
        drawable=pair.drawable,
        region=pair.region,
        clues_fingerprint=_clues_fingerprint(pair),
    )


def follow(pair: Pair, shipped: Pair, memory: ShippedPair) -> None:
    """Bring the pair and its memory up to date, without saving either."""
    if _fingerprint(pair) == memory.fingerprint:
        pair.clues_a, pair.clues_b = _clues_in_order(pair, of=shipped)
        for field in _MAIN_FIELDS:
            setattr(pair, field, getattr(shipped, field))
        memory.fingerprint = _fingerprint(pair)
    if letters_key(pair.key) != letters_key(shipped.key):
        return  # An editor has given it other words, which the marks and the clues are not about.
    for mark in _MARKS:
        if getattr(pair, mark) == getattr(memory, mark):
            setattr(pair, mark, getattr(shipped, mark))
            setattr(memory, mark, getattr(shipped, mark))
    if _clues_fingerprint(pair) == memory.clues_fingerprint:
        pair.clues_a, pair.clues_b = _clues_in_order(shipped, of=pair)
        memory.clues_fingerprint = _clues_fingerprint(pair)


def withdraw(pair: Pair, memory: ShippedPair) -> None:
    """Retire a pair that no longer ships, unless an editor has put work into it."""
    is_untouched = (
        _fingerprint(pair) == memory.fingerprint
        and all(getattr(pair, mark) == getattr(memory, mark) for mark in _MARKS)
        and _clues_fingerprint(pair) == memory.clues_fingerprint
    )
    if is_untouched:
        pair.is_retired = True
        memory.fingerprint = _fingerprint(pair)


def _clues_in_order(pair: Pair, *, of: Pair) -> tuple[list[str], list[str]]:
    is_reversed = fold(pair.word_a) != fold(of.word_a)
    return (pair.clues_b, pair.clues_a) if is_reversed else (pair.clues_a, pair.clues_b)


def _fingerprint(pair: Pair) -> str:
    """These fields must suit each other, so one edit to any of them protects them all."""
    return _digest([getattr(pair, field) for field in _MAIN_FIELDS])


def _clues_fingerprint(pair: Pair) -> str:
    """The same whichever word stands first, and empty if neither has clues."""
    lists = sorted([(fold(pair.word_a), pair.clues_a), (fold(pair.word_b), pair.clues_b)])
    return _digest(lists) if pair.clues_a or pair.clues_b else ""


def _digest(values: object) -> str:
    return hashlib.blake2b(json.dumps(values).encode(), digest_size=16).hexdigest()
