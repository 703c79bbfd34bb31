"""Rows without a header: a word, its partner, a hint and a difficulty, in that order."""

from collections import Counter

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.cells import DIFFICULTIES, add_entry, unescape
from wordpacks.files.reading.results import Harvest, Overrides, Row, Unreadable
from wordpacks.files.reading.titles import without_headings, without_titles, without_unknown_header
from wordpacks.files.reading.typed import CLEAR_SIGN
from wordpacks.language.text import excerpt, fold
from wordpacks.quality.entries import Problem

_FIELDS = ("word_a", "word_b", "hint", "difficulty")
_PREFIX = regex.compile(r": | [-–—] |, |;")


def read_bare_list(rows: list[Row], overrides: Overrides, harvest: Harvest) -> None:
    is_guess = overrides.header is None
    rows = without_headings(rows, harvest)
    if is_guess:
        rows = without_unknown_header(without_titles(rows, harvest), harvest)
    _drop_margin(rows)
    if is_guess and (doubt := _find_categories(rows)):
        harvest.errors.append(doubt)
        return
    fields = (*_FIELDS[:2], "difficulty") if _is_graded(rows) else _FIELDS
    count = len(harvest.entries)
    for row in rows if overrides.separator else _without_prefixed(rows, harvest):
        try:
            add_entry(row, _values(row, fields), harvest)
        except Unreadable as refusal:
            harvest.errors.append(row.problem(refusal.problem.message))
    if hinted := next((entry for entry in harvest.entries[count:] if entry.hint), None):
        message = _("“%(hint)s” was read as a hint, like the third part of any line.")
        harvest.notes.append(hinted.problem(message % {"hint": hinted.hint}))


def _is_graded(rows: list[Row]) -> bool:
    """Whether every third cell is a difficulty, and so none of them a hint."""
    thirds = [row for row in rows if any(row.cells[2:3])]
    return bool(thirds) and all(
        fold(row.cells[2]) in DIFFICULTIES and not row.names_hint for row in thirds
    )


def _values(row: Row, fields: tuple[str, ...]) -> dict[str, str]:
    values = dict(zip(fields, map(unescape, row.cells), strict=False))
    has_fourth_word = values.get("difficulty") and fold(values["difficulty"]) not in DIFFICULTIES
    has_inner_pair = not row.is_quoted and any(map(CLEAR_SIGN.search, row.cells[:2]))
    if any(row.cells[len(fields) :]) or has_fourth_word or (has_inner_pair and row.cells[1:]):
        count = sum(len(CLEAR_SIGN.split(cell)) for cell in row.filled)
        message = _(
            "There are %(count)d words here. Which two are the pair? Write one pair a line."
        )
        raise Unreadable(message % {"count": count})
    return values


def _without_prefixed(rows: list[Row], harvest: Harvest) -> list[Row]:
    """Refuse "Food: Tea, Coffee" and "Tea/Coffee, hot", unless as rare as film titles would be."""
    prefixed = [
        row
        for row in rows
        if row.cells[1:]
        and not row.is_quoted
        and (_PREFIX.search(row.cells[0]) or ("/" in row.cells[0] and not row.is_pair))
    ]
    if len(prefixed) * 2 <= len(rows):
        return rows
    message = _(
        "Is all of “%(text)s” the first word? If so, put quotes around it. "
        "Write a pair like this: Tea / Coffee."
    )
    harvest.errors += [row.problem(message % {"text": excerpt(row.cells[0])}) for row in prefixed]
    refused = {row.line for row in prefixed}
    return [row for row in rows if row.line not in refused]


def _drop_margin(rows: list[Row]) -> None:
    """Remove empty columns on the left, and one that only numbers the rows."""
    margin = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    numbers = [row.cells[margin].rstrip(".)") for row in rows]
    if len(rows) > 1 and all(n.isdecimal() and len(n) < 7 for n in numbers):
        first = int(numbers[0])
        is_count = first < 2 and list(map(int, numbers)) == list(range(first, first + len(rows)))
        if is_count and all(len(row.filled) > 1 for row in rows):
            margin += 1
    for row in rows:
        del row.cells[:margin]


def _find_categories(rows: list[Row]) -> Problem | None:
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
            return row.problem(message % {"text": excerpt(row.cells[column])})
    return None
