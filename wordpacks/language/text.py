"""How typed text is tidied and compared. Plain Python, because the engine uses it too."""

import hashlib
import unicodedata

import regex

MAX_WORD_LENGTH = 40
MAX_HINT_LENGTH = 60
MAX_EMOJI_LENGTH = 16

# Controls, lone surrogates, zero-width spaces and direction overrides. Joiners and variation
# selectors stay: emoji and several scripts are spelled with them.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Cn}]")
# Only Latin letters lose their marks: in other scripts a mark can make another word.
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{Mn}+")
_LATIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})
_TOKEN = regex.compile(r"[\p{L}\p{N}\p{M}]+|\p{So}")


def tidy(text: str) -> str:
    """The text as it is stored and shown; empty if nothing in it can be seen."""
    text = _UNWANTED.sub("", " ".join(text.split()))
    if not _VISIBLE.search(_INVISIBLE.sub("", text)):
        return ""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def excerpt(text: str) -> str:
    """Enough of someone's text to find it by."""
    return text if len(text) <= MAX_WORD_LENGTH else text[: MAX_WORD_LENGTH - 1] + "…"


def fold_name(name: str) -> str:
    """What must differ between two players' names: not case, width or spaces."""
    return "".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold().split())


def tokens(text: str) -> list[str]:
    """The text's words, without case, Latin accents or punctuation."""
    if text.isascii():
        return _TOKEN.findall(text.lower())
    text = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text)).casefold()
    text = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(_LATIN_LETTERS)
    return _TOKEN.findall(unicodedata.normalize("NFC", text))


def fold(text: str) -> str:
    """What must differ between two words. Text made of punctuation alone keeps it."""
    return "".join(tokens(text)) or fold_name(text)


def pair_key(word_a: str, word_b: str = "") -> str:
    """Twelve characters that identify a pair in either order and in any pack."""
    words = "\n".join(sorted((fold(word_a), fold(word_b))))
    return hashlib.blake2s(words.encode(errors="replace"), digest_size=6).hexdigest()
