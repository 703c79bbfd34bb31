"""The forms for a browser's custom words: a pasted list, and one entry to fix."""

import hashlib
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.engine.words import Pair, Word
from game.storage.shelves import MAX_CUSTOM_WORDS
from wordpacks.files.reading import read_text
from wordpacks.files.reading.decoding import LINE_END
from wordpacks.language.text import tidy
from wordpacks.quality.checks import check_entry, find_errors
from wordpacks.quality.entries import Entry, Problem

# Room for a full list with a blank line after each entry. Reading more would only waste time.
MAX_PASTED_LINES = 2 * MAX_CUSTOM_WORDS + 100
MAX_PASTED_LENGTH = 80_000


@dataclass(frozen=True, slots=True)
class Preview:
    """How a pasted list was understood, and what adding it would do."""

    pairs: tuple[Pair, ...]
    # Each with the text of its line, or "" if it is about the whole list.
    errors: tuple[tuple[Problem, str], ...]
    remarks: tuple[Problem, ...]
    # Why there is no room for these words, if there is none.
    overflow: str
    digest: str

    @property
    def can_be_added(self) -> bool:
        return bool(self.pairs) and not self.errors and not self.overflow


class PasteForm(forms.Form):
    # Not stripped, so that line numbers match what the player sees.
    text = forms.CharField(
        strip=False, error_messages={"required": gettext_lazy("Type or paste some words first.")}
    )

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        lines = LINE_END.split(text)
        if len(text) > MAX_PASTED_LENGTH or len(lines) > MAX_PASTED_LINES:
            message = _("That list is too long. You can keep up to %(limit)d pairs or words.")
            raise forms.ValidationError(message % {"limit": MAX_CUSTOM_WORDS})
        return "\n".join(lines)

    def preview(self, saved: tuple[Pair, ...]) -> Preview:
        text = self.cleaned_data["text"]
        reading, lines = read_text(text), dict(enumerate(text.split("\n"), start=1))
        if reading.format == "json":
            lines = {}
        remarks = [*reading.notes, *reading.repeats]
        keys, pairs = {pair.key for pair in saved}, []
        for entry in reading.entries:
            if entry.key in keys:
                remarks.append(entry.problem(_already_saved(entry)))
                continue
            # One pair may be listed under two categories.
            keys.add(entry.key)
            pairs.append(_pair_of(entry))
            remarks += [finding.problem for finding in check_entry(entry)]
        return Preview(
            pairs=tuple(pairs),
            errors=tuple((error, lines.get(error.line, "")) for error in reading.errors),
            remarks=tuple(sorted(remarks, key=lambda remark: remark.line)),
            overflow=_overflow(len(saved) + len(pairs) - MAX_CUSTOM_WORDS),
            digest=hashlib.sha256(text.encode(errors="replace")).hexdigest(),
        )

    def without_errors(self, preview: Preview) -> "PasteForm":
        """The same list, less the lines that were not understood."""
        numbers = {error.line for error, line in preview.errors if line}
        lines = enumerate(self.cleaned_data["text"].split("\n"), start=1)
        return PasteForm({"text": "\n".join(line for n, line in lines if n not in numbers)})


class FixForm(forms.Form):
    word_a = forms.CharField(label=gettext_lazy("First word"), required=False)
    word_b = forms.CharField(label=gettext_lazy("Second word (optional)"), required=False)
    hint = forms.CharField(label=gettext_lazy("Hint (optional)"), required=False)

    def __init__(self, data: Any, pair: Pair, saved: tuple[Pair, ...]) -> None:
        second = pair.second.text if pair.second else ""
        initial = {"word_a": pair.first.text, "word_b": second, "hint": pair.hint}
        super().__init__(data, initial=initial)
        self.pair, self.saved = pair, saved

    def clean(self) -> None:
        if self.errors:
            return
        entry = self._entry()
        for finding in find_errors(entry):
            self.add_error(finding.field, finding.message)
        if entry.key != self.pair.key and any(pair.key == entry.key for pair in self.saved):
            self.add_error("word_a", _already_saved(entry))

    def fixed_words(self) -> tuple[Pair, ...]:
        """The saved words, with this pair replaced. An unchanged word keeps its aliases."""
        entry = self._entry()
        kept = {word.text: word for word in (self.pair.first, self.pair.second) if word}
        first, *others = (kept.get(text, Word(text)) for text in entry.words)
        fixed = Pair(first, others[0] if others else None, entry.hint)
        return tuple(fixed if pair == self.pair else pair for pair in self.saved)

    def _entry(self) -> Entry:
        word_a, word_b, hint = (tidy(self.cleaned_data[name]) for name in self.fields)
        return Entry(word_a, word_b, hint)


def _pair_of(entry: Entry) -> Pair:
    second = Word(entry.word_b, entry.aliases_b) if entry.word_b else None
    return Pair(Word(entry.word_a, entry.aliases_a), second, entry.hint)


def _already_saved(entry: Entry) -> str:
    return _("“%(pair)s” is already in your words.") % {"pair": entry}


def _overflow(excess: int) -> str:
    if excess <= 0:
        return ""
    return ngettext(
        "You can keep up to %(limit)d pairs or words. Take %(count)d line off this list.",
        "You can keep up to %(limit)d pairs or words. Take %(count)d lines off this list.",
        excess,
    ) % {"limit": MAX_CUSTOM_WORDS, "count": excess}
