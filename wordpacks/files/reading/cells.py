"""How a value is written in a cell, and how a row's values become an entry."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import regex
from django.conf import settings
from django.utils.translation import gettext as _

from wordpacks.files.reading.results import EmptyPack, Found, InputRow, Unreadable
from wordpacks.language.text import excerpt, fold, tidy
from wordpacks.quality.checks import find_errors
from wordpacks.quality.entries import Entry, PackDetails, Problem, split_aliases

# What databases and spreadsheets write in place of nothing.
_PLACEHOLDERS = frozenset(["N/A", "n/a", "#N/A", "NA", "NULL", "null", "NaN", "\\N", "-", "–", "—"])
# A spreadsheet would run the first four as a formula. The rest mean something to this reader.
_SPECIAL_STARTS = (*"=+-@＝＋－＠'‘“„«#", "//")
_WRAPPED = regex.compile(r"""="([^"]*)"|'([^']+)'|‘([^‘’]+)’|[“„]([^“”]+)[”“]|«([^«»]+)»""")
_SHEET_ERROR = regex.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!)")
_TRUTH = {"yes": True, "no": False}
_MAX_POSITION = 32_767
# Stands for a cell that a spreadsheet holds as a date. What was typed into it is lost.
DATE_CELL = "#DATE!"


def _meanings(**spellings: str) -> dict[str, str]:
    return {fold(word): value for value, words in spellings.items() for word in words.split()}


DIFFICULTIES = _meanings(
    easy="easy 1 fácil facile leicht einfach",
    medium="medium 2 normal moderate media medio moyen moyenne mittel",
    hard="hard 3 difficult difícil difficile schwer schwierig",
)
_ANSWERS = _meanings(
    yes="yes y true 1 x sí verdadero oui vrai ja wahr",
    no="no n false 0 falso non faux nein falsch",
)
_LANGUAGES = _meanings(
    en="English inglés anglais Englisch",
    es="Spanish español espagnol Spanisch",
    fr="French francés français Französisch",
    de="German alemán allemand Deutsch",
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


def _is_special(text: str) -> bool:
    return text.startswith(_SPECIAL_STARTS) or text in _PLACEHOLDERS


def read_entries(
    rows: Iterable[InputRow], values_of: Callable[[InputRow], Mapping[str, str]]
) -> Iterator[Found]:
    """Each row's entry, or why it has none. `values_of` gives a row's tidy text for each field."""
    for row in rows:
        try:
            yield from checked(read_entry(values_of(row), row.line))
        except Unreadable as refusal:
            yield Problem(row.line, refusal.problem.message)


def checked(entry: Entry) -> list[Found]:
    if entry.details.slug and not entry.words:
        return [EmptyPack(entry)]
    return [error.problem for error in find_errors(entry)] or [entry]


def read_entry(values: Mapping[str, str], line: int = 0) -> Entry:
    for text in values.values():
        if "\ufffd" in text:
            message = _("“%(text)s” has lost a letter. Type it again.")
            raise Unreadable(message % {"text": excerpt(text)})
    value = values.get
    return Entry(
        word_a=value("word_a", ""),
        word_b=value("word_b", ""),
        hint=value("hint", ""),
        aliases_a=split_aliases(value("aliases_a", "")),
        aliases_b=split_aliases(value("aliases_b", "")),
        emoji_a=value("emoji_a", ""),
        emoji_b=value("emoji_b", ""),
        difficulty=_choice(value("difficulty", ""), DIFFICULTIES),
        is_retired=_choice(value("retired", ""), _ANSWERS) == "yes",
        pack=value("pack") or value("category", ""),
        language=_language(value("language", "")),
        details=PackDetails(
            slug=value("pack_slug", ""),
            icon=value("pack_icon", ""),
            description=value("pack_description", ""),
            family_safe=_TRUTH.get(_choice(value("pack_family_safe", ""), _ANSWERS)),
            position=_position(value("pack_position", "")),
        ),
        line=line,
    )


def _choice(text: str, meanings: dict[str, str]) -> str:
    if text and fold(text) not in meanings:
        raise _not_one_of(text, dict.fromkeys(meanings.values()))
    return text and meanings[fold(text)]


def _language(text: str) -> str:
    """The code for "fr", "fr-CA", "French" or "Français"."""
    codes = [code for code, _name in settings.LANGUAGES]
    code = _LANGUAGES.get(fold(text)) or text.lower().replace("_", "-").partition("-")[0]
    if text and code not in codes:
        raise _not_one_of(text, codes)
    return text and code


def _position(text: str) -> int | None:
    if not text:
        return None
    number = regex.fullmatch(r"([0-9]{1,5})(?:[.,]0+)?", text)
    if not number or int(number[1]) > _MAX_POSITION:
        raise _not_one_of(text, [f"0–{_MAX_POSITION}"])
    return int(number[1])


def _not_one_of(text: str, choices: Iterable[str]) -> Unreadable:
    message = _("“%(text)s” is not understood here. Use one of these: %(choices)s.")
    return Unreadable(message % {"text": excerpt(text), "choices": ", ".join(choices)})
