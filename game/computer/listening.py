"""Hearing clues: how well one fits a word, and which words several of them point to."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice

from rapidfuzz.distance import OSA

from game.computer.knowledge import Knowledge, KnownWord
from game.computer.terms import letter_runs, telling_words, term_of, whole_term
from wordpacks.text.grammar import grammar_of

# A clue on the word's list fits at least this well, and any other clue less.
LISTED = 0.85
# One of the word's associations.
ASSOCIATED = 0.8
# A real word that is on nobody's list.
UNKNOWN = 0.4
# It could be a name, but no dictionary has it.
UNHEARD_OF = 0.2
GIBBERISH = 0.01
# On nobody's list, but a part of one of the word's terms, or the other way round.
_AKIN = 0.7

_TYPO_FROM_LETTERS = 5
_ALIKE = 0.12
_LIKEST = 4
# What an association tells of a word, where a clue on its list tells 1.
_ASSOCIATION_EVIDENCE = 0.6

# These are in log odds, and were fitted to benchmarks/heard/tune-en.csv.
_BASE_ODDS = -3.4
# It knows half as much of such a word, so it is slower to doubt.
_BASE_ODDS_WITHOUT_ASSOCIATIONS = -2.75
_LIKENESS_WEIGHT = 20
_AKIN_WEIGHT = 1.6
# The clue is said of a word that is said of this one, or the other way round.
_LINK_WEIGHT = 1.1
_HIGHEST_ODDS = 1.5
_RIVAL_WEIGHT = 1.5
_TELLING_WEIGHT = 2.5
_LOWEST_ODDS_FOR_A_RIVAL = -2.2


def fit(clue: str, word: KnownWord, knowledge: Knowledge) -> float:
    """From 0 to 1. A phrase fits as well as the best of its words."""
    fits = (_fit(term, said, word, knowledge) for term, said in _heard(clue, knowledge).items())
    return max(fits, default=GIBBERISH)


def vagueness(clue: str, word: KnownWord, knowledge: Knowledge) -> float:
    """From 0 to 1: how much of what is like the word the clue would do for as well."""
    likest = [*islice(knowledge.neighbours(word).items(), _LIKEST)]
    whole = sum(likeness**2 for _, likeness in likest) or 1
    shares = (
        sum(likeness**2 for other, likeness in likest if term in other.all_terms) / whole
        for term in _heard(clue, knowledge)
        if term in word.all_terms
    )
    return min(shares, default=0)


def is_known(clue: str, knowledge: Knowledge) -> bool:
    return any(map(knowledge.words_with, _heard(clue, knowledge)))


def likely_words(clues: Iterable[str], knowledge: Knowledge) -> dict[KnownWord, float]:
    """The words that any of the clues is said of, likeliest first, with the evidence for each.

    Evidence is a logarithm: one more of it makes a word e times as likely.
    """
    evidence, said = defaultdict[KnownWord, float](float), set()
    for clue in clues:
        # Nobody may say their own word.
        said.add(knowledge.named(whole_term(clue, knowledge.language)))
        terms = sorted(_heard(clue, knowledge), key=knowledge.rarity)
        rarest = {word: term for term in terms for word in knowledge.words_with(term)}
        weights = {term: knowledge.rarity(term) for term in terms}
        for word, term in rarest.items():
            evidence[word] += weights[term] * (1 if term in word.terms else _ASSOCIATION_EVIDENCE)
    ranked = sorted(evidence, key=evidence.__getitem__, reverse=True)
    return {word: evidence[word] for word in ranked if word not in said}


def _heard(clue: str, knowledge: Knowledge) -> dict[str, str]:
    """The clue's terms, each with its spelling. A phrase that is known whole is one term."""
    language = knowledge.language
    words, whole = telling_words(clue, language), whole_term(clue, language)
    if words and knowledge.words_with(whole):
        return {whole: "".join(words)}
    return {term_of(word, language): word for word in words}


def _fit(term: str, said: str, word: KnownWord, knowledge: Knowledge) -> float:
    if term in word.terms:
        return LISTED + (1 - LISTED) * word.terms[term]
    if term in word.associations:
        return ASSOCIATED
    is_akin = any(_is_part(term, own) or _is_part(own, term) for own in word.all_terms)
    if not knowledge.words_with(term) and not grammar_of(knowledge.language).is_real(said):
        if len(said) >= _TYPO_FROM_LETTERS and any(
            OSA.distance(typed, own, score_cutoff=1) <= 1
            for own in word.terms
            for typed in (term, said)
        ):
            return LISTED
        if not is_akin:
            return UNHEARD_OF if _is_wordlike(term, knowledge) else GIBBERISH
    if not knowledge.words_with(term):
        return _AKIN if is_akin else UNKNOWN
    odds = math.exp(_AKIN_WEIGHT * is_akin + _second_hop(term, word, knowledge))
    return ASSOCIATED * odds / (1 + odds)


def _second_hop(term: str, word: KnownWord, knowledge: Knowledge) -> float:
    """The log odds that a term fits this word, from the other words that it is said of."""
    words, neighbours = knowledge.words_with(term), knowledge.neighbours(word)
    likeness = sum(neighbours.get(other, 0) for other in words) / len(words)
    odds = _BASE_ODDS if word.associations else _BASE_ODDS_WITHOUT_ASSOCIATIONS
    odds += _LIKENESS_WEIGHT * math.sqrt(likeness)
    linked = {*knowledge.words_with(word.name), *map(knowledge.named, word.all_terms)} - {word}
    odds = min(odds + _LINK_WEIGHT * (not linked.isdisjoint(words)), _HIGHEST_ODDS)
    # What tells of a like word, and is not said of this one, is just what an imposter would say.
    likest = next((other for other in neighbours if _is_rival(other, word)), word)
    nearest = max(words, key=lambda other: neighbours.get(other, 0))
    is_alike = neighbours.get(nearest, 0) > _ALIKE and _is_rival(nearest, word)
    telling = nearest.terms.get(term, 0) if is_alike else 0
    as_rivals = odds - _RIVAL_WEIGHT * (term in likest.terms) - _TELLING_WEIGHT * telling
    # Still, it is not as bad as a clue that is about something else altogether.
    return max(as_rivals, min(odds, _LOWEST_ODDS_FOR_A_RIVAL))


def _is_rival(other: KnownWord, word: KnownWord) -> bool:
    """A llama could be taken for a camel. A desert could not: each is a clue for the other."""
    return other.name not in word.terms and word.name not in other.terms


def _is_part(part: str, whole: str) -> bool:
    """As "lab" is of "laboratory", and "light" of "sunlight"."""
    return (len(part) > 2 and whole.startswith(part)) or (len(part) > 3 and whole.endswith(part))


def _is_wordlike(term: str, knowledge: Knowledge) -> bool:
    runs = letter_runs(term)
    return 3 * sum(run in knowledge.letter_runs for run in runs) >= 2 * len(runs)
