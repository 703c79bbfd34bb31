"""Finds a table's header, and works out what each column holds."""

from collections.abc import Sequence
from itertools import combinations

import regex

from wordpacks.files.reading.labels import differ_by_number, find_label
from wordpacks.files.reading.limits import HEADER_ROWS
from wordpacks.files.reading.results import Row
from wordpacks.language.text import fold

WORD_FIELDS = ("word_a", "word_b")


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the row that names the columns, if it names at least two."""
    after_data = False
    for index, row in enumerate(rows[:HEADER_ROWS]):
        # In the middle of a list, "Civilian, Spy" is a pair like any other.
        if _is_header(row) and (not after_data or _is_beyond_doubt(row)):
            return index
        after_data = after_data or len(row.filled) > 1
    return None


def name_columns(names: Sequence[str]) -> list[str]:
    """The field of each column: "" for an unknown name, "unused" for one that is left out."""
    fields = [label.field if (label := find_label(name)) else "" for name in names]
    for index, field in enumerate(fields):
        if field == "word":
            fields[index] = next((f for f in WORD_FIELDS if f not in fields), "third_word")
    for index, field in enumerate(fields):
        if field in {"aliases", "emoji"}:
            # Beside two words, nothing says whose they are.
            fields[index] = "unused" if "word_b" in fields else f"{field}_a"
        elif field and field in fields[:index]:
            fields[index] = "third_word" if field in (*WORD_FIELDS, "third_word") else "unused"
    return fields


def might_be_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a first row that is no known header still looks unlike a pair."""
    cells = row.filled
    labels = [label for cell in cells if (label := find_label(cell))]
    if len(cells) < 2 or row.is_surely_words:
        return False
    is_certain = any(label.is_certain for label in labels)
    if is_certain or row.is_pair:
        return is_certain
    return (
        len(labels) == len(cells)
        or any(label.field in {"word", "hint", "category", "pack"} for label in labels)
        or any(regex.fullmatch(r"\p{Ll}+(?:_[\p{Ll}\d]+)+", cell) for cell in cells)
        or any(differ_by_number(*two) for two in combinations(cells[:6], 2))
        or _differs_in_case(cells, below)
    )


def _is_header(row: Row) -> bool:
    labels = [label for cell in row.filled if (label := find_label(cell))]
    if len(labels) < 2 or row.is_surely_words or "word_a" not in name_columns(row.cells):
        return False
    if [fold(cell) for cell in row.filled] == ["a", "b"]:
        return True
    if any(label.is_certain for label in labels):
        return True
    # "Left, Right" is a pair, and so is "Spy, Villager, Roles in a game".
    if all(label.is_everyday for label in labels):
        return False
    return len(labels) == len(row.filled) or any(
        label.field not in (*WORD_FIELDS, "unused") for label in labels
    )


def _is_beyond_doubt(row: Row) -> bool:
    labels = [label for cell in row.filled if (label := find_label(cell))]
    fields = {label.field for label in labels}
    return (
        any(label.is_certain for label in labels)
        or len(fields) > 2
        or ("word" in fields and bool(fields & {"pack", "category", "hint"}))
    )


def _differs_in_case(cells: list[str], below: Sequence[Row]) -> bool:
    words = [cell for row in below[:HEADER_ROWS] for cell in row.filled[:2]]
    if len(below) < 2 or not all(word[0].isupper() and not word.isupper() for word in words):
        return False
    return all(cell.islower() for cell in cells) or all(
        cell.isupper() and len(cell) > 4 for cell in cells
    )
