"""How a cell keeps its text from being taken for a formula, a number or nothing."""

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.results import Unreadable
from wordpacks.text import tidy

# What databases and spreadsheets write in place of nothing.
PLACEHOLDERS = frozenset(["N/A", "n/a", "#N/A", "NA", "NULL", "null", "NaN", "\\N", "-", "–", "—"])
# Stands for a cell that a spreadsheet holds as a date. What was typed into it is lost.
DATE_CELL = "#DATE!"
# A spreadsheet would run the first four as a formula. The rest mean something to this reader.
_SPECIAL_START = regex.compile(r"[-=+@＝＋－＠'‘“„«#]|//|;[; ]*$")
# A spreadsheet would make a number, date or truth value of these, and save that: "007", "9/11".
_CONVERTED = regex.compile(r"(?i)(?![1-9]\d{0,9}$|0$)[$€£]?\d[\d.,:/e%-]*|true|false")
_WRAPPED = regex.compile(r"""="([^"]*)"|'([^']+)'|‘([^‘’]+)’|[“„]([^“”]+)[”“]|«([^«»]+)»""")
_SHEET_ERROR = regex.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!)")


def escape(text: str) -> str:
    """The cell that a spreadsheet shows as text and that `unescape` turns back into `text`."""
    return f"'{text}" if _is_special(text) else text


def is_escaped(cell: str) -> bool:
    return cell.startswith("'") and _is_special(cell[1:])


def unescape(cell: str) -> str:
    if is_escaped(cell):
        return cell[1:]
    if cell in PLACEHOLDERS:
        return ""
    if _SHEET_ERROR.fullmatch(cell):
        message = _("A cell holds the spreadsheet error %(error)s. Type its text again.")
        raise Unreadable(message % {"error": cell})
    if cell == DATE_CELL:
        raise Unreadable(_("A cell holds a date or time. Format it as text and type it again."))
    wrapped = _WRAPPED.fullmatch(cell)
    return tidy("".join(wrapped.groups(""))) if wrapped else cell


def _is_special(text: str) -> bool:
    return text in PLACEHOLDERS or bool(_SPECIAL_START.match(text) or _CONVERTED.fullmatch(text))
