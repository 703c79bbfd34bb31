"""Keeps the common swear words and slurs of our four languages out of names, clues and chat.

It knows nothing of the deal, so its refusals reveal nothing. It is a courtesy and no guarantee:
a word that is innocent in one of the languages is left off the model-written list.
"""

import re
from importlib.resources import files

from wordpacks.language.text import tidy, tokens

_DISGUISES = str.maketrans("013457@$", "oieastas")
# Anything longer is refused for its length, whatever it says.
_LONGEST_TEXT = 1000


def _pattern(entry: str) -> str:
    """Any letter may be repeated, and a * at either end stands for the rest of a word."""
    return "".join(r"\w*" if letter == "*" else f"{letter}+" for letter in entry)


def _load() -> re.Pattern[str]:
    lines = (files("rooms.engine") / "rude_words.txt").read_text(encoding="utf-8").splitlines()
    entries = (entry for line in lines if not line.startswith("#") for entry in line.split())
    return re.compile(rf"\b(?:{'|'.join(map(_pattern, entries))})s?\b")


_RUDE = _load()
_SPELLED_OUT = re.compile(r"\b(\w) (?=\w\b)")


def is_rude(text: str) -> bool:
    # As it will be shown: padding and control characters must not hide a word.
    text = tidy(text)[:_LONGEST_TEXT]
    readings = (" ".join(tokens(reading)) for reading in (text, text.translate(_DISGUISES)))
    # Runs are cut to two letters, which keeps the search linear and still tells "ass" from "as".
    readings = (re.sub(r"(\w)\1{2,}", r"\1\1", _SPELLED_OUT.sub(r"\1", one)) for one in readings)
    return any(map(_RUDE.search, readings))
