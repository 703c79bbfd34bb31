"""The items of one JSON list. They are known by their number, as a file may be one line."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from wordpacks.files.reading.cells import add_entry, escape, join_aliases, read_entry
from wordpacks.files.reading.headers import name_columns
from wordpacks.files.reading.labels import find_label
from wordpacks.files.reading.limits import MAX_COLUMNS, MAX_LINE_LENGTH
from wordpacks.files.reading.lines import Line
from wordpacks.files.reading.results import Harvest, Overrides, Row, Unreadable
from wordpacks.files.reading.tables import check_columns, read_table
from wordpacks.files.reading.typed import CLEAR_SIGN, split_typed
from wordpacks.language.text import excerpt, tidy
from wordpacks.quality.entries import Entry, PackDetails

Item = tuple[int, Any]


def read_items(
    items: list[Item], shared: dict[str, str], overrides: Overrides, harvest: Harvest
) -> None:
    """`shared` holds what the objects around the list say of it, such as its pack."""
    part, defaults = Harvest(), read_entry(Row(0, []), shared)
    if not items and defaults.details.slug:
        harvest.add(defaults)
    lines = [(n, text_of(item)) for n, item in items if not isinstance(item, list | dict)]
    rows = _read_texts(lines, part)
    objects = defaultdict(list)
    for number, item in items:
        try:
            if isinstance(item, dict):
                members = _members(item)
                objects[tuple(members)].append(Row(number, list(members.values())))
            elif isinstance(item, list):
                cells = [escape(_one_text(value)) for value in item[:MAX_COLUMNS]]
                rows.append(Row(number, cells, is_quoted=True))
        except Unreadable as refusal:
            part.errors.append(Row(number, []).problem(refusal.problem.message))
    # A list of plain texts has no header or title: a first item "Word" is a word.
    header = overrides.header if len(rows) > len(lines) else False
    read_table(sorted(rows, key=lambda row: row.line), Overrides(header), part)
    for keys, alike in objects.items():
        _read_objects(keys, alike, part)

    harvest.has_header = harvest.has_header or part.has_header
    harvest.empty_packs += part.empty_packs
    harvest.entries += [_with(defaults, e) for e in sorted(part.entries, key=lambda e: e.line)]
    harvest.errors += [replace(problem, place=_place(problem.line)) for problem in part.errors]
    harvest.notes += [replace(problem, place=_place(problem.line)) for problem in part.notes]


def _read_texts(lines: list[Line], harvest: Harvest) -> list[Row]:
    """Texts are typed pairs if most of them look so. Otherwise "AC/DC" is plainly one word."""
    typed = Harvest()
    rows = split_typed(lines, typed)
    if sum(len(row.cells) > 1 for row in rows) * 2 > len(lines):
        harvest.errors += typed.errors
        return [replace(row, is_quoted=True) for row in rows]
    return [
        Row(number, [escape(word.strip()) for word in CLEAR_SIGN.split(text)], is_quoted=True)
        for number, text in lines
    ]


def text_of(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return join_aliases(filter(None, map(tidy, value)))
    if isinstance(value, list | dict):
        raise Unreadable(_("A list or object stands where text should be."))
    return "" if value is None else tidy(str(value)[:MAX_LINE_LENGTH])


def _one_text(value: Any) -> str:
    return text_of({} if isinstance(value, list) else value)


def _members(item: dict[str, Any]) -> dict[str, str]:
    members = {}
    for key, value in list(item.items())[:MAX_COLUMNS]:
        field = label.field if (label := find_label(key)) else "unused"
        if field == "word" and isinstance(value, list) and len(value) == 2:
            members["word_a"], members["word_b"] = map(_one_text, value)
        elif field.startswith("aliases"):
            members[tidy(key)] = text_of(value)
        elif field == "unused" and isinstance(value, list | dict):
            members[tidy(key)] = "…"
        else:
            members[tidy(key)] = _one_text(value)
    return members


def _read_objects(keys: tuple[str, ...], rows: list[Row], harvest: Harvest) -> None:
    """Objects with the same keys are a table whose header is those keys."""
    fields = name_columns(keys)
    if "word_a" not in fields:
        message = _("No key among “%(names)s” names the word. Use word_a, word_b and hint.")
        harvest.errors.append(rows[0].problem(message % {"names": excerpt(", ".join(keys))}))
    elif check_columns(Row(rows[0].line, list(keys)), fields, rows, harvest):
        for row in rows:
            add_entry(row, dict(zip(fields, row.cells, strict=True)), harvest)


def _with(defaults: Entry, entry: Entry) -> Entry:
    return replace(
        entry,
        hint=entry.hint or defaults.hint,
        difficulty=entry.difficulty or defaults.difficulty,
        pack=entry.pack or defaults.pack,
        language=entry.language or defaults.language,
        details=defaults.details if entry.details == PackDetails() else entry.details,
        place=_place(entry.line),
    )


def _place(number: int) -> str:
    return _("item %(number)d") % {"number": number} if number else ""
