"""Which words exist, and which word each is a form of, according to simplemma's dictionaries."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations, product
from threading import Lock, Thread

from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

from wordpacks.languages import language_of
from wordpacks.text import MAX_WORD_LENGTH

# These two bound the look-ups for one word to a few hundred.
_MOST_ACCENTS_RESTORED = 2
_MOST_PLACES_TRIED = 7

_loading = Lock()


@cache
def _dictionary(language: str) -> Mapping[str, str]:
    if not (name := language_of(language).dictionary.simplemma):
        return {}
    # The factory keeps what it has read, so whoever waited for the lock does not read it again.
    with _loading:
        return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(name)


@cache
def preload(language: str) -> None:
    """Read a language's dictionary in the background, once: it takes up to a second."""
    Thread(target=_dictionary, args=[language], name="dictionary", daemon=True).start()


@lru_cache(maxsize=8192)
def headword(spelling: str, language: str) -> str | None:
    """The word that exactly this spelling, capitals and all, is a form of: "mouse" for "mice"."""
    if spelling in language_of(language).dictionary.missing:
        return spelling
    return _dictionary(language).get(spelling) if len(spelling) <= MAX_WORD_LENGTH else None


def headwords(word: str, language: str) -> set[str]:
    """The same for a word in lower case, which may be a name or a German noun."""
    found = (headword(spelling, language) for spelling in (word, word.capitalize()))
    return {one.lower() for one in found if one}


def is_headword(spelling: str, language: str) -> bool:
    """Whether it is a word in its own right, and not only a form of another.

    The dictionary gives each spelling one headword. It takes "Schale" for the plural of "Schal",
    and only "Schalen" shows that there is such a word.
    """
    return any(headword(spelling + end, language) == spelling for end in ("", "s", "n"))


@lru_cache(maxsize=2048)
def accented(word: str, language: str) -> frozenset[str]:
    """The real words that this one would be with accents: "käse" for "kase" and for "kaese"."""
    return frozenset(one for one in _with_accents(word, language) if headwords(one, language))


def _with_accents(word: str, language: str) -> Iterator[str]:
    swaps = language_of(language).dictionary.accents
    places = [
        (start, plain)
        for start in range(min(len(word), MAX_WORD_LENGTH))
        for plain in swaps
        if word.startswith(plain, start)
    ]
    for count in range(1, _MOST_ACCENTS_RESTORED + 1):
        for chosen in combinations(places if count == 1 else places[:_MOST_PLACES_TRIED], count):
            for letters in product(*(swaps[plain] for _, plain in chosen)):
                spelling = word
                # From the end, so that a digraph does not move the places before it.
                for (start, plain), letter in reversed(list(zip(chosen, letters, strict=True))):
                    spelling = spelling[:start] + letter + spelling[start + len(plain) :]
                yield spelling
