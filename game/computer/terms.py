"""Terms: what is left of a word once its form no longer matters. "Flies" and "flying" are one."""

from functools import lru_cache

import regex

from wordpacks.language.dictionary import headwords
from wordpacks.language.grammar import grammar_of
from wordpacks.language.spelling import words_of
from wordpacks.language.text import fold

_SHORTEST_STEM = {"en": 4, "es": 3, "fr": 4, "de": 4}
# The endings that make one word of another, as "sand" makes "sandy". The dictionary knows the rest.
_ENDINGS = {
    "en": r"(?:iness|ness|ing|ful|ers?|ous|ish|ion|ed|ic|al|ly|[eys])",
    "es": r"(?:mente|cion|dor|os[oa]|it[oa]|ad[oa]|[aei]r|[aeo]s?|s)",
    "fr": r"(?:ement|ation|euse|eu[rx]|ique|ant|age|[ei]r|e+s?|s)",
    "de": r"(?:chen|lich|isch|heit|keit|ung|ig|e[nr]?|n)",
}
_LITTLE_WORDS = {
    "en": "a an the of in on at to for with and or is are it its s t very you your my has be from",
    "es": "el la los las un una de del en a al con y o es se para por muy lo tu mi su tiene",
    "fr": "le la les l un une de du des d en à au aux avec et ou est c ça se s pour très on dans",
    "de": "der die das den dem ein eine im in am an auf mit und oder ist es zu zum sehr man für",
}


def telling_words(text: str, language: str) -> list[str]:
    """The text's words, without those like "the" unless it has no others."""
    words, little = words_of(text), _LITTLE_WORDS[grammar_of(language).language].split()
    return [word for word in words if word not in little] or words


def term_of(word: str, language: str) -> str:
    """`word` is in lower case."""
    language = grammar_of(language).language
    base = fold(min(headwords(word, language), key=lambda one: (len(one), one), default=word))
    return _ending(language).sub("", base, count=1)


# Holds all the clues of a language or two, so that an editor's change is quick to follow.
@lru_cache(maxsize=16384)
def whole_term(text: str, language: str) -> str:
    """One term for a name or a phrase, however it is spaced: "Ice cream" and "ice-creams"."""
    return term_of("".join(telling_words(text, language)), language)


def letter_runs(term: str) -> list[str]:
    """Every three letters in a row, by which a word is told from a mashed keyboard."""
    marked = f" {term}"
    return [marked[start : start + 3] for start in range(len(marked) - 2)]


@lru_cache
def _ending(language: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?<=.{{{_SHORTEST_STEM[language]}}}){_ENDINGS[language]}$")
