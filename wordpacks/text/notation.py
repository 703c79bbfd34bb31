"""What a vocabulary list writes around a word, and nobody says."""

import regex

_NOTE = regex.compile(r"\([^()]*\)|\[[^][]*\]")
# English marks a verb with "to". After a slash or a comma comes another article or ending.
_NOTATION = regex.compile(r"(?i)^to |(?<=\w)/-?\w{1,3}\b|, ?-\w*$")


def without_notation(text: str) -> str:
    """As it is said: "le chat" for "le chat (m)", "rojo" for "rojo/a", "run" for "to run"."""
    return " ".join(_NOTATION.sub("", _NOTE.sub("", text).strip()).split())


def alternatives(meaning: str) -> tuple[str, ...]:
    """Each translation that a meaning offers: "town hall, council (local)" has two."""
    parts = regex.split(r"[,;/]", _NOTE.sub("", meaning))
    return tuple(filter(None, map(without_notation, parts)))
