"""Rows to entries, whether they came from text, a sheet or JSON arrays."""

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.bare_lists import read_bare_list
from wordpacks.files.reading.cells import add_entry, unescape
from wordpacks.files.reading.headers import WORD_FIELDS, find_header, name_columns
from wordpacks.files.reading.limits import HEADER_ROWS
from wordpacks.files.reading.results import Harvest, Overrides, Row, Unreadable
from wordpacks.files.reading.titles import skip_preamble, without_comments, without_footer
from wordpacks.files.reading.typed import CLEAR_SIGN, ask_word_or_pair
from wordpacks.language.text import excerpt, fold

_STRAY_SEPARATOR = regex.compile(r"[;|]|\D,\S")


def read_table(rows: list[Row], overrides: Overrides, harvest: Harvest) -> None:
    rows = without_footer(without_comments(rows, harvest), harvest)
    index = None if overrides.header is False else find_header(rows)
    if index is None and overrides.header and rows:
        index = next((i for i, row in enumerate(rows[:HEADER_ROWS]) if len(row.filled) > 1), 0)
    if index is None:
        read_bare_list(rows, overrides, harvest)
        return
    harvest.has_header = True
    header, body = rows[index], rows[index + 1 :]
    skip_preamble(rows[:index], header, harvest)
    fields = name_columns(header.cells)
    if overrides.header:
        _fill_in_order(fields, header)
    if check_columns(header, fields, body, harvest):
        _read_body(header, fields, body, harvest)


def check_columns(header: Row, fields: list[str], body: list[Row], harvest: Harvest) -> bool:
    """Report the columns that will be left out. False if one of them may hold a pair's word."""
    errors = len(harvest.errors)
    for index, (name, field) in enumerate(zip(header.cells, fields, strict=True)):
        if field not in {"", "unused", "third_word"}:
            continue
        texts = [row.cells[index] for row in body if index < len(row.cells) and row.cells[index]]
        column = {"name": excerpt(name) or index + 1}
        if not texts:
            continue
        if field == "third_word":
            message = _("The column “%(name)s” holds a third word. Which two are the pair?")
            harvest.errors.append(header.problem(message % column))
        elif not field and "word_b" not in fields and any(map(_has_letters, texts)):
            message = _(
                "Does the column “%(name)s” hold the second word? "
                "Name it word_b, hint or pack, or name it notes to leave it out."
            )
            harvest.errors.append(header.problem(message % column))
        else:
            harvest.notes.append(header.problem(_("The column “%(name)s” was left out.") % column))
    return len(harvest.errors) == errors


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _read_body(header: Row, fields: list[str], body: list[Row], harvest: Harvest) -> None:
    names = [fold(cell) for cell in header.filled]
    width = max(index for index, cell in enumerate(header.cells) if cell) + 1
    for row in body:
        filled = row.filled
        if fold(filled[0]) == names[0] and [fold(cell) for cell in filled] == names:
            harvest.notes.append(row.problem(_("The header stands here again, and was skipped.")))
        elif any(row.cells[width:]):
            message = _(
                "This line has more cells than the header. "
                "Put quotes around any text that holds the separator."
            )
            harvest.errors.append(row.problem(message))
        else:
            _read_row(row, fields, harvest)


def _read_row(row: Row, fields: list[str], harvest: Harvest) -> None:
    try:
        cells = zip(fields, row.cells, strict=False)
        values = {field: unescape(cell) for field, cell in cells if field not in {"", "unused"}}
    except Unreadable as refusal:
        harvest.errors.append(row.problem(refusal.problem.message))
        return
    word = values.get("word_a", "")
    if "word_b" not in fields and len(words := CLEAR_SIGN.split(word)) == 2:
        values["word_a"], values["word_b"] = (part.strip() for part in words)
    elif len(row.cells) == 1 and not row.is_quoted and _is_unsplit(word):
        harvest.errors.append(ask_word_or_pair(row, word))
        return
    add_entry(row, values, harvest)


def _is_unsplit(word: str) -> bool:
    return bool(_STRAY_SEPARATOR.search(word) or CLEAR_SIGN.search(word))


def _fill_in_order(fields: list[str], header: Row) -> None:
    """Give unknown columns the meaning that they would have without a header."""
    unknown = [index for index, cell in enumerate(header.cells) if cell and not fields[index]]
    missing = [field for field in WORD_FIELDS if field not in fields]
    if not any(fields):
        missing.append("hint")
    for index, field in zip(unknown, missing, strict=False):
        fields[index] = field
