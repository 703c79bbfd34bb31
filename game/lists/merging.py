"""Saving a list that another device may have changed since its form was opened.

Only what was typed or deleted in the form is applied, so both devices' work is kept.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from game.lists.lines import line_of, mark_of
from wordpacks.quality.entries import Entry, Problem
from wordpacks.text import fold_name


@dataclass(frozen=True, slots=True)
class Merged:
    entries: list[Entry]
    # What saving would leave out or overwrite.
    losses: list[Problem]


class Edit:
    """The text of a form, beside the list as it is stored now.

    `opened_with` holds the marks of the lines that the form first showed.
    """

    def __init__(self, text: str, opened_with: Collection[str], stored: Sequence[Entry]) -> None:
        self._stored = {mark_of(line_of(entry)): entry for entry in stored}
        self._opened_with = set(opened_with)
        self._lines = [(line, mark_of(line)) for line in text.split("\n")]

    @property
    def has_changed_elsewhere(self) -> bool:
        """Whether the list differs from what the form showed, other than by what it holds now."""
        typed = {mark for _line, mark in self._lines}
        added, removed = (
            self._stored.keys() - self._opened_with,
            self._opened_with - {*self._stored},
        )
        return bool(added - typed or removed & typed)

    @property
    def new_text(self) -> str:
        """The text with only its new lines filled. The rest need no reading, so none is misread."""
        known = {*self._opened_with, *self._stored}
        return "\n".join("" if mark in known else line for line, mark in self._lines)

    def merge(self, typed: Iterable[Entry], *, keeps_old_lines: bool = True) -> Merged:
        """`typed` is what was read from the new lines, or from all if the old are not kept."""
        untouched = [
            replace(self._stored[mark], line=number)
            for number, (_line, mark) in enumerate(self._lines, start=1)
            if keeps_old_lines and mark in self._stored
        ]
        mine = untouched + with_old_details(typed, self._stored.values())
        entries: dict[str, Entry] = {}
        losses = []
        for entry in sorted(mine, key=lambda entry: entry.line):
            if entries.setdefault(entry.key, entry) is not entry:
                twice = _("“%(pair)s” is in the list twice. Only the first is kept.")
                losses.append(entry.problem(twice % {"pair": entry}))
        for mark, theirs in self._stored.items():
            if mark not in self._opened_with:
                kept = entries.setdefault(theirs.key, theirs)
                if line_of(kept) != line_of(theirs):
                    losses.append(kept.problem(overwrites(line_of(theirs))))
        return Merged(list(entries.values()), losses)


def overwrites(theirs: str) -> str:
    message = _("Another device has just saved this as “%(text)s”. Saving puts yours in its place.")
    return message % {"text": theirs}


def with_old_details(entries: Iterable[Entry], stored: Iterable[Entry]) -> list[Entry]:
    """A line does not show aliases or pictures, so a word that is typed again keeps its own."""
    details: dict[str, tuple[tuple[str, ...], str]] = {}
    for old in stored:
        if old.aliases_a or old.emoji_a:
            details[fold_name(old.word_a)] = old.aliases_a, old.emoji_a
        if old.aliases_b or old.emoji_b:
            details[fold_name(old.word_b)] = old.aliases_b, old.emoji_b

    def completed(entry: Entry) -> Entry:
        aliases_a, emoji_a = details.get(fold_name(entry.word_a), ((), ""))
        aliases_b, emoji_b = details.get(fold_name(entry.word_b), ((), ""))
        return replace(
            entry,
            aliases_a=entry.aliases_a or aliases_a,
            aliases_b=entry.aliases_b or aliases_b,
            emoji_a=entry.emoji_a or emoji_a,
            emoji_b=entry.emoji_b or emoji_b,
        )

    return [completed(entry) for entry in entries]
