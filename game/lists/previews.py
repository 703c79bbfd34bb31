"""How pasted text was understood, for a player to check before it is saved."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from django import forms
from django.http import QueryDict
from django.utils.translation import get_language, gettext, ngettext

from game.lists.choices import ListReadingForm
from game.storage.lists import MAX_ENTRIES
from wordpacks.files.reading import Limits, Overrides, Reading, read_text
from wordpacks.files.reading.results import Offer
from wordpacks.quality.checks import check_entry, find_plurals, find_stray_questions
from wordpacks.quality.entries import Entry, Problem

# Whether a hint gives its word away takes a dictionary, and about a millisecond.
MAX_HINTS_CHECKED = 100
MAX_PROBLEMS_SHOWN = 20
# A list that is a little too long is still read, to say how many lines must go.
_LIMITS = Limits(rows=MAX_ENTRIES, excess=100)


@dataclass(frozen=True, slots=True)
class Preview:
    entries: Sequence[Entry]
    # Each with the text of its line, or "" if it is about the whole list.
    errors: Sequence[tuple[Problem, str]]
    # The lines of all errors, even of those that are too many to show.
    unclear_lines: frozenset[int]
    # What was assumed, or would be left out or overwritten.
    notes: Sequence[Problem]
    # No line is left out and nothing is overwritten, so a wrong guess can be put right later.
    is_lossless: bool
    # Why there is no room for these words, if there is none.
    overflow: str
    # The answers to the errors that are questions, or else the other likely readings.
    answers: Sequence[Offer]
    offers: Sequence[Offer]
    choices: Sequence[forms.BoundField]
    # The answer to keep with the list, if there is one.
    holds_meanings: bool | None
    # Sent back by the button under this preview, to show that the player has seen it.
    digest: str

    @property
    def can_be_saved(self) -> bool:
        return bool(self.entries) and not self.errors and not self.overflow

    @property
    def advice(self) -> list[Problem]:
        language = get_language() or ""
        hinted = (
            replace(e, language=language, clues_a=(), clues_b=()) for e in self.entries if e.hint
        )
        checked = islice(hinted, 0 if self.overflow else MAX_HINTS_CHECKED)
        return _capped([finding.problem for entry in checked for finding in check_entry(entry)])

    def without_errors(self, text: str) -> str:
        lines = enumerate(text.split("\n"), start=1)
        return "\n".join(line for number, line in lines if number not in self.unclear_lines)


class Paste:
    """Text, read in the way that the form's choices ask for, or else as its list was before."""

    def __init__(self, text: str, data: QueryDict, holds_meanings: bool | None = None) -> None:
        choices = ListReadingForm(data)
        self._choices = choices if choices.is_valid() else ListReadingForm({})
        self._choices.full_clean()
        self._text = text
        chosen = self._choices.overrides
        self._holds_meanings = chosen.meanings == "yes" if chosen.meanings else holds_meanings
        meanings = {True: "yes", False: "no", None: "ask"}[self._holds_meanings]
        self.reading: Reading = read_text(text, replace(chosen, meanings=meanings), limits=_LIMITS)
        if any(entry.holds_questions for entry in self.reading.entries):
            refusal = Problem(0, gettext("These are questions. A list can only hold words."))
            self.reading = replace(self.reading, entries=(), errors=(refusal,))
        elif stray := [f.problem for e in self.reading.entries for f in find_stray_questions(e)]:
            self.reading = replace(self.reading, notes=(*self.reading.notes, stray[0]))
        language = get_language() or ""
        worded = (replace(entry, language=language) for entry in self.reading.entries)
        if plurals := [finding.problem for entry in worded for finding in find_plurals(entry)]:
            self.reading = replace(self.reading, errors=(*self.reading.errors, *plurals))

    @property
    def is_reread(self) -> bool:
        return self._choices.overrides != Overrides()

    def preview(
        self,
        entries: Sequence[Entry],
        notes: Iterable[Problem],
        *,
        total: int,
        is_used: bool = True,
    ) -> Preview:
        """`total` is how long the list would become. An unused reading only offers others."""
        reading = self.reading if is_used else Reading()
        lines = {} if reading.format == "json" else dict(enumerate(self._text.split("\n"), start=1))
        losses = [*reading.repeats, *notes]
        all_notes = sorted([*reading.notes, *losses], key=lambda note: note.line)
        read = {entry.line for entry in reading.entries}
        seen = repr((self._text, self._choices.overrides, all_notes))
        return Preview(
            entries=entries,
            errors=[(error, lines.get(error.line, "")) for error in _capped(reading.errors)],
            unclear_lines=frozenset(error.line for error in reading.errors if error.line in lines),
            notes=_capped(all_notes),
            is_lossless=not losses and all(note.line in read for note in reading.notes),
            overflow=_overflow(total - MAX_ENTRIES),
            answers=reading.answers,
            offers=[] if reading.answers else self._choices.offers(self.reading),
            choices=self._choices.choices(self.reading),
            holds_meanings=self._holds_meanings,
            digest=hashlib.sha256(seen.encode()).hexdigest(),
        )


def _capped(problems: Sequence[Problem]) -> list[Problem]:
    more = len(problems) - MAX_PROBLEMS_SHOWN
    if more <= 1:
        return list(problems)
    rest = gettext("And %(count)d more.") % {"count": more}
    return [*problems[:MAX_PROBLEMS_SHOWN], Problem(0, rest)]


def _overflow(excess: int) -> str:
    if excess <= 0:
        return ""
    return ngettext(
        "You can keep up to %(limit)d pairs or words. Take %(count)d line off this list.",
        "You can keep up to %(limit)d pairs or words. Take %(count)d lines off this list.",
        excess,
    ) % {"limit": MAX_ENTRIES, "count": excess}
