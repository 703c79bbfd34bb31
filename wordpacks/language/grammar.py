"""Each language's articles, numbers and plurals, as far as its dictionary does not know them."""

from dataclasses import dataclass
from itertools import islice, product

import regex

from wordpacks.language.dictionary import accented, headword, headwords, is_headword
from wordpacks.language.spelling import (
    accents_of,
    is_numeral,
    loosen,
    lower,
    number_words,
    signs_of,
    words_of,
)
from wordpacks.language.text import fold, fold_case, fold_name

# Too short a singular matches by accident: "as" is no plural of "a".
MIN_SINGULAR_LETTERS = 2
# No plural is longer than its singular by more letters than this.
MAX_PLURAL_ENDING = 4
# Such as "news", "Paris" and "Dachs".
_LONGEST_FALSE_PLURAL = 5
# The dictionary also has "dice", "algae", "bacteria" and "people" as words in their own right.
_SURE_ENGLISH_PLURAL = regex.compile(r"(?:ice|ae|ia|people)$")
_SHORT_SPANISH_WORD = 4
_TOLD_BY_ACCENTS = frozenset({"exposé", "lamé", "maté", "pâté", "résumé", "rosé", "saké"})
# Each number in a text multiplies the ways to read it out.
_MOST_WAYS_TO_READ_NUMBERS = 24

Reading = tuple[str, ...]


@dataclass(frozen=True)
class Grammar:
    language: str
    articles: str
    # What people type in place of a character.
    respellings: dict[str, str]
    # How any plural ends. This tells "mice" from the dictionary's other forms, such as "moused".
    plural_ending: str
    # The regular endings and what each replaces. The dictionary lacks names and new words, and
    # gives a spelling one meaning only: its "leaves" is a verb.
    regular_plurals: dict[str, str]
    capitalises_nouns: bool = False

    def without_article(self, text: str) -> str:
        # Titles keep their English article in every language. Accents count: "thé" is not "the".
        return regex.sub(rf"^\W*(?:the|{self.articles})\W+(?=\w)", "", lower(text), count=1)

    def readings(self, text: str) -> set[Reading]:
        """The text's words, with and without an article, and with its numbers read out."""
        ways = {lower(text), self.without_article(text)}
        ways |= {way.translate(str.maketrans(self.respellings)) for way in ways}
        written = {tuple(words) for way in ways if (words := words_of(way))}
        spoken = {reading for words in written for reading in self._read_out(words)}
        return written | spoken or {(fold_name(text),)}

    def _read_out(self, words: Reading) -> set[Reading]:
        choices = [
            number_words(word, self.language, follows_a_name=place > 0) or [word]
            for place, word in enumerate(words)
        ]
        ways = set(islice(product(*choices), _MOST_WAYS_TO_READ_NUMBERS))
        if len(words) > 1 and is_numeral(words[-1]):
            # "Henry the Eighth", "Heinrich der Achte".
            ways |= {(*way[:-1], the, way[-1]) for way in ways for the in ("the", "der", "die")}
        return {tuple(words_of(" ".join(way))) or way for way in ways}

    def stands_alone(self, word: str) -> bool:
        """Whether it is a word in its own right: "news" is not more "new"."""
        return is_headword(word.capitalize() if self.capitalises_nouns else word, self.language)

    def has_accents_of(self, typed: str, word: str) -> bool:
        """Spanish knows both "fútbol" and "futbol". Its stress tells short words apart: "papá"."""
        accents = accents_of(word)
        if self.language == "es" and len(word) > _SHORT_SPANISH_WORD and not accents_of(typed):
            return all(one[0] in "aeiou" for one in accents)
        return accents_of(typed) == accents

    def is_real(self, word: str) -> bool:
        """Whether it is a number, a letter, or any form of a word, with or without its accents."""
        if len(word) == 1 or is_numeral(word):
            return True
        return bool(headwords(word, self.language) or accented(word, self.language))

    def singulars(self, word: str) -> set[str]:
        """The word itself and whatever it could be the plural of, all loosened."""
        found = {word}
        if regex.search(f"(?:{self.plural_ending})$", word) and not self._is_singular(word):
            for ending, singular in self.regular_plurals.items():
                found.add(regex.sub(f"(?:{ending})$", singular, word, count=1))
            found |= self._listed_singulars(word)
        return {loosen(one) for one in found if one == word or len(one) >= MIN_SINGULAR_LETTERS}

    def _is_singular(self, word: str) -> bool:
        # "Scissors" is a word in its own right too, but a long word's s is seldom chance.
        is_long_plural = len(word) > _LONGEST_FALSE_PLURAL and word.endswith("s")
        if is_long_plural or (self.language == "en" and self._is_english_plural(word)):
            return False
        return self.stands_alone(word)

    def _is_english_plural(self, word: str) -> bool:
        if len(word) == _LONGEST_FALSE_PLURAL and word.endswith("s"):
            # As "jeans" and "kiwis" are. The blues are no colour.
            return word != "blues" and bool(headwords(word[:-1], self.language))
        return bool(_SURE_ENGLISH_PLURAL.search(word))

    def phrase_singulars(self, words: Reading) -> set[str]:
        """The plural may sit on the last word, on the first ("pommes de terre") or on both."""
        forms = self.singulars("".join(words))
        if len(words) > 1:
            middle = "".join(map(loosen, words[1:-1]))
            ends = product(self.singulars(words[0]), self.singulars(words[-1]))
            forms |= {first + middle + last for first, last in ends}
        return forms

    def _listed_singulars(self, word: str) -> set[str]:
        # The dictionary lists "gatas" under "gato" and "sales" under "salar".
        if self.language in {"es", "fr"} and word.endswith("s"):
            return set()
        spellings = {word}
        if self.capitalises_nouns:
            # "Bäume" may have been typed without its umlaut.
            known = {word} if headwords(word, self.language) else accented(word, self.language)
            spellings = {one.capitalize() for one in known}
        return {base.lower() for one in spellings if (base := headword(one, self.language))}


