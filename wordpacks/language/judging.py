"""Whether a guess is the word, and whether a clue, a chat line or a hint says it."""

from collections.abc import Sequence

import regex
from rapidfuzz.distance import OSA

from wordpacks.language.grammar import Grammar, grammar_of
from wordpacks.language.text import tokens

# A word and its aliases.
Spellings = Sequence[str]

TYPO_FORGIVEN_FROM_LETTERS = 6
# A shorter word inside a longer one is usually chance: "rain" in "train".
COMPOUND_FROM_LETTERS = 5
# Scripts that write words, or a word and its particles, without spaces between them.
_UNSPACED_SCRIPT = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}]"
)
# A part of a longer name tells only if it is this long, and is no mere link between the others.
TELLING_PART_FROM_LETTERS = 4
_FUNCTION_WORDS = frozenset(
    tokens(
        "with from into onto over under your their that this what when about "
        "para como entre sobre desde hasta avec dans pour sans sous chez "
        "eine einer einem einen ohne über unter oder beim nach"
    )
)

# How far a guess is from a word, closest first.
_EXACT, _OTHER_NUMBER, _TYPO, _UNLIKE = range(4)


def is_right(guess: str, word: Spellings, other: Spellings, language: str) -> bool:
    """A guess is right if it is close to the word, and closer to it than to the pair's other."""
    grammar = grammar_of(language)
    # However short the other word is, a guess one slip from both could have meant either.
    to_other = _distance(guess, other, grammar, typo_from=1) if other else _UNLIKE
    return _distance(guess, word, grammar, TYPO_FORGIVEN_FROM_LETTERS) < to_other


def _distance(guess: str, word: Spellings, grammar: Grammar, typo_from: int) -> int:
    return min(_distance_to(guess, spelling, grammar, typo_from) for spelling in word)


def _distance_to(guess: str, spelling: str, grammar: Grammar, typo_from: int) -> int:
    guessed = {"".join(words) for words in grammar.readings(guess)}
    written = {"".join(words) for words in grammar.readings(spelling)}
    if guessed & written:
        return _EXACT
    forms = grammar.forms(spelling)
    if guessed & forms:
        return _OTHER_NUMBER
    if min(map(len, written)) < typo_from:
        return _UNLIKE
    # Asked both ways, or a plural and a typo would add up to another word: "Prince", "Princess".
    long_forms = {form for form in forms if len(form) >= typo_from}
    is_typo = _one_slip(guessed, long_forms) and _one_slip(grammar.forms(guess), written)
    return _TYPO if is_typo else _UNLIKE


def _one_slip(these: set[str], those: set[str]) -> bool:
    """Whether a letter added, dropped, changed or swapped turns one of these into one of those."""
    return any(OSA.distance(a, b, score_cutoff=1) <= 1 for a in these for b in those)


def says(text: str, word: Spellings, language: str) -> bool:
    """Whether the text says the word: whole, split up, as a plural or in a compound."""
    grammar = grammar_of(language)
    said = tokens(text)
    for spelling in word:
        bare = min(("".join(words) for words in grammar.readings(spelling)), key=len)
        if _UNSPACED_SCRIPT.search(bare) and bare in "".join(said):
            return True
        if len(bare) >= COMPOUND_FROM_LETTERS and any(bare in token for token in said):
            return True
        if _has_run(said, grammar.forms(spelling)):
            return True
    return False


def gives_away(hint: str, word: Spellings, language: str) -> bool:
    """Editors are held to more than players: a hint may not use a part of the word either."""
    parts = {part for part in tokens(word[0]) if len(part) >= TELLING_PART_FROM_LETTERS}
    telling = tuple(parts - _FUNCTION_WORDS)
    return any(token.startswith(telling) for token in tokens(hint)) or says(hint, word, language)


def _has_run(said: list[str], forms: set[str]) -> bool:
    longest = max(map(len, forms))
    for start in range(len(said)):
        run = ""
        for token in said[start:]:
            run += token
            if run in forms:
                return True
            if len(run) >= longest:
                break
    return False
