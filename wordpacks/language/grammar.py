"""Each language's articles and plain plurals."""

import unicodedata
from dataclasses import dataclass

import regex

from wordpacks.language.dictionary import accented, headwords
from wordpacks.language.text import fold, fold_name, tokens

# Too short a singular matches by accident: "as" is no plural of "a".
MIN_SINGULAR_LETTERS = 2


@dataclass(frozen=True, slots=True)
class Plural:
    """A singular's ending, what it becomes, and the stems that it follows. All are folded text."""

    singular: str
    plural: str
    stem: regex.Pattern[str]

    def swap(self, word: str, old: str, new: str) -> str | None:
        if not word.endswith(old):
            return None
        stem = word.removesuffix(old)
        fits = len(stem + self.singular) >= MIN_SINGULAR_LETTERS and self.stem.search(stem)
        return stem + new if fits else None


@dataclass(frozen=True, slots=True)
class Grammar:
    # Matched before accents are dropped: "uña" is not "una", and "thé" is not "the".
    article: regex.Pattern[str]
    plurals: tuple[Plural, ...]
    # Everyday words that only look like the plural of another: "Reise" is not more "Reis".
    false_plurals: frozenset[str]
    # What people type in place of a character.
    respellings: dict[int, str]

    def readings(self, text: str) -> list[list[str]]:
        """The text's words in each way that it can be typed, with and without an article."""
        text = unicodedata.normalize("NFKC", text).lower()
        bare = self.article.sub("", text, count=1)
        ways = (text.translate(self.respellings), text, bare.translate(self.respellings), bare)
        readings = [words for way in dict.fromkeys(ways) if (words := tokens(way))]
        return readings or [[fold_name(text)]]

    def numbers(self, word: str) -> set[str]:
        """The word itself, and whatever could be its singular or its plural."""
        plurals = {rule.swap(word, rule.singular, rule.plural) for rule in self.plurals}
        forms = plurals - self.false_plurals
        if word not in self.false_plurals:
            forms.update(rule.swap(word, rule.plural, rule.singular) for rule in self.plurals)
        return {word, *filter(None, forms)}

    def forms(self, text: str) -> set[str]:
        """Every way to write the text as one folded string that still counts as the same word."""
        forms: set[str] = set()
        for words in self.readings(text):
            # The plural may sit on the last word, the first ("pommes de terre") or on both.
            forms.update(self.numbers("".join(words)))
            if len(words) > 1:
                middle = "".join(words[1:-1])
                lasts = self.numbers(words[-1])
                forms.update(f"{a}{middle}{z}" for a in self.numbers(words[0]) for z in lasts)
        return forms


def _plural(singular: str, plural: str, *, after: str = "") -> Plural:
    return Plural(singular, plural, regex.compile(f"(?:{after})$"))


def _grammar(
    *plurals: Plural, articles: str, false_plurals: str, respellings: dict[str, str]
) -> Grammar:
    # Titles keep their English article in every language.
    article = regex.compile(rf"^\W*(?:the|{articles})\W+(?=\w)")
    return Grammar(article, plurals, frozenset(false_plurals.split()), str.maketrans(respellings))


# Few German nouns take -er, and on any other it names a person: "Fisch", "Fischer".
_TAKES_ER = (
    "^ei|[^r]ei|amt|bad|band|bild|blatt|brett|buch|dach|dorf|fach|fass|feld|geist|gesicht|gespenst|"
    "glas|gott|grab|gras|haus|holz|horn|huhn|kalb|kind|kleid|korn|kraut|lamm|land|licht|lied|loch|"
    "mann|mund|nest|rad|rind|schild|schloss|schwert|ski|strauch|tal|tuch|volk|wald|wort|wurm"
)
# "Garten" and "Fenster" are their own plurals.
_NOT_UNSTRESSED = r"(?<![aeiou].*[^aeiou]e[nr])"

GRAMMARS = {
    "en": _grammar(
        _plural("", "s", after="[^s]"),
        _plural("", "es", after="[sxzo]|[cs]h"),
        _plural("y", "ies", after="[^aeiou]"),
        _plural("f", "ves", after="l|ar|ea|ie|oa|oo"),
        _plural("fe", "ves", after="i"),
        _plural("man", "men", after="^|..."),
        articles="a|an",
        false_plurals="news mars",
        respellings={"&": " and "},
    ),
    "es": _grammar(
        _plural("", "s", after="[^s]"),
        _plural("", "es", after="[dijlnrsuxy]|ch"),
        _plural("z", "ces"),
        articles="el|la|los|las|un|una|unos|unas",
        false_plurals="dios mes tos",
        respellings={"&": " y "},
    ),
    "fr": _grammar(
        _plural("", "s", after="[^sxz]"),
        _plural("", "x", after="au|eu|ou"),
        _plural("al", "aux"),
        _plural("ail", "aux", after="."),
        articles=r"le|la|les|l|un|une|des|du|de\W+la|de\W+l",
        false_plurals="ours paris",
        respellings={"&": " et "},
    ),
    "de": _grammar(
        _plural("", "s", after="[^s](?<!ei|au)"),
        _plural("", "e", after=f"(?:[^aeiou]|au){_NOT_UNSTRESSED}"),
        _plural("", "en", after=f"[^e]{_NOT_UNSTRESSED}"),
        _plural("", "er", after=_TAKES_ER),
        _plural("", "n", after="e|el|er"),
        _plural("", "nen", after="..in"),
        _plural("", "se", after="[iu]s"),
        articles="der|die|das|den|dem|des|ein|eine|einen|einem|einer|eines",
        false_plurals="buche dachs decke eisen kohle kuchen locher rahmen reise schale sieben wien",
        respellings={"&": " und ", "ä": "ae", "ö": "oe", "ü": "ue"},
    ),
}


def grammar_of(language: str) -> Grammar:
    return GRAMMARS.get(language, GRAMMARS["en"])


def base_forms(text: str, language: str) -> set[str]:
    """A typed word and the words that it may be a form of, all folded: "cats" and "cat"."""
    language = language if language in GRAMMARS else "en"
    word = unicodedata.normalize("NFKC", text).lower().strip()
    spellings = {word, *accented(word, language)}
    found = {base for spelling in spellings for base in headwords(spelling, language)}
    return {fold(one) for one in spellings | found}
