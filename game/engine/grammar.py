"""Each language's articles and plain plurals, written as folded text."""

from dataclasses import dataclass

from wordpacks.text import fold_name, tokens

# Too short a stem matches by accident: "as" is no plural of "a".
MIN_STEM_LETTERS = 2


@dataclass(frozen=True, slots=True)
class Grammar:
    articles: frozenset[str]
    # A singular's ending, and what it becomes in the plural.
    plurals: tuple[tuple[str, str], ...]

    def readings(self, text: str) -> list[list[str]]:
        """The text's words, with and without a leading article."""
        words = tokens(text) or [fold_name(text)]
        if len(words) > 1 and words[0] in self.articles:
            return [words, words[1:]]
        return [words]

    def numbers(self, word: str) -> set[str]:
        """The word itself, and whatever could be its singular or its plural."""
        forms = {word}
        for singular, plural in self.plurals:
            for old, new in ((singular, plural), (plural, singular)):
                stem = word.removesuffix(old)
                if word.endswith(old) and len(stem + singular) >= MIN_STEM_LETTERS:
                    forms.add(stem + new)
        return forms

    def forms(self, text: str) -> set[str]:
        """Every way to write the text as one folded string that still counts as the same word."""
        forms: set[str] = set()
        for words in self.readings(text):
            # The plural may sit on the last word, the first ("pommes de terre") or on all of them.
            forms.update(self.numbers("".join(words)))
            if len(words) > 1:
                middle = "".join(words[1:-1])
                lasts = self.numbers(words[-1])
                forms.update(f"{a}{middle}{z}" for a in self.numbers(words[0]) for z in lasts)
        return forms


def _grammar(articles: str, plurals: str) -> Grammar:
    endings = (rule.partition(">") for rule in plurals.split())
    return Grammar(frozenset(articles.split()), tuple((old, new) for old, _, new in endings))


GRAMMARS = {
    "en": _grammar(
        "a an the", ">s s>ses x>xes z>zes ch>ches sh>shes o>oes y>ies f>ves fe>ves man>men"
    ),
    "es": _grammar(
        "el la los las un una unos unas",
        ">s d>des j>jes l>les n>nes r>res s>ses y>yes i>ies u>ues z>ces",
    ),
    "fr": _grammar("le la les l un une des du", ">s au>aux eu>eux ou>oux al>aux ail>aux"),
    "de": _grammar(
        "der die das den dem des ein eine einen einem einer eines",
        ">s >e >en >er e>en l>ln r>rn in>innen s>sse",
    ),
}


def grammar_of(language: str) -> Grammar:
    return GRAMMARS.get(language, GRAMMARS["en"])
