"""Reads word lists as people save or type them. docs/word-files.md describes the formats.

Bad input never raises. A line with two possible meanings is an error that asks which is meant.
"""

from wordpacks.files.reading.decoding import ENCODINGS
from wordpacks.files.reading.formats import read_file, read_text
from wordpacks.files.reading.limits import MAX_BYTES, MAX_ROWS, Limits
from wordpacks.files.reading.results import Overrides, Question, Reading

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_ROWS",
    "Limits",
    "Overrides",
    "Question",
    "Reading",
    "read_file",
    "read_text",
]
