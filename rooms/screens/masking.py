"""Keeping a room's code off its stream.

Whatever a stream's templates are given passes through `without_code`, which knows no field by
name. So it covers text that was typed before streaming began, and any field that a board gains.
"""

import re
import unicodedata
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar, cast
from urllib.parse import unquote

from rooms.engine.rules.filtering import HIDDEN
from rooms.storage.codes import LENGTH, read_code
from wordpacks.text import normalize
from wordpacks.text.names import as_latin

T = TypeVar("T")

# In Unicode's names of accented, boxed and small capital letters, and of the halves of flags.
_LATIN_LETTER = re.compile(r"(?:LATIN|REGIONAL INDICATOR) .*(?:LETTER|CAPITAL) ([A-Z])\b")
_WORD = re.compile(r"[^\W\d_]+")


def without_code(shown: T, code: str) -> T:
    """A copy with dots for each text, at any depth, that gives the code away; or `shown` itself."""
    return cast(T, _masked(shown, code))


@lru_cache(maxsize=8192)
def gives_away(text: str, code: str) -> bool:
    """Whether the code box, or somebody reading the text, would find the code in it.

    Half of the code, as a word of its own, counts too: the rest may be on the next line.
    """
    for reading in _readings(text) | _readings(unquote(text)):
        words = _WORD.findall(reading)
        if code in "".join(words) or any(len(w) >= LENGTH // 2 and w in code for w in words):
            return True
    return False


def _readings(text: str) -> set[str]:
    if text.isascii():
        return {text.upper()}
    plain = normalize("NFKC", text)
    # A small Cyrillic letter may pass for a Latin one only by way of its capital.
    looks = ("".join(map(_looks_like, cased)) for cased in (plain, plain.upper()))
    return {read_code(text), *looks}


@lru_cache(maxsize=4096)
def _looks_like(character: str) -> str:
    if named := _LATIN_LETTER.search(unicodedata.name(character, "")):
        return named[1]
    return as_latin(character).upper() if character.isalpha() else character


def _masked(value: Any, code: str) -> Any:
    if isinstance(value, str):
        return HIDDEN if gives_away(value, code) else value
    if isinstance(value, tuple | list | set | frozenset):
        items = [_masked(item, code) for item in value]
        if all(new is old for new, old in zip(items, value, strict=True)):
            return value
        # A named tuple is built by its `_make`.
        return getattr(value, "_make", type(value))(items)
    if isinstance(value, dict):
        pairs = tuple(value.items())
        return value if (masked := _masked(pairs, code)) is pairs else dict(masked)
    if is_dataclass(value) and not isinstance(value, type):
        before = {field.name: getattr(value, field.name) for field in fields(value) if field.init}
        return value if (after := _masked(before, code)) is before else replace(value, **after)
    return value
