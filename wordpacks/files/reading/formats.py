"""Tells a list's format from its content, and hands it to the right reader."""

from collections.abc import Callable
from pathlib import PurePath

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.decoding import decode, repair
from wordpacks.files.reading.json_lists import looks_like_json, read_json
from wordpacks.files.reading.limits import check_row_count, check_size
from wordpacks.files.reading.results import Harvest, Overrides, Reading, Unreadable
from wordpacks.files.reading.separators import split_text
from wordpacks.files.reading.tables import read_table
from wordpacks.files.reading.workbooks import read_workbook
from wordpacks.quality.entries import Problem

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

    def read(harvest: Harvest) -> None:
        check_size(len(text.encode(errors="replace")))
        _read_text(text, "", overrides, harvest)

    return _run(read)


def read_file(data: bytes, name: str = "", overrides: Overrides = _NO_OVERRIDES) -> Reading:
    """Read a file's bytes. Its name matters only where the content leaves a doubt."""

    def read(harvest: Harvest) -> None:
        check_size(len(data))
        if data.startswith(_ZIP):
            read_workbook(data, overrides, harvest)
        elif data.startswith(_OTHER_FORMATS):
            raise _other_format()
        else:
            decoded = decode(data, overrides.encoding)
            harvest.encoding = decoded.encoding
            harvest.notes += decoded.notes
            _read_text(decoded.text, PurePath(name).suffix.lower(), overrides, harvest)

    return _run(read)


def _run(read: Callable[[Harvest], None]) -> Reading:
    harvest = Harvest()
    try:
        read(harvest)
        check_row_count(len(harvest.entries), spare=0)
    except Unreadable as refusal:
        harvest.entries, harvest.empty_packs, harvest.errors = [], [], [refusal.problem]
    if not (harvest.entries or harvest.empty_packs or harvest.errors):
        harvest.errors.append(Problem(0, _("There are no words in this list.")))
    return harvest.finish()


def _read_text(text: str, suffix: str, overrides: Overrides, harvest: Harvest) -> None:
    # Ctrl-Z ends some files from DOS and Windows tools.
    repaired = repair(text.lstrip("\ufeff").rstrip("\x1a\0"))
    harvest.notes += repaired.notes
    text = _DECORATION.sub("", repaired.text)
    if _MARKUP.match(text):
        raise _other_format()
    if not overrides.separator and looks_like_json(text, suffix):
        read_json(text, overrides, harvest)
    else:
        read_table(split_text(text, overrides, harvest), overrides, harvest)


def _other_format() -> Unreadable:
    return Unreadable(
        _("This kind of file cannot be read. Save it as CSV or XLSX, without a password.")
    )
