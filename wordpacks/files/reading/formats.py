"""Tells a list's format from its content, and gathers what that format's reader finds."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.cells import unless_letters_are_lost
from wordpacks.files.reading.decoding import decode, repair
from wordpacks.files.reading.exports import TEXT_TITLE, ZIP, in_their_packs, is_export
from wordpacks.files.reading.json_lists import looks_like_json, read_json
from wordpacks.files.reading.limits import FOR_EXPORTS, USUAL, Limits
from wordpacks.files.reading.plain_text import count_rows, read_plain_text
from wordpacks.files.reading.results import Found, Layout, Notice, Overrides, Reading, Unreadable
from wordpacks.files.reading.workbooks import read_workbook
from wordpacks.quality.checks import sift
from wordpacks.quality.entries import Entry, Problem

_NO_OVERRIDES = Overrides()
# Old or encrypted Office files, PDF, RTF, gzip, PNG and JPEG.
_OTHER_FILES = (b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff")
# A Markdown code fence around the list, and a terminal's colour codes.
_FENCES_AND_COLOURS = regex.compile(
    r"(?m)^```\w{0,20}(?= *\r?$)|(?:\x1b|(?<!\\)\\u001b)\[[\d;]{0,20}m"
)
_MARKUP = regex.compile(r"\s*<(?:!doctype|\?xml|html|table)\b", regex.IGNORECASE)


def read_text(
    text: str, overrides: Overrides = _NO_OVERRIDES, *, check: bool = True, limits: Limits = USUAL
) -> Reading:
    """Read pasted or typed text. Without `check`, the caller holds the entries to their limits."""
    return _gather(_read(text, "", overrides, limits), check, limits)


def read_file(
    data: bytes, name: str = "", overrides: Overrides = _NO_OVERRIDES, *, check: bool = True
) -> Reading:
    """Read a file's bytes. Its name matters only where the content is ambiguous."""
    limits = FOR_EXPORTS if is_export(data) else USUAL
    return _gather(_read(data, PurePath(name).suffix.lower(), overrides, limits), check, limits)


def _read(
    source: str | bytes, suffix: str, overrides: Overrides, limits: Limits
) -> Iterator[Found]:
    yield Layout(is_export=limits is FOR_EXPORTS)
    limits.check_size(len(source.encode(errors="replace") if isinstance(source, str) else source))
    if isinstance(source, str):
        yield from _read_text(source, suffix, overrides, limits)
    elif source.startswith(ZIP):
        yield from read_workbook(source, overrides, limits)
    elif source.startswith(_OTHER_FILES):
        raise _other_kind()
    elif (text := (yield from decode(source, overrides.encoding))) is not None:
        found = _read_text(text, suffix, overrides, limits)
        # An encoding of one byte a letter lacks most letters. No spreadsheet writes "# " or JSON.
        is_lossy = len(text) == len(source) and not text.startswith(("# ", "{"))
        yield from map(unless_letters_are_lost, found) if is_lossy else found


def _other_kind() -> Unreadable:
    message = _("This kind of file cannot be read. Save it as CSV or XLSX, without a password.")
    return Unreadable(message)


def _read_text(source: str, suffix: str, overrides: Overrides, limits: Limits) -> Iterator[Found]:
    # Ctrl-Z ends some files from DOS and Windows tools.
    text = _FENCES_AND_COLOURS.sub("", source.lstrip("\ufeff").rstrip("\x1a\0"))
    if _MARKUP.match(text):
        raise _other_kind()
    if overrides.separator or not looks_like_json(text, suffix):
        limits.check_rows(count_rows(text, limits.most_lines + 1))
    text = yield from repair(text)
    # A byte order mark that had been garbled may have hidden the JSON.
    is_json = not overrides.separator and looks_like_json(text, suffix)
    found = (read_json if is_json else read_plain_text)(text, overrides, limits)
    yield from in_their_packs(found, text) if text.startswith(TEXT_TITLE.strip()) else found


def _gather(steps: Iterable[Found], check: bool, limits: Limits) -> Reading:
    found: list[Found] = []
    try:
        found.extend(steps)
        limits.check_rows(sum(isinstance(one, Entry) for one in found), spare=0)
    except Unreadable as refusal:
        # What was assumed on the way may explain the refusal.
        found = [one for one in found if isinstance(one, Notice | Layout)] + [refusal.problem]
    if all(isinstance(one, Notice | Layout) for one in found):
        found.append(Problem(0, _("There are no words in this list.")))
    sifted = sift((one for one in found if isinstance(one, Entry)), check=check)
    problems = dict.fromkeys(one for one in (*found, *sifted.errors) if isinstance(one, Problem))
    in_order = sorted(problems, key=lambda problem: problem.line)
    layouts = (vars(one) for one in found if isinstance(one, Layout))
    return Reading(
        entries=tuple(sifted.entries),
        errors=tuple(problem for problem in in_order if not isinstance(problem, Notice)),
        repeats=tuple(sifted.repeats),
        notes=tuple(problem for problem in in_order if isinstance(problem, Notice)),
        wordless=tuple(sifted.wordless),
        **{name: value for layout in layouts for name, value in layout.items() if value},
    )
