"""What finished attempts add up to: one browser's statistics, and how a puzzle's players did."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, QuerySet

from game.daily.puzzles import CLUE_ROUNDS
from game.models import DailyPuzzle, DailyResult

# Among fewer, a percentage says little.
OTHERS_TO_COMPARE = 10
# Every value of `DailyResult.solved_in`, the best first.
BEST_FIRST = (*range(1, CLUE_ROUNDS + 1), 0)


@dataclass(frozen=True, slots=True)
class Tally:
    # By `solved_in`, the best first.
    counts: dict[int, int]

    @property
    def played(self) -> int:
        return sum(self.counts.values())

    @property
    def percent_solved(self) -> int:
        return self.percent(self.played - self.counts[0])

    def percent(self, count: int) -> int:
        """Rounded down, so that 100 means all."""
        return 100 * count // (self.played or 1)


@dataclass(frozen=True, slots=True)
class Comparison:
    everyone: Tally
    solved_in: int

    @property
    def better_than(self) -> int:
        """The percentage of the other players who did worse."""
        worse = BEST_FIRST[BEST_FIRST.index(self.solved_in) + 1 :]
        return 100 * sum(self.everyone.counts[one] for one in worse) // (self.everyone.played - 1)


def statistics_of(browser: str) -> Tally:
    """In every language, like a streak."""
    return _tally(DailyResult.objects.filter(browser=browser))


def comparison_for(browser: str, puzzle: DailyPuzzle) -> Comparison | None:
    own = puzzle.results.filter(browser=browser).first()
    everyone = _tally(puzzle.results.filter(is_copy=False))
    has_enough = everyone.played > OTHERS_TO_COMPARE
    return Comparison(everyone, own.solved_in) if own and has_enough else None


def by_day(browser: str, language: str) -> dict[date, int]:
    own = DailyResult.objects.filter(browser=browser, puzzle__language=language)
    return dict(own.values_list("puzzle__day", "solved_in"))


def _tally(results: QuerySet[DailyResult]) -> Tally:
    counts = Counter(dict(results.values_list("solved_in").annotate(Count("solved_in"))))
    return Tally({solved_in: counts[solved_in] for solved_in in BEST_FIRST})
