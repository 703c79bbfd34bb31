"""How a value is written in a cell, and how a row's values become an entry."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import regex
from django.conf import settings
from django.utils.translation import gettext as _

from wordpacks.files.reading.columns import (
    ANSWERS,
    DIFFICULTIES,
    KINDS,
    WORD_FIELDS,
    language_codes,
)
from wordpacks.files.reading.results import Found, InputRow, Notice, Unreadable
from wordpacks.files.reading.typed import CLEAR_SIGN
from wordpacks.language.text import excerpt, fold, tidy
from wordpacks.quality.entries import LIST_FIELDS, Entry, PackDetails, Problem, split_aliases

# What databases and spreadsheets write in place of nothing.
_PLACEHOLDERS = frozenset(["N/A", "n/a", "#N/A", "NA", "NULL", "null", "NaN", "\\N", "-", "–", "—"])
# A spreadsheet would run the first four as a formula. The rest mean something to this reader.
_SPECIAL_START = regex.compile(r"[-=+@＝＋－＠'‘“„«#]|//")
# A spreadsheet would make a number, date or truth value of these, and save that: "007", "9/11".
_CONVERTED = regex.compile(r"(?i)(?![1-9]\d{0,9}$|0$)[$€£]?\d[\d.,:/e%-]*|true|false")
_WRAPPED = regex.compile(r"""="([^"]*)"|'([^']+)'|‘([^‘’]+)’|[“„]([^“”]+)[”“]|«([^«»]+)»""")
_SHEET_ERROR = regex.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!)")
_TRUTH = {"yes": True, "no": False}
_MAX_POSITION = 32_767
# Stands for a cell that a spreadsheet holds as a date. What was typed into it is lost.
DATE_CELL = "#DATE!"


def escape(text: str) -> str:
    """The cell that a spreadsheet shows as text and that `unescape` turns back into `text`."""
    return f"'{text}" if _is_special(text) else text


def unescape(cell: str, field: str = "") -> str:
    if cell.startswith("'") and _is_special(cell[1:]):
        return cell[1:]
    if cell in _PLACEHOLDERS:
        # "null" is German for zero, and "NA" is sodium.
        return cell if field in WORD_FIELDS or (field == "hint" and cell.isalpha()) else ""
    if _SHEET_ERROR.fullmatch(cell):
        message = _("A cell holds the spreadsheet error %(error)s. Type its text again.")
        raise Unreadable(message % {"error": cell})
    if cell == DATE_CELL:
        raise Unreadable(_("A cell holds a date or time. Format it as text and type it again."))
    wrapped = _WRAPPED.fullmatch(cell)
    return tidy("".join(wrapped.groups(""))) if wrapped else cell


def _is_special(text: str) -> bool:
    return text in _PLACEHOLDERS or bool(_SPECIAL_START.match(text) or _CONVERTED.fullmatch(text))


def explain_cells(fields: list[str], rows: list[InputRow]) -> Iterable[Problem]:
    """A note on the first cell of each kind that could have been meant otherwise."""
    notes: dict[str, Problem] = {}
    for row in rows:
        for field, cell in zip(fields, row.cells, strict=False):
            if cell in _PLACEHOLDERS and unescape(cell, field):
                message = _("“%(text)s” was kept as text. Empty any cell that stands for nothing.")
            elif cell in _PLACEHOLDERS and field not in {"", "unused"}:
                message = _("“%(text)s” was taken for an empty cell.")
            elif "," in cell and "aliases" in field and "|" not in cell and split_aliases(cell)[1:]:
                message = _("“%(text)s” was read as several aliases. End it with | to keep one.")
            elif field in WORD_FIELDS and "word_b" in fields and CLEAR_SIGN.search(cell):
                message = "" if row.is_quoted else _("“%(text)s” was read as one word.")
            else:
                continue
            notes.setdefault(message, Notice(row.line, message % {"text": excerpt(cell)}))
    return (note for note in notes.values() if note.message)


def read_entries(
    rows: Iterable[InputRow], values_of: Callable[[InputRow], Mapping[str, str]]
) -> Iterator[Found]:
    """Each row's entry, or why it has none. `values_of` gives a row's tidy text for each field."""
    for row in rows:
        try:
            yield read_entry(values_of(row), row.line)
        except Unreadable as refusal:
            yield Problem(row.line, refusal.problem.message)


def read_entry(values: Mapping[str, str], line: int = 0) -> Entry:
    for text in values.values():
        if "\ufffd" in text:
            message = _("“%(text)s” has lost a letter. Type it again.")
            raise Unreadable(message % {"text": excerpt(text)})
    value = defaultdict(str, values)
    texts: dict[str, Any] = {f: value[f] for f in (*WORD_FIELDS, "hint", "emoji_a", "emoji_b")}
    texts |= {name: split_aliases(value[name]) for name in LIST_FIELDS}
    return Entry(
        **texts,
        difficulty=_choice(value["difficulty"], DIFFICULTIES),
        is_retired=_choice(value["retired"], ANSWERS) == "yes",
        featured=_choice(value["featured"], ANSWERS) == "yes",
        kind=_choice(value["kind"], KINDS),
        pack=value["pack"] or value["category"],
        language=_language(value["language"]),
        details=PackDetails(
            slug=value["pack_slug"],
            icon=value["pack_icon"],
            description=value["pack_description"],
            family_safe=_TRUTH.get(_choice(value["pack_family_safe"], ANSWERS)),
            position=_position(value["pack_position"]),
        ),
        line=line,
        pair_id=value["id"],
        stated=frozenset(values),
    )


def _choice(text: str, meanings: dict[str, str]) -> str:
    if text and fold(text) not in meanings:
        raise _not_one_of(text, dict.fromkeys(meanings.values()))
    return text and meanings[fold(text)]


def _language(text: str) -> str:
    """The site's code for "fr", "fr-CA", "French" or "Français"."""
    codes = [code for code, _name in settings.LANGUAGES]
    code = language_codes().get(fold(text)) or text.lower().replace("_", "-")
    related = [other for other in codes if other.partition("-")[0] == code.partition("-")[0]]
    if text and not related:
        raise _not_one_of(text, codes)
    return text and (code if code in related else min(related, key=len))


def _position(text: str) -> int | None:
    number = regex.fullmatch(r"([0-9]{1,5})(?:[.,]0+)?", text)
    if text and (not number or int(number[1]) > _MAX_POSITION):
        raise _not_one_of(text, [f"0–{_MAX_POSITION}"])
    return int(number[1]) if number else None


def _not_one_of(text: str, choices: Iterable[str]) -> Unreadable:
    message = _("“%(text)s” is not understood here. Use one of these: %(choices)s.")
    return Unreadable(message % {"text": excerpt(text), "choices": ", ".join(choices)})
