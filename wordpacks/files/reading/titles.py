"""Finds the rows that hold no words: titles, headings, comments, rules and totals."""

from collections.abc import Generator, Iterable, Iterator

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.cells import DATE_CELL
from wordpacks.files.reading.columns import card_fields, find_label, might_be_header
from wordpacks.files.reading.results import InputRow, Layout, Notice
from wordpacks.language.text import excerpt
from wordpacks.quality.entries import Problem

_MAX_TITLES = 3
_HEADING = regex.compile(r".*[:：]|\[[^\[\]]+\]|[-=*]{2,9} .+ [-=*]{2,9}")
_RULE = regex.compile(r":?[-=_*+]{3,}:?")
_TIGHT_COMMENT = regex.compile(r"#\p{L}(?!.*[?!]$)")
_TOTAL = regex.compile(
    r"(?i)(?:grand |sub)?(?:total(?:es|s)?|sum|summe|gesamt|count|anzahl)\b[\W\d]*"
    r"(?:\d+ (?:rows|pairs|words))?|\(?\d+ (?:rows?|pairs|words|records)\)?"
)


def skip(rows: list[InputRow], why: Iterable[Problem]) -> Generator[Problem, None, list[InputRow]]:
    """Yield the problems, and return the rows that none of them is about."""
    problems = list(why)
    yield from problems
    skipped = {problem.line for problem in problems}
    return [row for row in rows if row.line not in skipped]


def is_blank(row: InputRow) -> bool:
    """Whether a row is empty, a rule or plainly a comment, and so not worth a note."""
    cells = row.filled
    return all(map(_RULE.fullmatch, cells)) or (len(cells) == 1 and row.cells[0].startswith("# "))


def find_comments(rows: list[InputRow]) -> Iterator[Problem]:
    for row in rows:
        first = row.cells[0]
        if not _TIGHT_COMMENT.match(first) or row.is_quoted or find_label(first):
            continue
        if len(row.filled) == 1:
            yield Notice(row.line, _("This line starts with #, and was skipped."))
        else:
            message = _("Is this a comment? If so, put a space after the #. If not, use quotes.")
            yield Problem(row.line, message)


def find_total(rows: list[InputRow]) -> Iterator[Problem]:
    if len(rows) < 2 or rows[-1].is_surely_words:
        return
    last, before = rows[-1], rows[-2]
    text = " ".join(last.filled)[:100]
    stands_out = last.line - before.line > 1 or len(before.filled) > 1 or regex.search(r"\d", text)
    if stands_out and _TOTAL.fullmatch(text):
        yield Notice(last.line, _("This line is a total, and was skipped."))


def explain_above_header(rows: list[InputRow], header: InputRow) -> Iterator[Problem]:
    for row in rows:
        cells = row.filled
        is_apart = header.line - rows[-1].line > 1
        has_number = DATE_CELL in cells or regex.search(r"\d", "".join(cells))
        if len(cells) == 1 or is_apart or has_number or cells[0].endswith(":"):
            yield _title(row)
        else:
            message = _("This line stands above the header. Move it below, or delete it.")
            yield Problem(row.line, message)


def find_headings(rows: list[InputRow]) -> Iterator[Problem]:
    for row in rows:
        if len(row.filled) == 1 and _HEADING.fullmatch(row.filled[0]) and not row.is_quoted:
            yield _title(row)


def find_titles(rows: list[InputRow]) -> list[Problem]:
    if rows[1:] and is_word_header(rows[0]):
        return [_title(rows[0])]
    count = next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0)
    if count == 0:
        return _find_titles_of_single_words(rows)
    titles, rest = rows[:count], rows[count:]
    # Where single words stand among the pairs too, those at the top are no different.
    is_mixed = any(len(row.filled) == 1 for row in rest)
    if is_mixed or count > min(_MAX_TITLES, len(rest)) or titles[0].is_surely_words:
        return []
    if rest[0].line - titles[-1].line > 1:
        return [_title(row) for row in titles]
    return [] if len(rest) < 2 or titles[0].is_quoted else [_title_or_word(row) for row in titles]


def _find_titles_of_single_words(rows: list[InputRow]) -> list[Problem]:
    """Look for a gap near the top of a list that has no other."""
    gaps = [i for i in range(1, len(rows)) if rows[i].line - rows[i - 1].line > 1]
    if len(gaps) != 1 or gaps[0] > _MAX_TITLES or len(rows[0].filled) > 1 or rows[0].is_quoted:
        return []
    if is_word_header(rows[gaps[0]]):
        return [_title(row) for row in rows[: gaps[0] + 1]]
    return [_title_or_word(rows[0])] if gaps[0] == 1 and len(rows) > 3 else []


def is_word_header(row: InputRow) -> bool:
    """Whether a row is the header of a single column."""
    label = find_label(row.filled[0]) if len(row.filled) == 1 and not row.is_surely_words else None
    return label is not None and (label.field == "word" or label.is_certain)


def explain_header(row: InputRow, fields: list[str]) -> Iterator[Problem | Layout]:
    if not any(label and label.is_certain for label in map(find_label, row.filled)):
        message = _("“%(text)s” was taken for the names of the columns.")
        if "word_a" in fields and "word_b" in fields[: fields.index("word_a")]:
            message += " " + _("By these names, the two words of each line change places.")
        yield from (Layout(doubts_header=True), Notice(row.line, message % _quoted(row)))


def doubt_first_row(row: InputRow, below: list[InputRow]) -> Problem | None:
    """A note if the row is likelier to be a pair than a header, and a question if it is not."""
    if len(row.filled) < 2 or row.is_surely_words:
        return None
    if might_be_header(row, below):
        return Problem(row.line, _("Is “%(text)s” a header or a pair?") % _quoted(row))
    note = Notice(row.line, _("“%(text)s” was read as words, not as a header.") % _quoted(row))
    return note if all(map(find_label, row.filled)) or card_fields(row.cells) else None


def _quoted(row: InputRow) -> dict[str, str]:
    return {"text": excerpt(", ".join(row.filled))}


def _title(row: InputRow) -> Problem:
    return Notice(row.line, _("“%(text)s” was taken for a title, and skipped.") % _quoted(row))


def _title_or_word(row: InputRow) -> Problem:
    message = _("Is “%(text)s” a title or a word? Delete a title. Put quotes around a word.")
    return Problem(row.line, message % _quoted(row))
