"""Parting the sound entries of a list from the faulty and the repeated."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wordpacks.quality.checks import EntryIndex, find_errors
from wordpacks.quality.entries import Entry, Problem


@dataclass
class Sifted:
    entries: list[Entry] = field(default_factory=list)
    wordless: list[Entry] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    repeats: list[Problem] = field(default_factory=list)


def sift(entries: Iterable[Entry], *, check: bool) -> Sifted:
    """Without `check`, any entry with a word passes: its limits depend on the kind of its pack."""
    sifted, seen = Sifted(), EntryIndex()
    for entry in entries:
        if entry.needs_no_words and not entry.word_a:
            sifted.wordless.append(entry)
        elif (check or not entry.word_a) and (errors := find_errors(entry)):
            sifted.errors += (error.problem for error in errors)
        elif repeat := seen.find_repeat(entry):
            sifted.repeats.append(repeat.problem)
        else:
            seen.add(entry)
            sifted.entries.append(entry)
    return sifted
