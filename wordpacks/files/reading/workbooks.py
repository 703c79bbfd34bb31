"""XLSX workbooks. Each visible sheet is a table."""

import datetime
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from typing import Any

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading import limits
from wordpacks.files.reading.cells import DATE_CELL
from wordpacks.files.reading.results import Harvest, Overrides, Row, Unreadable
from wordpacks.files.reading.separators import split_text
from wordpacks.files.reading.tables import read_table
from wordpacks.language.text import tidy
from wordpacks.quality.entries import Problem

_LAST_ROW = 1_048_576
# How a workbook spells a character that XML cannot hold, such as a carriage return.
_ESCAPED = regex.compile(r"_x([0-9A-Fa-f]{4})_")
_ROW_WITH_VALUE = regex.compile(rb"</(?:\w{1,9}:)?(?:v|is)>(?:[^<]*+<(?!/(?:\w{1,9}:)?row>))*+")

Sheet = tuple[str, list[tuple[int, list[Any]]]]


def read_workbook(data: bytes, overrides: Overrides, harvest: Harvest) -> None:
    harvest.format = "xlsx"
    try:
        has_formulas = _inspect(data)
        sheets = list(_load(data, harvest, formulas=False))
        formulas = dict(_load(data, Harvest(), formulas=True)) if has_formulas else {}
    except Unreadable:
        raise
    # A damaged archive surfaces from zipfile, zlib, the XML parser or openpyxl as any error.
    except Exception as error:
        message = _("This file is damaged, or is not an XLSX workbook. Save it as XLSX or CSV.")
        raise Unreadable(message) from error
    parts, tables = {}, {}
    for title, values in sheets:
        part = Harvest()
        rows = _rows(values, formulas.get(title, []), part)
        if rows or part.errors:
            is_wide = any(len(row.filled) > 1 for row in rows)
            read_table(rows if is_wide else _split_column(rows, overrides, part), overrides, part)
            parts[title] = part
            if is_wide or part.has_header or any(entry.word_b for entry in part.entries):
                tables[title] = part
    # Beside a real table, a sheet of loose lines is a cover page or somebody's notes.
    tables = tables or parts
    for title, part in parts.items():
        if title in tables:
            _merge(part, harvest, title if len(tables) > 1 else "")
        else:
            message = _("The sheet “%(name)s” has no header and no pairs, so it was left out.")
            harvest.notes.append(Problem(0, message % {"name": title}))


def _inspect(data: bytes) -> bool:
    """Enforce the limits before the slow parse, and tell whether there are formulas."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        # zipfile never unpacks more than a member's stated size, so the sum is a true bound.
        if sum(member.file_size for member in archive.infolist()) > limits.MAX_UNZIPPED_BYTES:
            message = _("The workbook unpacks to more than %(limit)d MB. Save it as CSV.")
            raise Unreadable(message % {"limit": limits.MAX_UNZIPPED_BYTES // limits.MEGABYTE})
        rows, has_formulas = 0, False
        for member in archive.infolist():
            if "worksheets/" in member.filename:
                with archive.open(member) as file:
                    xml = file.read(member.file_size)
                has_formulas = has_formulas or b"</f>" in xml or b":f>" in xml
                for _row in _ROW_WITH_VALUE.finditer(xml):
                    rows += 1
                    limits.check_row_count(rows, spare=limits.MAX_SHEETS)
    return has_formulas


def _load(data: bytes, harvest: Harvest, *, formulas: bool) -> Iterator[Sheet]:
    # Importing openpyxl takes a quarter of a second, which players' processes need not spend.
    import openpyxl  # noqa: PLC0415

    with warnings.catch_warnings(action="ignore", category=UserWarning):
        workbook = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=not formulas)
        with closing(workbook):
            if len(workbook.worksheets) > limits.MAX_SHEETS:
                message = _("The workbook has more than %(limit)d sheets.")
                raise Unreadable(message % {"limit": limits.MAX_SHEETS})
            for sheet in workbook.worksheets:
                if sheet.sheet_state == "visible":
                    yield sheet.title, list(_filled_rows(sheet))
                else:
                    message = _("The hidden sheet “%(name)s” was left out.")
                    harvest.notes.append(Problem(0, message % {"name": sheet.title}))


def _filled_rows(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    # Some programs state a wrong size for the sheet, so the bounds are given here.
    rows = sheet.iter_rows(max_row=_LAST_ROW, max_col=limits.MAX_COLUMNS, values_only=True)
    count = 0
    for number, row in enumerate(rows, start=1):
        if row.count(None) < len(row):
            count += 1
            limits.check_row_count(count)
            last = max(index for index, value in enumerate(row) if value is not None)
            yield number, list(row[: last + 1])


def _rows(
    values: list[tuple[int, list[Any]]], formulas: list[tuple[int, list[Any]]], harvest: Harvest
) -> list[Row]:
    by_number = dict(values)
    for number, cells in formulas:
        results = by_number.setdefault(number, [])
        results += [None] * (len(cells) - len(results))
        for index, cell in enumerate(cells):
            if results[index] is None and cell is not None and '""' not in str(cell):
                message = _("A formula has no saved result. Open the workbook and save it again.")
                harvest.errors.append(Problem(number, message))
    broken = {problem.line for problem in harvest.errors}
    return [
        Row(number, [_text(value) for value in cells], is_quoted=len(cells) > 1)
        for number, cells in sorted(by_number.items())
        if number not in broken
    ]


def _text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return DATE_CELL
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if value is None:
        return ""
    return tidy(_ESCAPED.sub(lambda code: chr(int(code[1], 16)), str(value)))


def _split_column(rows: list[Row], overrides: Overrides, harvest: Harvest) -> list[Row]:
    """A sheet with one column is a list typed into it, or a CSV file opened wrongly."""
    text, line = [], 1
    for row in rows:
        text.append("\n" * (row.line - line) + "".join(row.cells))
        line = row.line
    return split_text("".join(text), overrides, harvest)


def _merge(part: Harvest, harvest: Harvest, sheet: str) -> None:
    """Among several sheets, a sheet's name is its pack's, and part of every place."""

    def place(line: int) -> str:
        if not (sheet and line):
            return ""
        return _("sheet “%(name)s”, row %(number)d") % {"name": sheet, "number": line}

    harvest.has_header = harvest.has_header or part.has_header
    harvest.entries += [
        replace(entry, pack=entry.pack or tidy(sheet), place=place(entry.line)) if sheet else entry
        for entry in part.entries
    ]
    harvest.empty_packs += part.empty_packs
    harvest.errors += [replace(problem, place=place(problem.line)) for problem in part.errors]
    harvest.notes += [replace(problem, place=place(problem.line)) for problem in part.notes]
