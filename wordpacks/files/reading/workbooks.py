"""XLSX workbooks. Each visible sheet is a table."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from itertools import zip_longest
from typing import Any

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.columns import NAMES
from wordpacks.files.reading.escapes import DATE_CELL
from wordpacks.files.reading.limits import (
    FOR_EXPORTS,
    MAX_COLUMNS,
    MAX_SHEETS,
    MAX_UNZIPPED_BYTES,
    MEGABYTE,
    Limits,
)
from wordpacks.files.reading.plain_text import read_plain_text
from wordpacks.files.reading.results import (
    Found,
    InputRow,
    Layout,
    Notice,
    Overrides,
    Question,
    Unreadable,
)
from wordpacks.files.reading.tables import read_table
from wordpacks.files.reading.titles import heading_answers
from wordpacks.quality.entries import Entry, Problem
from wordpacks.text import MAX_WORD_LENGTH, bounded, fold, tidy

_LAST_ROW = 1_048_576
# How a workbook spells a character that XML cannot hold, such as a carriage return.
_ESCAPED = regex.compile(r"_x([0-9A-Fa-f]{4})_")
_ROW_WITH_VALUE = regex.compile(rb"</(?:\w{1,9}:)?(?:v|is)>(?:[^<]*+<(?!/(?:\w{1,9}:)?row>))*+")
# Formatting whole rows or columns leaves millions of these. Each costs openpyxl as much as a word.
# The first group matches where a later cell or row would move up without them, as it has no number.
_EMPTY_CELLS = re.compile(rb"(?:<c\b[^>]*+(?:(?<=/)>|></c>))++(?=(<c(?! r=))?)")
_EMPTY_ROWS = re.compile(rb"(?:<row\b[^>]*+(?:(?<=/)>|></row>))++(?=(<row(?! r=))?)")
_MAX_EMPTY_ELEMENTS = 300_000
# An export unpacks to about ten times its size.
_MAX_EXPORT_RATIO = 100

# The values of each row that has any, by its number.
Sheet = dict[int, list[Any]]


def read_workbook(data: bytes, overrides: Overrides, limits: Limits) -> Iterator[Found]:
    yield Layout(format="xlsx")
    try:
        data, has_formulas = _trim(data, limits)
        sheets, hidden = _load(data, formulas=False)
        formulas = _load(data, formulas=True)[0] if has_formulas else {}
    except Unreadable:
        raise
    # A damaged archive surfaces from zipfile, zlib, the XML parser or openpyxl as any error.
    except Exception as error:
        message = _("This file is damaged, or is not an XLSX workbook. Save it as XLSX or CSV.")
        raise Unreadable(message) from error
    for title in hidden:
        yield Notice(0, _("The hidden sheet “%(name)s” was left out.") % {"name": title})
    parts, tables = {}, []
    for title, values in sheets.items():
        rows, errors = _rows(values, formulas.get(title, {}))
        if rows or errors:
            is_wide = any(len(row.filled) > 1 for row in rows)
            found = (read_table if is_wide else _read_column)(rows, overrides, limits)
            parts[title] = [*errors, *found]
            is_kept = overrides.headings is False and _may_be_words(title, parts[title])
            if is_wide or is_kept or any(map(_shows_a_table, parts[title])):
                tables.append(title)
    # Beside a real table, a sheet of loose lines is a cover page or somebody's notes.
    tables = tables or list(parts)
    for title, part in parts.items():
        if title in tables:
            yield from (_on_sheet(title, one) for one in part) if len(tables) > 1 else part
        elif overrides.headings is None and _may_be_words(title, part):
            message = _("Does the sheet “%(name)s” hold words, or notes to skip?")
            yield Question(0, message % {"name": title}, answers=heading_answers())
        else:
            message = _("The sheet “%(name)s” has no header and no pairs, so it was left out.")
            yield Notice(0, message % {"name": title})


def _trim(data: bytes, limits: Limits) -> tuple[bytes, bool]:
    """Before the slow parse: enforce the limits, drop empty cells, and look for formulas."""
    most = max(MAX_UNZIPPED_BYTES, len(data) * _MAX_EXPORT_RATIO if limits is FOR_EXPORTS else 0)
    trimmed, rows, empty, has_formulas = BytesIO(), 0, 0, False
    with zipfile.ZipFile(BytesIO(data)) as archive, zipfile.ZipFile(trimmed, "w") as copy:
        # zipfile never unpacks more than a member's stated size, so the sum is a true bound.
        if sum(member.file_size for member in archive.infolist()) > most:
            message = _("The workbook unpacks to more than %(limit)d MB. Save it as CSV.")
            raise Unreadable(message % {"limit": most // MEGABYTE})
        for member in archive.infolist():
            with archive.open(member) as file:
                xml = file.read(member.file_size)
            if "worksheets/" in member.filename:
                for pattern in (_EMPTY_CELLS, _EMPTY_ROWS):
                    xml = pattern.sub(lambda run: run[0] if run[1] else b"", xml)
                has_formulas = has_formulas or b"</f>" in xml or b":f>" in xml
                for _row in _ROW_WITH_VALUE.finditer(xml):
                    rows += 1
                    limits.check_rows(rows, spare=MAX_SHEETS)
            empty += xml.count(b"/>")
            if empty > _MAX_EMPTY_ELEMENTS:
                raise Unreadable(_("The workbook has too much formatting. Save it as CSV."))
            copy.writestr(member.filename, xml)
    return trimmed.getvalue(), has_formulas


def _load(data: bytes, *, formulas: bool) -> tuple[dict[str, Sheet], list[str]]:
    """The visible sheets by their titles, and the titles of the hidden ones."""
    # Importing openpyxl takes a quarter of a second, which players' processes need not spend.
    import openpyxl  # noqa: PLC0415

    with warnings.catch_warnings(action="ignore", category=UserWarning):
        workbook = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=not formulas)
        with closing(workbook):
            if len(workbook.worksheets) > MAX_SHEETS:
                message = _("The workbook has more than %(limit)d sheets.")
                raise Unreadable(message % {"limit": MAX_SHEETS})
            sheets = workbook.worksheets
            shown = {s.title: dict(_filled_rows(s)) for s in sheets if s.sheet_state == "visible"}
            return shown, [sheet.title for sheet in sheets if sheet.title not in shown]


def _filled_rows(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    # Some programs state a wrong size for the sheet, so the bounds are given here.
    rows = sheet.iter_rows(max_row=_LAST_ROW, max_col=MAX_COLUMNS, values_only=True)
    for number, row in enumerate(rows, start=1):
        if row.count(None) < len(row):
            last = max(index for index, value in enumerate(row) if value is not None)
            yield number, list(row[: last + 1])


def _rows(values: Sheet, formulas: Sheet) -> tuple[list[InputRow], list[Problem]]:
    rows, errors = [], []
    for number in sorted(values | formulas):
        cells = list(zip_longest(values.get(number, []), formulas.get(number, [])))
        if any(v is None and f is not None and '""' not in str(f) for v, f in cells):
            message = _("A formula has no saved result. Open the workbook and save it again.")
            errors.append(Problem(number, message))
        else:
            texts = [_text(value) for value, _formula in cells]
            rows.append(InputRow(number, texts, is_quoted=len(cells) > 1))
    return rows, errors


def _text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return DATE_CELL
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else bounded(str(value))
    return tidy(_ESCAPED.sub(lambda code: chr(int(code[1], 16)), text))


def _read_column(rows: list[InputRow], overrides: Overrides, limits: Limits) -> Iterator[Found]:
    """A sheet with one column is a list typed into it, or a CSV file opened wrongly."""
    text, line = [], 1
    for row in rows:
        text.append("\n" * (row.line - line) + "".join(row.cells))
        line = row.line
    for found in read_plain_text("".join(text), overrides, limits):
        # The format stays XLSX, which has no separator.
        yield replace(found, format="", separator="") if isinstance(found, Layout) else found


def _shows_a_table(found: Found) -> bool:
    is_pair = isinstance(found, Entry) and bool(found.word_b)
    return is_pair or (isinstance(found, Layout) and found.has_header)


def _may_be_words(title: str, part: list[Found]) -> bool:
    if fold(title) in map(fold, NAMES["covers"].split()):
        return False
    words = [one.word_a for one in part if isinstance(one, Entry)]
    return len(words) > 1 and all(len(word) <= MAX_WORD_LENGTH for word in words)


def _on_sheet(title: str, found: Found) -> Found:
    """Among several sheets, a sheet's name is its pack's, and part of every place."""
    if isinstance(found, Entry):
        found = replace(found, pack=found.pack or tidy(title))
    if isinstance(found, Entry | Problem):
        place = _("sheet “%(name)s”, row %(number)d") % {"name": title, "number": found.line}
        return replace(found, place=place)
    return found
