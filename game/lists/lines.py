"""An entry as a line of the Words box."""

import hashlib
from collections.abc import Iterable

import regex

from wordpacks.files.exporting import quoted, typed_line
from wordpacks.quality.entries import Entry

# Text with no sign that a reader could take for a separator, a quote or a list's numbering.
_PLAIN = regex.compile(r"(?!.*\b(?i:vs|versus)\b)\p{L}(?:[\p{L}\p{M}\p{N} '’]|\b-\b)*[.!?]?")


def line_of(entry: Entry) -> str:
    """As a player would type it. Only awkward text gets quotes."""
    if not all(_PLAIN.fullmatch(text) for text in entry.words):
        return typed_line(entry)
    if not entry.hint:
        return str(entry)
    is_plain = _PLAIN.fullmatch(entry.hint.replace(", ", " "))
    return f"{entry} (hint: {entry.hint if is_plain else quoted(entry.hint)})"


def text_of(entries: Iterable[Entry]) -> str:
    return "".join(f"{line_of(entry)}\n" for entry in entries)


def mark_of(line: str) -> str:
    """A short digest, by which a form remembers the lines that it was opened with."""
    return hashlib.sha256(line.strip().encode(errors="replace")).hexdigest()[:12]
