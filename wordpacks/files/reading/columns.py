"""Which field each column holds, and how a header is told from a pair. names.toml has the names."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product, zip_longest
from pathlib import Path
from typing import Any

import regex
from django.conf import settings
from django.conf.locale import LANG_INFO
from django.utils import translation
from django.utils.translation import gettext as _

from wordpacks.files.reading.limits import HEADER_ROWS
from wordpacks.files.reading.results import InputRow, Notice, Overrides
from wordpacks.languages import LANGUAGES
from wordpacks.quality.entries import Problem
from wordpacks.text import excerpt, fold

# Two cells that run "Thing 1", "Thing 2", as headers in any language do.
_NUMBERED = regex.compile(r"(?i)(\D+)(?:1\n\g<1>2|[ _]a\n\g<1>[ _]b)")
# What a row may be numbered with: "7", "7.", "#7", "7.0", "W007".
ROW_NUMBER = regex.compile(r"'?(?:#|\p{L}{1,3}[-_]?(?=0))?([0-9]{1,9})(?:[.)]|[.,]0)?")
WORD_FIELDS = ("word_a", "word_b")
NAMES = tomllib.loads(Path(__file__).with_name("names.toml").read_text("utf-8"))
_SOURCES: list[dict[str, Any]] = [NAMES, *(language.files for language in LANGUAGES.values())]


@dataclass(frozen=True)
class Label:
    field: str
    # Nobody would play with this text: "word_a", "Mot 2", "Spy word".
    is_certain: bool = False
    # Alone, this text is as likely to be a word: "Left", "Real", "2".
    is_everyday: bool = False


@lru_cache(maxsize=1024)
def find_label(text: str) -> Label | None:
    """What a column of this name holds. Case, accents and remarks in brackets do not count."""
    if not 0 < len(text) <= 60:
        return None
    return _LABELS.get(fold(text)) or _LABELS.get(fold(text.partition("(")[0]))


def field_of(name: str) -> str:
    return label.field if (label := find_label(name)) else ""


@cache
def language_codes() -> dict[str, str]:
    """The code for each language's name, in that language and in the site's."""
    known = {code: info for code, info in LANG_INFO.items() if "name" in info}
    codes = {fold(str(info["name_local"])): code for code, info in known.items()}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            codes |= {fold(translation.gettext(str(known[code]["name"]))): code for code in known}
    return codes | {fold(code): code for code, _name in settings.LANGUAGES}


def _folded(words: str) -> list[str]:
    return [fold(word) for word in words.split()]


def _listed(key: str) -> list[str]:
    return [name for source in _SOURCES for name in _folded(source.get(key, ""))]


def _meanings(table: str) -> dict[str, str]:
    lists = (one for source in _SOURCES for one in source.get(table, {}).items())
    return {name: meaning for meaning, names in lists for name in _folded(names)}


def _all_labels() -> dict[str, Label]:
    labels = {}
    nouns, links = _listed("nouns"), ["", *_listed("links")]
    for noun, (side, field) in product(nouns, _meanings("sides").items()):
        labels[noun + side] = labels[side + noun] = Label(field, is_certain=True)
        labels[side] = Label(field, is_everyday=True)
    for noun, link, (role, field) in product(nouns, links, _meanings("roles").items()):
        labels[noun + link + role] = labels[role + link + noun] = Label(field, is_certain=True)
        labels[role] = Label(field)
    for name, kind in _meanings("per_word").items():
        labels[name] = Label(kind)
        for side, number, role in (("a", "1", "civilian"), ("b", "2", "imposter")):
            for owner in (side, number, role, f"word{side}", f"word{number}"):
                labels[name + owner] = labels[owner + name] = Label(f"{kind}_{side}")
    others = dict.fromkeys(nouns, "word") | _meanings("others")
    return labels | {name: Label(field) for name, field in others.items()}


_LABELS = _all_labels()
_PLAYABLE = frozenset(_listed("playable"))
_AMBIGUOUS = frozenset(_listed("ambiguous"))
_CARD_SIDES, KINDS = _meanings("cards"), _meanings("kinds")
DIFFICULTIES, ANSWERS = _meanings("difficulties"), _meanings("answers")


def find_header(rows: Sequence[InputRow]) -> int | None:
    """The index of the row that names the columns, if it names at least two."""
    wide = [index for index, row in enumerate(rows[:HEADER_ROWS]) if len(row.filled) > 1]
    for index in wide:
        if _is_header(rows[index], after_data=index > wide[0]):
            return index
    if len(wide) < 2:
        return None
    first, below = rows[wide[0]], [rows[index] for index in wide[1:]]
    # Above "Left, Right" or "Spanish, Italian", such a row is one more pair of that kind.
    is_card = (
        not first.is_pair and _card_start(first.cells) is not None and not is_all_names(below[0])
    )
    return wide[0] if is_card or _heads_row_numbers(first, below) else None


def _card_start(cells: Sequence[str]) -> int | None:
    """Where a card's two sides are named, after any columns of other known names."""
    for index, cell in enumerate(cells[:4]):
        if card_fields(cells[index:]):
            return index
        if cell and field_of(cell) not in {"unused", "id", "category", "pack", "difficulty"}:
            break
    return None


