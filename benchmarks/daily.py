"""A seeded year of daily puzzles in each language, tried by a solver that is told only the clues.

The solver hears with the computer players' listener, and so knows every clue list by heart.
"""

import json
import time
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from random import Random
from statistics import fmean

from django.conf import settings

from game.computer.knowledge import Knowledge, KnownWord
from game.computer.library import knowledge_of
from game.computer.listening import fit, likely_words
from game.daily.archive import WORDS_REST, pairs_of
from game.daily.composing import Side, compose
from game.daily.puzzles import CLUE_ROUNDS, Puzzle
from wordpacks.text import fold

DAYS = 365
# Two sums that are closer than this differ only by rounding.
TIE = 1e-6


def puzzles_of(
    pairs: Sequence[tuple[Side, Side]], knowledge: Knowledge, days: int
) -> Iterator[tuple[Puzzle, int | None]]:
    """Each day's, with the days since one of its words was last used. A day may have none."""
    rng, used = Random(0), dict[str, date]()
    for day in (date(2000, 1, 1) + timedelta(days=number) for number in range(days)):
        remembered = {word: when for word, when in used.items() if day - when <= WORDS_REST}
        if puzzle := compose(pairs, remembered, knowledge, rng):
            words = fold(puzzle.word.text), fold(puzzle.other_word.text)
            yield puzzle, min(((day - used[w]).days for w in words if w in used), default=None)
            used |= dict.fromkeys(words, day)


def is_solved(puzzle: Puzzle, clue_round: int, knowledge: Knowledge) -> bool:
    """Whether one word alone fits best and one suspect alone fits it worst, and both are right."""
    heard = [suspect.clues[:clue_round] for suspect in puzzle.suspects]
    evidence = likely_words((clue for clues in heard for clue in clues), knowledge)
    most = max(evidence.values())
    best: list[KnownWord] = [word for word in evidence if evidence[word] > most - TIE]
    fits = [sum(fit(clue, best[0], knowledge) for clue in clues) for clues in heard]
    worst = [seat for seat, one in enumerate(fits) if one < min(fits) + TIE]
    return best == [knowledge.about(puzzle.word.text)] and worst == [puzzle.imposter]


def figures_of(
    pairs: Sequence[tuple[Side, Side]], knowledge: Knowledge, days: int
) -> dict[str, float]:
    began = time.process_time()
    made = [*puzzles_of(pairs, knowledge, days)]
    seconds = time.process_time() - began
    solved = {
        f"solved_in_round_{n}": 100 * fmean(is_solved(one, n, knowledge) for one, _ in made)
        for n in range(1, CLUE_ROUNDS + 1)
    }
    return {
        "puzzles": len(made),
        **solved,
        "fewest_days_to_a_repeat": min((gap for _, gap in made if gap), default=days),
        "cpu_ms_each": 1000 * seconds / days,
    }


def main() -> None:
    languages = [code for code, _ in settings.LANGUAGES]
    figures = {one: figures_of(pairs_of(one), knowledge_of(one), DAYS) for one in languages}
    print(json.dumps({"daily_puzzles": figures}))
