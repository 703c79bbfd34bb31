"""How a value is written in a cell, and how a row's values become an entry."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import regex
from django.conf import settings
from django.utils.translation import gettext as _

from wordpacks.files.reading.results import Harvest, Row, Unreadable
from wordpacks.language.text import excerpt, fold, tidy
from wordpacks.quality.entries import Entry, PackDetails

# What databases and spreadsheets write in place of nothing.
_PLACEHOLDERS = frozenset(["N/A", "n/a", "#N/A", "NA", "NULL", "null", "NaN", "\\N", "-", "–", "—"])
# A spreadsheet would run the first four as a formula. The rest mean something to this reader.
_SPECIAL_STARTS = (*"=+-@＝＋－＠'‘“„«#", "//")
_WRAPPED = regex.compile(r"""="([^"]*)"|'([^']+)'|‘([^‘’]+)’|[“„]([^“”]+)[”“]|«([^«»]+)»""")
_SHEET_ERROR = regex.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!)")
_ALIAS = regex.compile(r"(?:\\[\\|]|[^|])+")
_MAX_POSITION = 32_767
# Stands for a cell that a spreadsheet holds as a date. What was typed into it is lost.
DATE_CELL = "#DATE!"

T = TypeVar("T")


def _meanings(spellings: Mapping[T, str]) -> dict[str, T]:
    return {fold(word): value for value, words in spellings.items() for word in words.split()}


DIFFICULTIES = _meanings(
    {
        "easy": "easy 1 fácil facile leicht einfach",
        "medium": "medium 2 normal moderate media medio moyen moyenne mittel",
        "hard": "hard 3 difficult difícil difficile schwer schwierig",
    }
)
_ANSWERS = _meanings(
    {
        True: "yes y true 1 x sí verdadero oui vrai ja wahr",
        False: "no n false 0 falso non faux nein falsch",
    }
)
_LANGUAGES = _meanings(
    {
        "en": "English inglés anglais Englisch",
        "es": "Spanish español espagnol Spanisch",
        "fr": "French francés français Französisch",
        "de": "German alemán allemand Deutsch",
    }
)


def escape(text: str) -> str:
    """The cell that a spreadsheet shows as text and that `unescape` turns back into `text`."""
    return f"'{text}" if _is_special(text) else text


def unescape(cell: str) -> str:
    if cell.startswith("'") and _is_special(cell[1:]):
        return cell[1:]
    if cell in _PLACEHOLDERS:
        return ""
    if _SHEET_ERROR.fullmatch(cell):
        message = _("A cell holds the spreadsheet error %(error)s. Type its text again.")
        raise Unreadable(message % {"error": cell})
    if cell == DATE_CELL:
        raise Unreadable(_("A cell holds a date or time. Format it as text and type it again."))
    wrapped = _WRAPPED.fullmatch(cell)
    return tidy("".join(wrapped.groups(""))) if wrapped else cell


def reads_as_itself(cell: str) -> bool:
    try:
        return unescape(cell) == cell
    except Unreadable:
        return False


def _is_special(text: str) -> bool:
    return text.startswith(_SPECIAL_STARTS) or text in _PLACEHOLDERS


def split_aliases(text: str) -> tuple[str, ...]:
    """Aliases stand between bars. Where there is no bar, commas or semicolons will do."""
    if "|" in text:
        parts = [regex.sub(r"\\([\\|])", r"\1", part) for part in _ALIAS.findall(text)]
    else:
        parts = text.replace(";", ",").split(",")
    return tuple(dict.fromkeys(filter(None, map(tidy, parts))))


def join_aliases(aliases: Iterable[str]) -> str:
    aliases = tuple(aliases)
    if len(aliases) == 1 and split_aliases(aliases[0]) == aliases:
        return aliases[0]
    text = "|".join(regex.sub(r"[\\|]", r"\\\g<0>", alias) for alias in aliases)
    return f"{text}|" if len(aliases) == 1 else text


def add_entry(row: Row, values: Mapping[str, str], harvest: Harvest) -> None:
    """Add the entry that a row's tidy values describe, or the reason why there is none."""
    try:
        harvest.add(read_entry(row, values))
    except Unreadable as refusal:
        harvest.errors.append(row.problem(refusal.problem.message))


def read_language(text: str) -> str:
    """The code for "fr", "fr-CA", "French" or "Français"."""
    codes = [code for code, _name in settings.LANGUAGES]
    code = _LANGUAGES.get(fold(text)) or text.lower().replace("_", "-").partition("-")[0]
    if code not in codes:
        raise _not_one_of(text, codes)
    return code


def read_entry(row: Row, values: Mapping[str, str]) -> Entry:
    for text in values.values():
        if "\ufffd" in text:
            message = _("“%(text)s” has lost a letter. Type it again.")
            raise Unreadable(message % {"text": excerpt(text)})
    value = {field: text for field, text in values.items() if text}.get
    return Entry(
        word_a=value("word_a", ""),
        word_b=value("word_b", ""),
        hint=value("hint", ""),
        aliases_a=split_aliases(value("aliases_a", "")),
        aliases_b=split_aliases(value("aliases_b", "")),
        emoji_a=value("emoji_a", ""),
        emoji_b=value("emoji_b", ""),
        difficulty=_difficulty(value("difficulty", "")),
        is_retired=bool(_answer(value("retired", ""))),
        pack=value("pack") or value("category", ""),
        language=read_language(values["language"]) if value("language") else "",
        details=PackDetails(
            slug=value("pack_slug", ""),
            icon=value("pack_icon", ""),
            description=value("pack_description", ""),
            family_safe=_answer(value("pack_family_safe", "")),
            position=_position(value("pack_position", "")),
        ),
        line=row.line,
        place=row.place,
    )


def _difficulty(text: str) -> str:
    if text and fold(text) not in DIFFICULTIES:
        raise _not_one_of(text, ["easy", "medium", "hard"])
    return text and DIFFICULTIES[fold(text)]


def _answer(text: str) -> bool | None:
    if text and fold(text) not in _ANSWERS:
        raise _not_one_of(text, ["yes", "no"])
    return _ANSWERS[fold(text)] if text else None


def _position(text: str) -> int | None:
    if not text:
        return None
    number = regex.fullmatch(r"([0-9]{1,5})(?:[.,]0+)?", text)
    if not number or int(number[1]) > _MAX_POSITION:
        raise _not_one_of(text, [f"0–{_MAX_POSITION}"])
    return int(number[1])


def _not_one_of(text: str, choices: list[str]) -> Unreadable:
    message = _("“%(text)s” is not understood here. Use one of these: %(choices)s.")
    return Unreadable(message % {"text": excerpt(text), "choices": ", ".join(choices)})