def is_all_names(row: InputRow) -> bool:
    """Whether a row's words could all name columns, as in "Left, Right" or "Spanish, Italian"."""
    return bool(card_fields(row.filled)) or all(map(find_label, row.filled))


def could_be_words(header: InputRow, body: Sequence[InputRow]) -> bool:
    """Whether a header is just as likely a pair: "Front, Back" or "French, German"."""
    if len(header.filled) != 2 or len(header.cells[0]) < 3 or not body:
        return False
    names = [fold(cell) for cell in header.filled]
    labels = [label for cell in header.filled if (label := find_label(cell))]
    if any(label.is_certain or label.field not in WORD_FIELDS for label in labels):
        return False
    is_ambiguous = _AMBIGUOUS.intersection(names) or language_codes().keys() >= set(names)
    return bool(is_ambiguous) and _case(header.cells[0]) == _case(body[0].filled[0])


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def _heads_row_numbers(row: InputRow, below: Sequence[InputRow]) -> bool:
    """As in "Nr, Animal, Partner", or in the same without a name for the numbers."""
    if field_of(row.cells[0]) not in {"unused", "id"} and row.cells[0]:
        return False
    are_numbered = all(ROW_NUMBER.fullmatch(other.cells[0]) for other in below)
    return are_numbered and not row.is_surely_words and len(row.filled) > 2 - (not row.cells[0])


def card_fields(cells: Sequence[str]) -> list[str]:
    """The fields under "Front, Back" or "Deutsch, Englisch", and none under any other names."""
    two = [fold(cell) for cell in cells[:2]]
    if len(set(two) & language_codes().keys()) == 2:
        return list(WORD_FIELDS)
    fields = [_CARD_SIDES.get(name, "") for name in two]
    return fields if fields[:1] == ["word_a"] and fields[-1] not in {"", "word_a"} else []


def name_columns(cells: Sequence[str]) -> list[str]:
    """The field of each column: "" for an unknown name, "unused" for one that is left out."""
    fields = [field_of(name) for name in cells]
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


def name_header(cells: Sequence[str], overrides: Overrides) -> list[str]:
    """Once a header or a column is declared, unknown names take the headerless order."""
    named, start = name_columns(cells), _card_start(cells)
    card = [] if start is None else card_fields(cells[start:])
    if start is not None and not {"word_b", card[1]} & set(named):
        named[start : start + 2] = card
    # Beside the rows' numbers, two columns of unknown names can only be the pair.
    is_numbered = (not cells[0] or named[0] in {"unused", "id"}) and "word_a" not in named
    is_pair = (
        is_numbered and sum(bool(cell) and not f for f, cell in zip(named, cells, strict=True)) == 2
    )
    if not (overrides.header or overrides.columns or is_pair):
        return named
    order = WORD_FIELDS if any(named) else (*WORD_FIELDS, "hint")
    named = [field if cell else "unused" for field, cell in zip(named, cells, strict=True)]
    return assign(named, overrides.columns, order)


