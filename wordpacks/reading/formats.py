"""Tells a list's format from its content, and hands it to the right reader."""

from collections.abc import Callable
from pathlib import PurePath

import regex
from django.utils.translation import gettext as _

from wordpacks.entries import Problem
from wordpacks.reading.decoding import decode, repair
from wordpacks.reading.json_lists import looks_like_json, read_json
from wordpacks.reading.limits import check_row_count, check_size
from wordpacks.reading.results import Draft, Overrides, Reading, Unreadable
from wordpacks.reading.separators import split_text
from wordpacks.reading.tables import read_table
from wordpacks.reading.workbooks import read_workbook

_NO_OVERRIDES = Overrides()
_ZIP = b"PK\x03\x04"
# Old or encrypted Office files, PDF, RTF, gzip, PNG and JPEG.
_OTHER_FORMATS = (
    b"\xd0\xcf\x11\xe0",
    b"%PDF-",
    b"{\\rtf",
    b"\x1f\x8b",
    b"\x89PNG",
    b"\xff\xd8\xff",
)
# A Markdown code fence around the list, and a terminal's colour codes.
_DECORATION = regex.compile(r"(?m)^```\w{0,20}(?= *\r?$)|\x1b\[[\d;]{0,20}m")
_MARKUP = regex.compile(r"\s*<(?:!doctype|\?xml|html|table)\b", regex.IGNORECASE)


def read_text(text: str, overrides: Overrides = _NO_OVERRIDES) -> Reading:
    """Read pasted or typed text."""

    def read(draft: Draft) -> None:
        check_size(len(text.encode(errors="replace")))
        _read_text(text, "", overrides, draft)

    return _run(read)


def read_file(data: bytes, name: str = "", overrides: Overrides = _NO_OVERRIDES) -> Reading:
    """Read a file's bytes. Its name matters only where the content leaves a doubt."""

    def read(draft: Draft) -> None:
        check_size(len(data))
        if data.startswith(_ZIP):
            read_workbook(data, overrides, draft)
        elif data.startswith(_OTHER_FORMATS):
            raise _other_format()
        else:
            text = decode(data, overrides.encoding, draft)
            _read_text(text, PurePath(name).suffix.lower(), overrides, draft)

    return _run(read)


def _run(read: Callable[[Draft], None]) -> Reading:
    draft = Draft()
    try:
        read(draft)
        check_row_count(len(draft.entries), spare=0)
    except Unreadable as refusal:
        draft.entries, draft.empty_packs, draft.errors = [], [], [refusal.problem]
    if not (draft.entries or draft.empty_packs or draft.errors):
        draft.errors.append(Problem(0, _("There are no words in this list.")))
    return draft.finish()


def _read_text(text: str, suffix: str, overrides: Overrides, draft: Draft) -> None:
    # Ctrl-Z ends some files from DOS and Windows tools.
    text = repair(text.lstrip("\ufeff").rstrip("\x1a\0"), draft)
    text = _DECORATION.sub("", text)
    if _MARKUP.match(text):
        raise _other_format()
    if not overrides.separator and looks_like_json(text, suffix):
        read_json(text, overrides, draft)
    else:
        read_table(split_text(text, overrides, draft), overrides, draft)


def _other_format() -> Unreadable:
    return Unreadable(
        _("This kind of file cannot be read. Save it as CSV or XLSX, without a password.")
    )
