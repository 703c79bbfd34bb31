"""Beginning a solo run, and carrying it from one deal to the next."""

from dataclasses import replace

from game.engine import points
from game.engine.commands import BeginRun
from game.engine.context import Context
from game.engine.guards import require, require_host, require_phase
from game.engine.phases import Lobby, Result
from game.engine.refusals import Reason
from game.engine.rounds import Side
from game.engine.runs import Run, RunRound
from game.engine.state import Game


def begin_run(game: Game, command: BeginRun, context: Context) -> Game:
    require_host(context)
    require_phase(game, Lobby)
    game = replace(game, run=Run(context.actor.player or 0, command.best))
    require(game.can_go_on_with_run, Reason.OPTION_OFF)
    return game


def run_so_far(game: Game) -> Run | None:
    """With the round on show, once that is over and if it counts."""
    run, phase = game.run, game.phase
    if run is None or not isinstance(phase, Result) or phase.ending.winner is None:
        return run
    was_imposter = run.player in phase.round.deal.imposters
    side = Side.IMPOSTERS if was_imposter else Side.CIVILIANS
    gained, winner = points.gains(game)[run.player], phase.ending.winner
    has_won = bool(gained) if winner is Side.ALONE else winner is side
    return replace(run, rounds=(*run.rounds, RunRound(was_imposter, has_won, gained)))


def next_run(game: Game) -> Run | None:
    """What the next deal is part of. A new match is a new run."""
    run = run_so_far(game)
    if run is None or not game.can_go_on_with_run:
        return None
    if points.next_deal_starts_match(game):
        return Run(run.player, max(run.best, run.score))
    return run
