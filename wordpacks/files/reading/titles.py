"""The rows that hold no words: titles, headings, comments, rules and totals."""

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.cells import DATE_CELL
from wordpacks.files.reading.headers import might_be_header
from wordpacks.files.reading.labels import find_label
from wordpacks.files.reading.results import Harvest, Row
from wordpacks.language.text import excerpt
from wordpacks.quality.entries import Problem

_MAX_TITLES = 3
_HEADING = regex.compile(r".*[:：]|\[[^\[\]]+\]|[-=*]{2,9} .+ [-=*]{2,9}")
_RULE = regex.compile(r":?[-=_*+]{3,}:?")
_TOTAL = regex.compile(
    r"(?i)(?:grand |sub)?(?:total(?:es|s)?|sum|summe|gesamt|count|anzahl)\b[\W\d]*"
    r"(?:\d+ (?:rows|pairs|words))?|\(?\d+ (?:rows?|pairs|words|records)\)?"
)


def _skip_title(row: Row, harvest: Harvest) -> None:
    message = _("“%(text)s” was taken for a title, and skipped.")
    harvest.notes.append(row.problem(message % {"text": excerpt(" ".join(row.filled))}))


def without_headings(rows: list[Row], harvest: Harvest) -> list[Row]:
    kept = []
    for row in rows:
        if len(row.filled) == 1 and _HEADING.fullmatch(row.filled[0]) and not row.is_quoted:
            _skip_title(row, harvest)
        else:
            kept.append(row)
    return kept


def without_titles(rows: list[Row], harvest: Harvest) -> list[Row]:
    if not rows:
        return rows
    if len(rows) > 1 and _says_words(rows[0]):
        _skip_title(rows[0], harvest)
        harvest.has_header = True
        return rows[1:]
    count = next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0)
    if count == 0:
        return _without_title_of_single_words(rows, harvest)
    titles, rest = rows[:count], rows[count:]
    if count > min(_MAX_TITLES, len(rest)) or titles[0].is_surely_words:
        return rows
    # Where single words stand among the pairs too, those at the top are no different.
    if any(len(row.filled) == 1 for row in rest):
        return rows
    if rest[0].line - titles[-1].line > 1:
        for row in titles:
            _skip_title(row, harvest)
        return rest
    if len(rest) < 2 or titles[0].is_quoted:
        return rows
    harvest.errors += [_ask_title_or_word(row) for row in titles]
    return rest


def _without_title_of_single_words(rows: list[Row], harvest: Harvest) -> list[Row]:
    """Look for a gap near the top of a list that has no other."""
    gaps = [i for i in range(1, len(rows)) if rows[i].line - rows[i - 1].line > 1]
    if len(gaps) != 1 or gaps[0] > _MAX_TITLES or len(rows[0].filled) > 1 or rows[0].is_quoted:
        return rows
    titles, rest = rows[: gaps[0]], rows[gaps[0] :]
    if _says_words(rest[0]):
        for row in (*titles, rest[0]):
            _skip_title(row, harvest)
        return rest[1:]
    if len(titles) > 1 or len(rest) < 3:
        return rows
    harvest.errors.append(_ask_title_or_word(titles[0]))
    return rest


def _says_words(row: Row) -> bool:
    """Whether a row is the header of a single column."""
    label = find_label(row.filled[0]) if len(row.filled) == 1 and not row.is_surely_words else None
    return label is not None and (label.field == "word" or label.is_certain)


def _ask_title_or_word(row: Row) -> Problem:
    message = _("Is “%(text)s” a title or a word? Delete a title. Put quotes around a word.")
    return row.problem(message % {"text": excerpt(row.filled[0])})


def without_unknown_header(rows: list[Row], harvest: Harvest) -> list[Row]:
    if not rows or not might_be_header(rows[0], rows[1:]):
        return rows
    message = _(
        "Is “%(text)s” a header or a pair? If it is a header, name the columns "
        "word_a, word_b and hint. If it is a pair, move it further down."
    )
    harvest.errors.append(rows[0].problem(message % {"text": excerpt(", ".join(rows[0].filled))}))
    return rows[1:]


def skip_preamble(rows: list[Row], header: Row, harvest: Harvest) -> None:
    for row in rows:
        cells = row.filled
        is_apart = header.line - rows[-1].line > 1
        is_fact = (
            cells[0].endswith(":") or DATE_CELL in cells or regex.search(r"\d", "".join(cells))
        )
        if len(cells) == 1 or is_apart or is_fact:
            _skip_title(row, harvest)
        else:
            message = _("This line stands above the header. Move it below, or delete it.")
            harvest.errors.append(row.problem(message))


def without_comments(rows: list[Row], harvest: Harvest) -> list[Row]:
    kept = []
    for row in rows:
        cells = row.filled
        if not cells or all(_RULE.fullmatch(cell) for cell in cells):
            continue
        first = row.cells[0]
        if first.startswith("# ") and len(cells) == 1:
            continue
        if not regex.match(r"#\p{L}(?!.*[?!]$)", first) or row.is_quoted or find_label(first):
            kept.append(row)
        elif len(cells) == 1:
            harvest.notes.append(row.problem(_("This line starts with #, and was skipped.")))
        else:
            message = _("Is this a comment? If so, put a space after the #. If not, use quotes.")
            harvest.errors.append(row.problem(message))
    return kept


def without_footer(rows: list[Row], harvest: Harvest) -> list[Row]:
    if len(rows) < 2 or rows[-1].is_surely_words:
        return rows
    last, before = rows[-1], rows[-2]
    text = " ".join(last.filled)[:100]
    stands_out = last.line - before.line > 1 or len(before.filled) > 1 or regex.search(r"\d", text)
    if not (stands_out and _TOTAL.fullmatch(text)):
        return rows
    harvest.notes.append(last.problem(_("This line is a total, and was skipped.")))
    return rows[:-1]
