"""Text to numbered lines, without comments and without the numbers or bullets of a list."""

from itertools import islice, pairwise

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.limits import HEADER_ROWS, MAX_LINE_LENGTH, MAX_ROWS, check_row_count
from wordpacks.files.reading.results import Unreadable

Line = tuple[int, str]

COMMENT = regex.compile(r"\s*(?:#+ |#+$|##|//)")
_LINE_ENDS = str.maketrans(dict.fromkeys("\r\x85\u2028\u2029", "\n"))
_FILLED_LINE = regex.compile(r"[^\s,;][^\n]*")
_BULLET = regex.compile(r"^\s*(?:[-*–—+>]\s+(?:\[[ xX]\]\s+)?|[•·▪◦‣●☐\uf0b7]\s*)(?=[\w\"“„«¡¿])")
_NUMBER = regex.compile(r"^\s*[(#]?\d{1,5}(?:\.?[-)]|\.)(?:\s+(?=\S)|(?=\p{Lu}))|^\s*\d{1,5}[、．]")
_BARE_NUMBER = regex.compile(r"^\s*#?(\d{1,5})(?:\s*[-–:.)]\s*|\s+)(?=[\p{L}\"])")
_BOLD = regex.compile(r"\*\*(\w[^*]*)\*\*")
_TUPLE = regex.compile(r"""\s*\((["'].*["'])\),?\s*""")
_TIGHT_BULLET = regex.compile(r"^\s*[-*](?=\p{L})")


def split_lines(text: str) -> list[Line]:
    """The lines that hold more than spaces and commas."""
    text = text.replace("\r\n", "\n").translate(_LINE_ENDS)
    filled = list(islice(_FILLED_LINE.finditer(text), MAX_ROWS + HEADER_ROWS + 1))
    check_row_count(len(filled))
    lines, number, position = [], 1, 0
    for match in filled:
        start = text.rfind("\n", position, match.start()) + 1
        number += text.count("\n", position, start)
        position = start
        if match.end() - start > MAX_LINE_LENGTH:
            raise Unreadable(_("This line is far too long. Write one pair a line."), number)
        lines.append((number, text[start : match.end()]))
    return lines


def without_markers(lines: list[Line]) -> list[Line]:
    """Numbers go only if the list is numbered, so that "1. Mai" and "7 Up" stay whole."""
    texts = [text for _number, text in lines if not COMMENT.match(text)]
    markers = [_BULLET]
    numbered = sum(bool(_NUMBER.match(text)) for text in texts)
    bare = [int(match[1]) for text in texts if (match := _BARE_NUMBER.match(text))]
    counts_up = all(second in (first + 1, 1) for first, second in pairwise(bare))
    if numbered > 1 or numbered * 2 > len(texts):
        markers.append(_NUMBER)
    elif len(bare) > max(1, len(texts) / 2) and bare[0] == 1 and counts_up:
        markers.append(_BARE_NUMBER)
    elif sum(bool(_TIGHT_BULLET.match(text)) for text in texts) > max(1, len(texts) * 2 / 3):
        markers.append(_TIGHT_BULLET)
    lines = [(number, _without_wrapping(text)) for number, text in lines]
    for marker in markers:
        lines = [(number, marker.sub("", text, count=1)) for number, text in lines]
    return lines


def _without_wrapping(text: str) -> str:
    if wrapped := _TUPLE.fullmatch(text):
        return wrapped[1]
    return text if '"' in text else _BOLD.sub(r"\1", text)
