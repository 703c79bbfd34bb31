"""What became of the entries of "My words" that were changed or removed.

A game keeps its own copy of a loser's pair, so the deck asks here whether that copy is out of date.
"""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from wordpacks.quality.entries import Entry

REMOVED = ""
# Enough for a full list to be replaced twice. Past it, the oldest are forgotten.
MAX_REMEMBERED = 1000


def after(
    known: Mapping[str, str], before: Sequence[Entry], now: Sequence[Entry]
) -> dict[str, str]:
    """For each key that has left the list: the key of the entry in its place, or `REMOVED`."""
    latest = dict(_replacements(before, now))
    earlier = {old: latest.get(new, new) for old, new in known.items() if old not in latest}
    return dict([*earlier.items(), *latest.items()][-MAX_REMEMBERED:])


def _replacements(before: Sequence[Entry], now: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """A correction stands where the old entry stood: line for line, or with a word in common."""
    old_keys, new_keys = [entry.key for entry in before], [entry.key for entry in now]
    moved = set(old_keys) & set(new_keys)
    matcher = SequenceMatcher(a=old_keys, b=new_keys, autojunk=False)
    for _kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        gone = [entry for entry in before[old_start:old_end] if entry.key not in moved]
        come = [entry for entry in now[new_start:new_end] if entry.key not in moved]
        by_word = {word: entry.key for entry in come for word in entry.words}
        for place, entry in enumerate(gone):
            in_its_place = come[place].key if len(come) == len(gone) else REMOVED
            yield entry.key, next(filter(None, map(by_word.get, entry.words)), in_its_place)
