"""Whether a guess is the word, and whether a clue or a chat line gives it away."""

import regex
from rapidfuzz.distance import OSA

from game.engine.constants import TYPO_FORGIVEN_FROM_LETTERS
from game.engine.grammar import Grammar, grammar_of
from game.engine.words import Word
from wordpacks.text import tokens

# A shorter word inside a longer one is usually chance: "rain" in "train".
COMPOUND_FROM_LETTERS = 5
_UNSPACED_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}]")

# How far a guess is from a word, closest first.
_EXACT, _OTHER_NUMBER, _TYPO, _UNLIKE = range(4)


def is_right(guess: str, word: Word, other: Word | None, language: str) -> bool:
    """A guess is right if it is close to the word, and closer to it than to the pair's other."""
    grammar = grammar_of(language)
    to_other = _distance(guess, other, grammar) if other else _UNLIKE
    return _distance(guess, word, grammar) < to_other


def _distance(guess: str, word: Word, grammar: Grammar) -> int:
    guessed = {"".join(words) for words in grammar.readings(guess)}
    distance = _UNLIKE
    for spelling in word.spellings:
        written = ["".join(words) for words in grammar.readings(spelling)]
        forms = grammar.forms(spelling)
        if guessed.intersection(written):
            return _EXACT
        if guessed & forms:
            distance = _OTHER_NUMBER
        elif len(written[-1]) >= TYPO_FORGIVEN_FROM_LETTERS:
            # Only forms no shorter than the word: a guessed stem plus a typo is another word.
            targets = {form for form in forms if len(form) >= len(written[-1])}
            if any(OSA.distance(a, b, score_cutoff=1) <= 1 for a in guessed for b in targets):
                distance = min(distance, _TYPO)
    return distance


def contains(text: str, word: Word, language: str) -> bool:
    """Whether the text says the word: whole, split up, as a plural or in a compound."""
    grammar = grammar_of(language)
    said = tokens(text)
    for spelling in word.spellings:
        bare = "".join(grammar.readings(spelling)[-1])
        if _UNSPACED_SCRIPT.search(bare) and bare in "".join(said):
            return True
        if len(bare) >= COMPOUND_FROM_LETTERS and any(bare in token for token in said):
            return True
        if _has_run(said, grammar.forms(spelling)):
            return True
    return False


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
