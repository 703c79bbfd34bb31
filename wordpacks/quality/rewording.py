"""When a pair's words are swapped or rewritten, each word keeps its aliases, picture and clues."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from wordpacks.language.grammar import is_same_word
from wordpacks.language.judging import is_respelling
from wordpacks.quality.entries import Entry


class Side(NamedTuple):
    """A word, and the details that belong to it."""

    word: str = ""
    aliases: tuple[str, ...] = ()
    emoji: str = ""
    clues: tuple[str, ...] = ()


_DETAILS = Side._fields[1:]
DETAIL_FIELDS = tuple(f"{detail}_{letter}" for detail in _DETAILS for letter in "ab")

# An import asks about each row twice.
_is_respelling = lru_cache(maxsize=64)(is_respelling)


@dataclass(frozen=True)
class Rewording:
    entry: Entry
    # What the editor should know about it.
    notes: list[str]
    # Questions about whether its hint still fits.
    doubts: list[str]


def reword(
    before: Entry,
    after: Entry,
    fields: Collection[str] = DETAIL_FIELDS,
    *,
    earlier: Iterable[Entry] = (),
    keeps_strays: bool = False,
) -> Rewording:
    """`after`, with its words' own details in those of `fields` that are as they were `before`.

    A word that the pair had in one of its `earlier` versions, newest first, gets back what it had
    then. Any other new word gets nothing, or with `keeps_strays` what stands beside it.
    """
    if (before.word_a, before.word_b) == (after.word_a, after.word_b):
        return Rewording(after, [], [])
    old, language = _sides(before), before.language
    found = _owners(old, after, language)
    history = [side for version in earlier for side in _sides(version)]
    values: dict[str, Any] = {}
    notes = []
    for letter, was, now, owner in zip("ab", old, _sides(after), found, strict=True):
        source = owner or _find(now.word, history, language) or (was if keeps_strays else Side())
        untouched = [
            detail
            for detail in _DETAILS
            if f"{detail}_{letter}" in fields and getattr(now, detail) == getattr(was, detail)
        ]
        values |= {f"{detail}_{letter}": getattr(source, detail) for detail in untouched}
        if source is not was and _listed(source, untouched):
            message = _("“%(word)s” has taken along what belongs to it: %(details)s.")
            notes.append(message % {"word": now.word, "details": _listed(source, untouched)})
        if not any(was is one for one in found) and (strays := _listed(was, untouched)):
            message = _("What belonged to “%(old)s” is removed: %(details)s.")
            if source is was:
                message = _("What belonged to “%(old)s” stays, and may not fit: %(details)s.")
            notes.append(message % {"old": was.word, "details": strays})
    return Rewording(replace(after, **values), notes, list(_doubt_hint(before, after, found)))


def _doubt_hint(before: Entry, after: Entry, owners: list[Side | None]) -> Iterator[str]:
    """A hint is about both words, so it stays through a swap, but may not suit a new word."""
    if not after.hint or after.hint != before.hint or after.words == before.words:
        return
    for side, owner in zip(_sides(after), owners, strict=True):
        if side.word and not (owner and owner.word):
            message = _("Does the hint “%(hint)s” fit “%(word)s”?")
            yield message % {"hint": after.hint, "word": side.word}


def _sides(entry: Entry) -> tuple[Side, Side]:
    return (
        Side(entry.word_a, entry.aliases_a, entry.emoji_a, entry.clues_a),
        Side(entry.word_b, entry.aliases_b, entry.emoji_b, entry.clues_b),
    )


def _owners(old: tuple[Side, Side], after: Entry, language: str) -> list[Side | None]:
    """For each word, the old side that it stood on, as it is or spelt another way."""
    words = (after.word_a, after.word_b)
    found = [_find(word, old, language) for word in words]
    for place, word in enumerate(words):
        for side in (old[place], old[1 - place]):
            if found[place] or any(side is one for one in found):
                continue
            # Details may be filled in before their word is.
            is_awaited = not side.word and side is old[place]
            if is_awaited or _is_respelling(word, (side.word, *side.aliases), language):
                found[place] = side
    return found


def _find(word: str, sides: Iterable[Side], language: str) -> Side | None:
    return next((side for side in sides if word and is_same_word(word, side.word, language)), None)


def _listed(side: Side, details: Iterable[str]) -> str:
    values = (getattr(side, detail) for detail in details)
    return "; ".join(one if isinstance(one, str) else ", ".join(one) for one in values if one)