GRAMMARS = {
    grammar.language: grammar
    for grammar in (
        Grammar(
            "en",
            articles="a|an",
            respellings={"&": " and "},
            plural_ending="[aisx]|ae|[mrx]en|ice|ee(?:se|t|th)|pence|people",
            regular_plurals={
                "(?<!s)s": "",
                "(?<=[sxzo]|[cs]h)es": "",
                "ies": "y",
                "(?<=[aelor])ves": "f",
                "(?<=i)ves": "fe",
                "people": "person",
            },
        ),
        Grammar(
            "es",
            articles="el|la|los|las|un|una|unos|unas",
            respellings={"&": " y "},
            plural_ending="s",
            regular_plurals={"s": "", "(?<=[díjlnrsúxy]|ch)es": "", "ces": "z"},
        ),
        Grammar(
            "fr",
            articles=r"le|la|les|l|un|une|des|du|de\W+la|de\W+l",
            respellings={"&": " et "},
            plural_ending="[sx]",
            regular_plurals={"(?<!s)s": "", "(?<=[aeo]u)x": ""},
        ),
        Grammar(
            "de",
            articles="der|die|das|den|dem|des|ein|eine|einen|einem|einer|eines",
            respellings={"&": " und ", "ä": "ae", "ö": "oe", "ü": "ue"},
            plural_ending="[aeilnrs]",
            regular_plurals={"(?<!s)s": "", "(?<=e[lr]?)n": "", "en": ""},
            capitalises_nouns=True,
        ),
    )
}


def grammar_of(language: str) -> Grammar:
    return GRAMMARS.get(language, GRAMMARS["en"])


def base_forms(text: str, language: str) -> set[str]:
    """A typed word and the words that it may be a form of, all folded: "cats" and "cat"."""
    grammar, word = grammar_of(language), lower(text).strip()
    spellings = {word, *accented(word, grammar.language)}
    found = {base for spelling in spellings for base in headwords(spelling, grammar.language)}
    return {fold(one) for one in spellings | found | grammar.singulars(word)}


def is_same_word(first: str, second: str, language: str = "") -> bool:
    """Whether two texts are one word: "Cafe" and "café" are, but "Pâte" and "Pâté" are not.

    Accents that are missing altogether were probably left out, unless that makes another word.
    Without a language, only accents on both can tell two words apart.
    """
    if fold(first) != fold(second) or signs_of(first) != signs_of(second):
        return False
    plain, marked = sorted((first, second), key=lambda text: len(accents_of(text)))
    if accents_of(plain) == accents_of(marked):
        return True
    differing = set(words_of(plain)) - set(words_of(marked))
    if any(map(accents_of, differing)):
        return False
    # English borrows a word both with its accents and without.
    if language == "en":
        return not _TOLD_BY_ACCENTS.intersection(words_of(marked))
    if language not in GRAMMARS:
        return True
    return not all(map(GRAMMARS[language].stands_alone, differing))


def is_one_word(first: str, second: str, language: str = "") -> bool:
    """Whether two texts are the same word, or a word and its plural, and so make no pair."""
    if is_same_word(first, second, language):
        return True
    grammar = grammar_of(language)
    ones, others = tuple(words_of(first)), tuple(words_of(second))
    one, other = fold(first), fold(second)
    # Most pairs are told apart here, without the dictionary.
    if one == other or one[:1] != other[:1] or abs(len(one) - len(other)) > MAX_PLURAL_ENDING:
        return False
    return signs_of(first) == signs_of(second) and (
        loosen("".join(ones)) in grammar.phrase_singulars(others)
        or loosen("".join(others)) in grammar.phrase_singulars(ones)
    )


def is_surely_same_word(first: str, second: str, language: str) -> bool:
    """The same for refusing what somebody typed, where only the language's own words are sure."""
    if fold_case(first) == fold_case(second):
        return True
    accented_words = [word for word in words_of(f"{first} {second}") if accents_of(word)]
    return (
        bool(accented_words)
        and language in GRAMMARS
        and is_same_word(first, second, language)
        and all(headwords(word, language) for word in accented_words)
    )


def are_other_words(bases: set[str], word: str, language: str) -> bool:
    """Whether there are some headwords, and the word is a form of none of them."""
    own = {word, *headwords(word, language)}
    return bool(bases) and not any(is_same_word(a, b, language) for a in bases for b in own)