def assign(named: Sequence[str], chosen: Sequence[str], order: Sequence[str]) -> list[str]:
    """Each column's field: the chosen one, else the named one, else the next free one in order."""
    named = ["" if field != "unused" and field in chosen else field for field in named]
    fields = [choice or field for field, choice in zip_longest(named, chosen[: len(named)])]
    free = (field for field in order if field not in fields)
    return [field or next(free, "") for field in fields]


def check_columns(header: InputRow, fields: list[str], texts: list[str]) -> Iterator[Problem]:
    """Report the columns that will be left out: as an error, if one may hold a pair's word."""
    for index, (name, field, text) in enumerate(zip(header.cells, fields, texts, strict=True)):
        column = {"name": excerpt(name) or index + 1}
        if text and field == "third_word":
            message = _("The column “%(name)s” holds a third word. Which two are the pair?")
            yield Problem(header.line, message % column)
        elif not field and "word_b" not in fields and any(map(str.isalpha, text)):
            message = _("Does the column “%(name)s” hold the second word? Say what it holds.")
            yield Problem(header.line, message % column)
        elif text and (field == "unused" or (header.line and not field)):
            yield Notice(header.line, _("The column “%(name)s” was left out.") % column)
        elif text and field and field in fields[:index]:
            message = _("The column “%(name)s” cannot hold the same as an earlier one.")
            yield Problem(header.line, message % column)


def might_be_header(row: InputRow, below: Sequence[InputRow]) -> bool:
    """Whether a first row that is no known header still looks unlike a pair."""
    cells = row.filled
    labels = [label for cell in cells if (label := find_label(cell))]
    is_certain = any(label.is_certain for label in labels)
    if is_certain or row.is_pair:
        return is_certain
    words = (cell for other in below[:HEADER_ROWS] for cell in other.filled[:2])
    are_capitalised = len(below) > 1 and all(w[0].isupper() and not w.isupper() for w in words)
    stands_out = all(map(str.islower, cells)) or (
        all(map(str.isupper, cells)) and max(map(len, cells)) > 4
    )
    return (
        any(label.field in {"word", "hint", "category", "pack"} for label in labels)
        or any(regex.fullmatch(r"\p{Ll}+(?:_[\p{Ll}\d]+)+", cell) for cell in cells)
        or any(_NUMBERED.fullmatch("\n".join(two)) for two in combinations(cells[:6], 2))
        or (stands_out and are_capitalised)
    )


def _is_header(row: InputRow, *, after_data: bool) -> bool:
    labels = [label for cell in row.filled if (label := find_label(cell))]
    fields = {label.field for label in labels}
    if len(labels) < 2 or row.is_surely_words or not {"word_a", "id"} & {*name_columns(row.cells)}:
        return False
    if any(label.is_certain for label in labels):
        return True
    # In the middle of a list, "Civilian, Spy" is a pair like any other.
    describes_words = "word" in fields and fields & {"pack", "category", "hint"}
    if after_data and len(fields) <= 2 and not describes_words:
        return False
    # "Left, Right" is a pair, and so is "Spy, Villager, Roles in a game".
    if all(label.is_everyday for label in labels):
        return [fold(cell) for cell in row.filled] == ["a", "b"]
    are_roles = len(labels) == len(row.filled) and _PLAYABLE.isdisjoint(map(fold, row.filled))
    return are_roles or bool(fields - {*WORD_FIELDS, "unused", "id"})
