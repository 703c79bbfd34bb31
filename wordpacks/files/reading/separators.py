"""Chooses between a table with one separator and a list typed freely, and cuts up the lines."""

import csv
from collections.abc import Iterator

import regex
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from wordpacks.files.reading.headers import find_header
from wordpacks.files.reading.limits import HEADER_ROWS, MAX_COLUMNS
from wordpacks.files.reading.lines import COMMENT, Line, split_lines, without_markers
from wordpacks.files.reading.results import Harvest, Overrides, Row, Unreadable
from wordpacks.files.reading.typed import CLEAR_SIGN, split_typed
from wordpacks.language.text import tidy

SEPARATORS = {
    ",": gettext_lazy("Comma"),
    ";": gettext_lazy("Semicolon"),
    "tab": gettext_lazy("Tab"),
    "|": gettext_lazy("Vertical bar"),
    "/": gettext_lazy("Slash"),
    ":": gettext_lazy("Colon"),
    "-": gettext_lazy("Hyphen"),
    "space": gettext_lazy("Space"),
    "none": gettext_lazy("None: one word a line"),
}
_NAMED = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";", "none": "\0"}
_USUAL = "\t;,|"
_SAMPLE_LINES = 1000
# Excel's way of naming the separator, on a line of its own.
_DECLARATION = regex.compile(r'(?i)"?sep=(.)"?[,;\s]*')
_QUOTED = regex.compile(r'"[^"]*"|“[^“”]*”|«[^«»]*»')


def split_text(text: str, overrides: Overrides, harvest: Harvest) -> list[Row]:
    lines = split_lines(text)
    separator = _NAMED.get(overrides.separator, overrides.separator)
    if lines and (declared := _DECLARATION.fullmatch(lines[0][1])):
        separator, lines = separator or declared[1], lines[1:]
    if len(separator) > 1 or separator in {'"', "\n", "\r"}:
        raise Unreadable(_("The separator must be one character, or tab, space or none."))

    headed = next((sign for sign in separator or _USUAL if _has_header(lines, sign)), "")
    if not headed:
        lines = without_markers(lines)
    chosen = separator or headed or _commonest(lines)
    if not chosen:
        harvest.format = "text"
        return split_typed([line for line in lines if not COMMENT.match(line[1])], harvest)
    harvest.format = "tsv" if chosen == "\t" else "csv"
    harvest.separator = {"\t": "tab", " ": "space", "\0": "none"}.get(chosen, chosen)
    rows = list(_split_table(lines, chosen, harvest))
    return rows if separator or headed else _split_strays(rows, harvest)


def _has_header(lines: list[Line], separator: str) -> bool:
    rows = list(_split_table(lines[: HEADER_ROWS * 5], separator, Harvest()))
    return find_header(rows) is not None


def _commonest(lines: list[Line]) -> str:
    """The separator that most lines hold, unless they are better read as typed pairs."""
    sample = [
        (number, _QUOTED.sub("x", text)) for number, text in lines[:_SAMPLE_LINES]
        if not COMMENT.match(text)
    ]  # fmt: skip
    scores = {}
    for sign in _USUAL:
        holding = [text for _number, text in sample if sign in text.strip(_USUAL + " ")]
        # In prose a comma has a space after it. As a separator it seldom has.
        tight = sum(sign + " " not in text.replace(" " + sign, sign * 2) for text in holding)
        scores[sign] = (len(holding), sign == "\t", sign == "|" and _is_ruled(holding), tight)
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    count = scores[best][0]
    typed = sum(bool(CLEAR_SIGN.search(text)) for _number, text in sample)
    if count * 2 <= len(sample) or (typed >= count and best != "\t"):
        # A spreadsheet pads single words with separators, too.
        padded = (s for s in _USUAL if sample and all(s in text for _number, text in sample))
        return "" if typed else next(padded, "")
    # The CSV parser knows straight quotes only.
    quotes = (quoted for _number, text in lines[:_SAMPLE_LINES] for quoted in _QUOTED.findall(text))
    if any(best in quoted and quoted[0] != '"' for quoted in quotes):
        return ""
    if scores[best] == scores[second]:
        message = _("Both “%(first)s” and “%(second)s” could separate the words. Use only one.")
        line = next(number for number, text in sample if best in text)
        raise Unreadable(message % {"first": best, "second": second}, line)
    return best


def _is_ruled(texts: list[str]) -> bool:
    return all(" | " in text for text in texts)


def _split_table(lines: list[Line], separator: str, harvest: Harvest) -> Iterator[Row]:
    taken: list[Line] = []

    def feed() -> Iterator[str]:
        for line in lines:
            # A comment may hold a stray quote, so the CSV parser must not see it.
            if taken or not _is_comment(line[1], separator):
                taken.append(line)
                yield line[1] + "\n"

    try:
        for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=True):
            number, text = taken[0]
            if len(cells) > MAX_COLUMNS:
                cells[MAX_COLUMNS:] = ["".join(cells[MAX_COLUMNS:])]
            tidied = [cell and tidy(cell) for cell in cells]
            row = Row(number, tidied, is_quoted=text.lstrip().startswith(tuple('"“„«')))
            if _ran_on(cells, separator, taken):
                harvest.errors.append(row.problem(_unclosed()))
            else:
                yield row
            taken.clear()
    except csv.Error:
        harvest.errors.append(Row(taken[0][0], []).problem(_unclosed()))


def _is_comment(text: str, separator: str) -> bool:
    if not COMMENT.match(text):
        return False
    # Some tools write the header as a comment.
    return find_header([Row(0, [cell.strip() for cell in text.split(separator)])]) is None


def _ran_on(cells: list[str], separator: str, taken: list[Line]) -> bool:
    """Whether a quote left open has swallowed the lines after it, or the end of the text."""
    if sum(text.count('"') for _number, text in taken) % 2 and any("\n" in c for c in cells):
        return True
    return any(
        "\n" in cell and regex.search(regex.escape(separator) + r"\S", cell) for cell in cells
    )


def _unclosed() -> str:
    return _("A quote opens here and is not closed on this line.")


def _split_strays(rows: list[Row], harvest: Harvest) -> list[Row]:
    """Read the lines that lack the list's separator as typed ones."""
    strays = [(row.line, row.cells[0]) for row in rows if len(row.cells) == 1 and not row.is_quoted]
    numbers = {number for number, _text in strays}
    kept = [row for row in rows if row.line not in numbers]
    return sorted(kept + split_typed(strays, harvest, pairs=len(kept)), key=lambda row: row.line)
