"""Hearing clues: how well one fits a word, and which words several of them point to."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice, pairwise

from rapidfuzz.distance import OSA

from game.computer.knowledge import Knowledge, KnownWord
from game.computer.terms import letter_runs, phrase_term, telling_words, term_of, whole_term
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
# Plainly about some other word.
_ELSEWHERE = 0.02

_TYPO_FROM_LETTERS = 5
_ALIKE = 0.12
_LIKEST = 4
# What an association tells of a word, where a clue on its list tells 1.
_ASSOCIATION_EVIDENCE = 0.6

# These are in log odds, and were fitted to benchmarks/heard/tune-en.csv.
_BASE_ODDS = -3.9
# It knows half as much of such a word, so it is slower to doubt.
_BASE_ODDS_WITHOUT_ASSOCIATIONS = -3.25
_LIKENESS_WEIGHT = 3.6
_RARITY_WEIGHT = 0.33
_AKIN_WEIGHT = 1.3
# The clue is itself a known word, of which this word is said.
_MUTUAL_WEIGHT = 2.0
_RIVAL_WEIGHT = 2.0
_TELLING_WEIGHT = 1.5
_LOWEST_ODDS_FOR_A_RIVAL = -1.5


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
    """The terms of the clue's words and of any known phrase in it, each with its spelling."""
    language = knowledge.language
    words, whole = telling_words(clue, language), whole_term(clue, language)
    if words and knowledge.named(whole):
        return {whole: "".join(words)}  # A hot dog is no dog.
    phrases = {phrase_term(one, language): one for one in map(" ".join, (words, *pairwise(words)))}
    phrases[whole] = "".join(words)
    known = {term: said for term, said in phrases.items() if knowledge.words_with(term)}
    return known | {term_of(word, language): word for word in words}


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
    return max(_ELSEWHERE, ASSOCIATED * odds / (1 + odds))


def _second_hop(term: str, word: KnownWord, knowledge: Knowledge) -> float:
    """The log odds that a term fits this word, from the other words that it is said of."""
    words, neighbours = knowledge.words_with(term), knowledge.neighbours(word)
    likeness = sum(neighbours.get(other, 0) for other in words)
    # Being said of like words counts for it. Being said of any number of words does not.
    odds = _BASE_ODDS if word.associations else _BASE_ODDS_WITHOUT_ASSOCIATIONS
    odds += _LIKENESS_WEIGHT * math.sqrt(likeness) + _RARITY_WEIGHT * knowledge.rarity(term)
    if (named := knowledge.named(term)) and word.name in named.all_terms:
        odds += _MUTUAL_WEIGHT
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
