"""Players' names: telling them apart, and setting them in a sentence."""

import regex

from wordpacks.text import fold_name, normalize

_OTHER_SCRIPT = regex.compile(r"[^\p{Latin}\P{L}]|[\u0131\u0250-\u02af]")
_STROKE = regex.compile(r"(?<=\S)([Il1|])|[Il1|]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


def look_alike(first: str, second: str) -> bool:
    """Whether two names would pass for each other, as Sam does with a Cyrillic a."""
    ways = (str, as_latin, _as_read)
    return any(fold_name(way(first)) == fold_name(way(second)) for way in ways)


def isolate(text: str) -> str:
    """As <bdi> does in HTML, keep right-to-left text from reordering the sentence around it."""
    return f"\u2068{text}\u2069" if not text.isascii() and _RIGHT_TO_LEFT.search(text) else text


def as_latin(name: str) -> str:
    return _OTHER_SCRIPT.sub(lambda letter: _latin_twin(letter[0]), name)


def _as_read(name: str) -> str:
    """An upright stroke is read as I at the start of a word, and as l inside it: "BiII"."""
    name = normalize("NFKC", as_latin(name)).replace("0", "o")
    return _STROKE.sub(lambda stroke: "l" if stroke[1] else "i", name)


def _latin_twin(letter: str) -> str:
    # Unicode's table takes 10 MB, which a process that meets only Latin names need not spend.
    from confusable_homoglyphs.confusables import confusables_data  # noqa: PLC0415

    twins: list[str] = [twin["c"] for twin in confusables_data.get(letter, ())]
    latin = next((twin for twin in twins if twin.isascii()), letter)
    # The table gives l for every upright stroke, but a capital one stands in for I.
    return "I" if latin == "l" and letter.isupper() else latin
