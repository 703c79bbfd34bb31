"""Rows to entries, whether they came from text, a sheet or JSON arrays.

A table's `fields` say what each column holds. They come from its header, or else from the order.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading import titles
from wordpacks.files.reading.cells import DIFFICULTIES, read_entries, unescape
from wordpacks.files.reading.columns import WORD_FIELDS, find_header, name_columns
from wordpacks.files.reading.limits import HEADER_ROWS
from wordpacks.files.reading.results import (
    Found,
    InputRow,
    Layout,
    Notice,
    Overrides,
    Unreadable,
    skip,
)
from wordpacks.files.reading.typed import CLEAR_SIGN, ask_word_or_pair
from wordpacks.language.text import excerpt, fold
from wordpacks.quality.entries import Entry, Problem

_OTHER_SEPARATOR = regex.compile(r"[;|]|\D,\S")
_PREFIX = regex.compile(r": | [-–—] |, |;")


def read_table(rows: list[InputRow], overrides: Overrides) -> Iterator[Found]:
    rows = [row for row in rows if not titles.is_blank(row)]
    rows = yield from skip(rows, titles.find_comments(rows))
    rows = yield from skip(rows, titles.find_total(rows))
    index = None if overrides.header is False else find_header(rows)
    if index is None and overrides.header and rows:
        index = next((i for i, row in enumerate(rows[:HEADER_ROWS]) if len(row.filled) > 1), 0)
    if index is None:
        yield from _read_without_header(rows, overrides)
        return
    header, body = rows[index], rows[index + 1 :]
    yield Layout(has_header=True)
    yield from titles.explain_above_header(rows[:index], header)
    fields = name_columns(header.cells)
    if overrides.header:
        fields = _filled_in_order(fields, header)
    problems = list(check_columns(header, fields, body))
    yield from problems
    if all(isinstance(problem, Notice) for problem in problems):
        width = max(index for index, cell in enumerate(header.cells) if cell) + 1
        body = yield from skip(body, _find_header_again(header, body))
        yield from read_entries(body, partial(_values_by_header, fields[:width]))


def _filled_in_order(fields: list[str], header: InputRow) -> list[str]:
    """Give unknown columns the meaning that they would have without a header."""
    usual = WORD_FIELDS if any(fields) else (*WORD_FIELDS, "hint")
    missing = (field for field in usual if field not in fields)
    columns = zip(fields, header.cells, strict=True)
    return [field or (name and next(missing, "")) for field, name in columns]


def check_columns(header: InputRow, fields: list[str], body: list[InputRow]) -> Iterator[Problem]:
    """Report the columns that will be left out: as an error, if one may hold a pair's word."""
    for index, (name, field) in enumerate(zip(header.cells, fields, strict=True)):
        if field not in {"", "unused", "third_word"}:
            continue
        text = "".join(row.cells[index] for row in body if index < len(row.cells))
        column = {"name": excerpt(name) or index + 1}
        if text and field == "third_word":
            message = _("The column “%(name)s” holds a third word. Which two are the pair?")
            yield Problem(header.line, message % column)
        elif not field and "word_b" not in fields and any(map(str.isalpha, text)):
            message = _(
                "Does the column “%(name)s” hold the second word? "
                "Name it word_b, hint or pack, or name it notes to leave it out."
            )
            yield Problem(header.line, message % column)
        elif text:
            yield Notice(header.line, _("The column “%(name)s” was left out.") % column)


def _find_header_again(header: InputRow, body: list[InputRow]) -> Iterator[Problem]:
    names = [fold(cell) for cell in header.filled]
    for row in body:
        if fold(row.filled[0]) == names[0] and [fold(cell) for cell in row.filled] == names:
            yield Notice(row.line, _("The header stands here again, and was skipped."))


def _values_by_header(fields: list[str], row: InputRow) -> dict[str, str]:
    if any(row.cells[len(fields) :]):
        message = _(
            "This line has more cells than the header. "
            "Put quotes around any text that holds the separator."
        )
        raise Unreadable(message)
    values = _values(fields, row)
    word = values.get("word_a", "")
    words = CLEAR_SIGN.split(word)
    if "word_b" not in fields and len(words) == 2:
        values["word_a"], values["word_b"] = (part.strip() for part in words)
    elif len(row.cells) == 1 and not row.is_quoted and (words[1:] or _OTHER_SEPARATOR.search(word)):
        raise Unreadable(ask_word_or_pair(word))
    return values


