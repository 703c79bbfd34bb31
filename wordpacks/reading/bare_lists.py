"""Rows without a header: a word, its partner, a hint and a difficulty, in that order."""

from collections import Counter

from django.utils.translation import gettext as _

from wordpacks.checks import excerpt
from wordpacks.entries import Problem
from wordpacks.reading.cells import DIFFICULTIES, add_entry, unescape
from wordpacks.reading.headers import might_be_header
from wordpacks.reading.labels import find_label
from wordpacks.reading.results import Draft, Overrides, Row, Unreadable
from wordpacks.reading.typed import CLEAR_SIGN
from wordpacks.text import fold

_FIELDS = ("word_a", "word_b", "hint", "difficulty")
_MAX_TITLES = 3


def read_bare_list(rows: list[Row], overrides: Overrides, draft: Draft) -> None:
    is_guess = overrides.header is None
    rows = _without_headings(rows, draft)
    if is_guess:
        rows = _without_unknown_header(_without_titles(rows, draft), draft)
    _drop_margin(rows)
    if is_guess and (doubt := _find_categories(rows)):
        draft.errors.append(doubt)
        return
    third = {fold(row.cells[2]) for row in rows if len(row.cells) > 2 and row.cells[2]}
    fields = (*_FIELDS[:2], "difficulty") if third and third <= DIFFICULTIES.keys() else _FIELDS
    if third and "hint" in fields:
        draft.notes.append(Problem(0, _("The third part of a line was read as the hint.")))
    for row in rows:
        try:
            add_entry(row, _values(row, fields), draft)
        except Unreadable as refusal:
            draft.errors.append(row.problem(refusal.problem.message))


def skip_title(row: Row, draft: Draft) -> None:
    message = _("“%(text)s” was taken for a title, and skipped.")
    draft.notes.append(row.problem(message % {"text": excerpt(" ".join(row.filled))}))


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


def _without_headings(rows: list[Row], draft: Draft) -> list[Row]:
    kept = []
    for row in rows:
        if len(row.filled) == 1 and row.filled[0].endswith((":", "：")) and not row.is_quoted:
            skip_title(row, draft)
        else:
            kept.append(row)
    return kept


def _without_titles(rows: list[Row], draft: Draft) -> list[Row]:
    if not rows:
        return rows
    if len(rows) > 1 and _says_words(rows[0]):
        skip_title(rows[0], draft)
        draft.has_header = True
        return rows[1:]
    count = next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0)
    if count == 0:
        return _without_title_of_single_words(rows, draft)
    titles, rest = rows[:count], rows[count:]
    # Where single words stand among the pairs too, those at the top are no different.
    if count > min(_MAX_TITLES, len(rest)) or any(len(row.filled) == 1 for row in rest):
        return rows
    if rest[0].line - titles[-1].line > 1:
        for row in titles:
            skip_title(row, draft)
        return rest
    if len(rest) < 2 or titles[0].is_quoted:
        return rows
    draft.errors += [_ask_title_or_word(row) for row in titles]
    return rest


def _without_title_of_single_words(rows: list[Row], draft: Draft) -> list[Row]:
    """Look for a gap near the top of a list that has no other."""
    gaps = [i for i in range(1, len(rows)) if rows[i].line - rows[i - 1].line > 1]
    if len(gaps) != 1 or gaps[0] > _MAX_TITLES or len(rows[0].filled) > 1 or rows[0].is_quoted:
        return rows
    titles, rest = rows[: gaps[0]], rows[gaps[0] :]
    if _says_words(rest[0]):
        for row in (*titles, rest[0]):
            skip_title(row, draft)
        return rest[1:]
    if len(titles) > 1 or len(rest) < 3:
        return rows
    draft.errors.append(_ask_title_or_word(titles[0]))
    return rest


def _says_words(row: Row) -> bool:
    """Whether a row is the header of a single column."""
    label = find_label(row.filled[0]) if len(row.filled) == 1 else None
    return label is not None and (label.field == "word" or label.is_certain)


def _ask_title_or_word(row: Row) -> Problem:
    message = _("Is “%(text)s” a title or a word? Delete a title. Put quotes around a word.")
    return row.problem(message % {"text": excerpt(row.filled[0])})


def _without_unknown_header(rows: list[Row], draft: Draft) -> list[Row]:
    if not rows or not might_be_header(rows[0], rows[1:]):
        return rows
    message = _(
        "Is “%(text)s” a header or a pair? If it is a header, name the columns "
        "word_a, word_b and hint. If it is a pair, move it further down."
    )
    draft.errors.append(rows[0].problem(message % {"text": excerpt(", ".join(rows[0].filled))}))
    return rows[1:]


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
