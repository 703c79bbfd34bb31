"""What a board holds about a solo run."""

from dataclasses import dataclass

from game.engine.points import next_deal_starts_match
from game.engine.rules.runs import run_so_far
from game.engine.runs import LEVELS, Level, RunRound
from game.engine.state import Game


@dataclass(frozen=True, slots=True)
class RunBoard:
    # One for each round of the run, with None for those to come.
    rounds: tuple[RunRound | None, ...]
    score: int
    # The best before this run.
    best: int
    # None if no round of this run is to come.
    next_level: Level | None
    can_go_on: bool


def run_board_of(game: Game) -> RunBoard | None:
    if (run := run_so_far(game)) is None:
        return None
    return RunBoard(
        rounds=(*run.rounds, *[None] * (len(LEVELS) - len(run.rounds))),
        score=run.score,
        best=run.best,
        next_level=None if next_deal_starts_match(game) else run.level,
        can_go_on=game.can_go_on_with_run,
    )
