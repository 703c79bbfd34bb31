"""Tells the site's own exports from other files, by their first bytes, and reads a text's packs."""

import zipfile
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO

import regex

from wordpacks.files.reading.cells import read_language
from wordpacks.files.reading.decoding import LINE_END
from wordpacks.files.reading.results import Found
from wordpacks.quality.entries import Entry
from wordpacks.text import tidy

ZIP = b"PK\x03\x04"
# The exports of every release begin with these columns.
FIRST_COLUMNS = (
    *("pack", "language", "word_a", "word_b", "hint", "difficulty", "aliases_a", "aliases_b"),
    *("emoji_a", "emoji_b", "retired", "pack_slug", "pack_icon", "pack_description"),
    *("pack_family_safe", "pack_position"),
)
# A text export has no header. One of several packs, or over the usual limits, begins with this.
TEXT_TITLE = "# Exported from Imposter\n"
# That many bytes are enough to tell a text by.
START_LENGTH = 4096

_HEADER = '"?[,;\t]"?'.join(FIRST_COLUMNS)
_JSON = r'\{\s*"packs": \[\s*\{\s*"name": ".*",\s*"language": ".*",\s*(?:"kind": ".*",\s*)?"slug":'
_START = regex.compile(f'\ufeff?(?:"?{_HEADER}|{_JSON}|{TEXT_TITLE.strip()})')
_PACK_LINE = regex.compile(r"# (.+) \[([a-z-]{2,10})\]\s*")
_CELL_TEXT = regex.compile(r"<t\b[^<>]*>([^<]*)</t>")


def is_export(data: bytes) -> bool:
    if not data.startswith(ZIP):
        return bool(_START.match(data[:START_LENGTH].decode(errors="replace")))
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            for name in {"xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"} & {
                *archive.namelist()
            }:
                with archive.open(name) as file:
                    texts = _CELL_TEXT.findall(file.read(START_LENGTH).decode(errors="replace"))
                if _START.match(",".join(texts)):
                    return True
    # A damaged archive raises any error. Reading it as a workbook says so.
    except Exception:  # noqa: BLE001
        return False
    return False


def in_their_packs(found: Iterable[Found], text: str) -> Iterator[Found]:
    """Below a text export's title, a line such as "# Food [en]" begins each pack."""
    lines = enumerate(LINE_END.split(text), start=1)
    packs = {number: named for number, line in lines if (named := _PACK_LINE.fullmatch(line))}
    starts = list(packs)
    for one in found:
        if isinstance(one, Entry) and (index := bisect(starts, one.line)):
            name, language = packs[starts[index - 1]].groups()
            yield replace(one, pack=tidy(name), language=read_language(language))
        else:
            yield one