def _values(fields: list[str], row: InputRow) -> dict[str, str]:
    cells = zip(fields, row.cells, strict=False)
    return {field: unescape(cell) for field, cell in cells if field not in {"", "unused"}}


def _read_without_header(rows: list[InputRow], overrides: Overrides) -> Iterator[Found]:
    is_guess = overrides.header is None
    rows = yield from skip(rows, titles.find_headings(rows))
    if is_guess:
        yield Layout(has_header=titles.starts_with_word_header(rows))
        rows = yield from skip(rows, titles.find_titles(rows))
        rows = yield from skip(rows, titles.find_unknown_header(rows))
    margin = _margin(rows)
    rows = [replace(row, cells=row.cells[margin:]) for row in rows] if margin else rows
    if is_guess and (doubt := _find_categories(rows)):
        yield doubt
        return
    fields = _fields_by_order(rows)
    if not overrides.separator:
        rows = yield from skip(rows, _find_prefixed(rows))
    found = list(read_entries(rows, partial(_values_by_order, fields)))
    yield from found
    if hinted := next((one for one in found if isinstance(one, Entry) and one.hint), None):
        message = _("“%(hint)s” was read as a hint, like the third part of any line.")
        yield Notice(hinted.line, message % {"hint": hinted.hint})


def _fields_by_order(rows: list[InputRow]) -> list[str]:
    """The third column holds hints, unless each of its cells is a difficulty."""
    thirds = [row for row in rows if any(row.cells[2:3])]
    if thirds and all(fold(row.cells[2]) in DIFFICULTIES and not row.names_hint for row in thirds):
        return [*WORD_FIELDS, "difficulty"]
    return [*WORD_FIELDS, "hint", "difficulty"]


def _values_by_order(fields: list[str], row: InputRow) -> dict[str, str]:
    values = _values(fields, row)
    has_fourth_word = values.get("difficulty") and fold(values["difficulty"]) not in DIFFICULTIES
    has_inner_pair = not row.is_quoted and any(map(CLEAR_SIGN.search, row.cells[:2]))
    if any(row.cells[len(fields) :]) or has_fourth_word or (has_inner_pair and row.cells[1:]):
        count = sum(len(CLEAR_SIGN.split(cell)) for cell in row.filled)
        message = _(
            "There are %(count)d words here. Which two are the pair? Write one pair a line."
        )
        raise Unreadable(message % {"count": count})
    return values


def _find_prefixed(rows: list[InputRow]) -> Iterator[Problem]:
    """Refuse "Food: Tea, Coffee" and "Tea/Coffee, hot", unless as rare as film titles would be."""
    prefixed = [
        row
        for row in rows
        if row.cells[1:]
        and not row.is_quoted
        and (_PREFIX.search(row.cells[0]) or ("/" in row.cells[0] and not row.is_pair))
    ]
    message = _(
        "Is all of “%(text)s” the first word? If so, put quotes around it. "
        "Write a pair like this: Tea / Coffee."
    )
    if len(prefixed) * 2 > len(rows):
        for row in prefixed:
            yield Problem(row.line, message % {"text": excerpt(row.cells[0])})


def _margin(rows: list[InputRow]) -> int:
    """How many columns on the left are empty, or only number the rows."""
    margin = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    firsts = (row.cells[margin].rstrip(".)") for row in rows if len(row.filled) > 1)
    numbers = [int(first) for first in firsts if first.isdecimal() and len(first) < 7]
    is_count = any(numbers == list(range(start, start + len(rows))) for start in (0, 1))
    return margin + 1 if is_count and len(rows) > 1 else margin


def _find_categories(rows: list[InputRow]) -> Problem | None:
    """A column in which a few values keep coming back holds categories, not words."""
    rows = [row for row in rows if len(row.cells) > 1 and all(row.cells[:2]) and not row.is_pair]
    distinct = {(fold(row.cells[0]), fold(row.cells[1]), *row.cells[2:3]): row for row in rows}
    for column in (0, 1):
        uses = Counter(cells[column] for cells in distinct)
        others = {cells[:column] + cells[column + 1 :] for cells in distinct}
        repeated = sum(count for count in uses.values() if count > 1)
        if len(distinct) > 2 and repeated >= 0.6 * len(distinct) and len(others) >= 1.5 * len(uses):
            commonest = uses.most_common(1)[0][0]
            row = next(row for cells, row in distinct.items() if cells[column] == commonest)
            message = _(
                "Is “%(text)s” a category or a word? Add a first line that names the columns, "
                "such as “category,word” or “word_a,word_b”."
            )
            return Problem(row.line, message % {"text": excerpt(row.cells[column])})
    return None
