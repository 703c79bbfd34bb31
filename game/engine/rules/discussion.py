"""The discussion and its timer."""

from dataclasses import replace

from game.engine.commands import AddTime, OpenVote, PauseTimer
from game.engine.constants import EXTRA_SECONDS, MAX_TIMER_SECONDS
from game.engine.context import Context
from game.engine.guards import require, require_host, require_phase
from game.engine.phases import Clues, Discussion, Paused, Running
from game.engine.refusals import Reason, Refusal
from game.engine.rounds import Round
from game.engine.rules import voting
from game.engine.state import Game


def begin(game: Game, played: Round, now: float) -> Game:
    minutes = game.options.discussion_minutes
    return game.with_phase(Discussion(played, Running(now + 60 * minutes) if minutes else None))


def pause_timer(game: Game, command: PauseTimer, context: Context) -> Game:
    require_host(context)
    phase = require_phase(game, Discussion)
    seconds = _seconds_left(phase, context.now)
    return _set_timer(game, phase, seconds, paused=command.on, now=context.now)


def add_time(game: Game, command: AddTime, context: Context) -> Game:
    require_host(context)
    phase = require_phase(game, Discussion)
    seconds = _seconds_left(phase, context.now) + EXTRA_SECONDS
    require(seconds <= MAX_TIMER_SECONDS, Reason.TIMER_AT_LIMIT, minutes=MAX_TIMER_SECONDS // 60)
    return _set_timer(game, phase, seconds, paused=isinstance(phase.timer, Paused), now=context.now)


def open_vote(game: Game, command: OpenVote, context: Context) -> Game:
    """With no timer, the vote can be opened straight from the clues."""
    require_host(context)
    if isinstance(game.phase, Clues) and not game.options.discussion_minutes:
        return voting.begin(game, game.phase.ended, context.now)
    return voting.begin(game, require_phase(game, Discussion).round, context.now)


def _seconds_left(phase: Discussion, now: float) -> float:
    match phase.timer:
        case Running(ends_at):
            return max(0, ends_at - now)
        case Paused(seconds_left):
            return seconds_left
        case None:
            raise Refusal(Reason.OPTION_OFF)


def _set_timer(game: Game, phase: Discussion, seconds: float, *, paused: bool, now: float) -> Game:
    timer = Paused(seconds) if paused else Running(now + seconds)
    return game.with_phase(replace(phase, timer=timer))
