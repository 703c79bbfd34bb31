"""Tells the site's own exports from other files, by their first bytes."""

import zipfile
from io import BytesIO

import regex

ZIP = b"PK\x03\x04"
# The exports of every release begin with these columns.
FIRST_COLUMNS = (
    *("pack", "language", "word_a", "word_b", "hint", "difficulty", "aliases_a", "aliases_b"),
    *("emoji_a", "emoji_b", "retired", "pack_slug", "pack_icon", "pack_description"),
    *("pack_family_safe", "pack_position"),
)
# A text export has no header, so one that is over the usual limits begins with this line.
TEXT_TITLE = "# Exported from Imposter\n"
# That many bytes are enough to tell a text by.
START_LENGTH = 4096

_HEADER = '"?[,;\t]"?'.join(FIRST_COLUMNS)
_JSON = r'\{\s*"packs": \[\s*\{\s*"name": ".*",\s*"language": ".*",\s*(?:"kind": ".*",\s*)?"slug":'
_START = regex.compile(f'\ufeff?(?:"?{_HEADER}|{_JSON}|{TEXT_TITLE.strip()})')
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
