"""Whether a puzzle can be solved from its clues, as the computer players' listener hears them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from game.computer.knowledge import Knowledge, KnownWord
from game.computer.listening import LISTED, fit, likely_words
from game.daily.puzzles import Puzzle, Suspect

# By how much the imposter's three fits, added up, fall short of every civilian's. No one
# clue can make up so much.
IMPOSTER_MARGIN = 1.1
# By how much the word leads every other, in `likely_words`' evidence: it is 20 times as likely.
WORD_MARGIN = 3.0
# A clue from this far along its word's list, or further, is too telling for the first round.
TELLING = 0.6


class Flaw(StrEnum):
    IMPOSTER_UNCLEAR = auto()
    WORD_UNCLEAR = auto()
    GIVEN_AWAY = auto()


def flaw_of(puzzle: Puzzle, knowledge: Knowledge) -> Flaw | None:
    word, other = knowledge.about(puzzle.word.text), knowledge.about(puzzle.other_word.text)
    imposter = puzzle.suspects[puzzle.imposter]
    civilians = [one for one in puzzle.suspects if one is not imposter]

    def total_fit(suspect: Suspect) -> float:
        return sum(fit(clue, word, knowledge) for clue in suspect.clues)

    if min(map(total_fit, civilians)) - total_fit(imposter) < IMPOSTER_MARGIN:
        return Flaw.IMPOSTER_UNCLEAR
    # Whoever has not yet caught the imposter must make do with everybody's clues.
    if not all(_point_to(word, heard, knowledge) for heard in (civilians, puzzle.suspects)):
        return Flaw.WORD_UNCLEAR
    if _give_away([one.clues[0] for one in puzzle.suspects], word, other, knowledge):
        return Flaw.GIVEN_AWAY
    return None


def _point_to(word: KnownWord, suspects: Iterable[Suspect], knowledge: Knowledge) -> bool:
    evidence = likely_words((clue for one in suspects for clue in one.clues), knowledge)
    return evidence.pop(word, 0) - max(evidence.values(), default=0) >= WORD_MARGIN


def _give_away(
    clues: Sequence[str], word: KnownWord, other: KnownWord, knowledge: Knowledge
) -> bool:
    """Unless all are vague, and the imposter's word explains as many of them as the word does."""
    to_word, to_other = ([fit(clue, one, knowledge) for clue in clues] for one in (word, other))
    is_telling = max(*to_word, *to_other) >= LISTED + (1 - LISTED) * TELLING
    return is_telling or sum(one >= LISTED for one in to_word) > sum(
        one >= LISTED for one in to_other
    )
