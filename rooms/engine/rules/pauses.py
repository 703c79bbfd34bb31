"""When each computer player moves. The pause is in the state, so it outlasts the process."""

from dataclasses import replace
from random import Random

from game.engine.characters import character_with
from game.engine.context import Context
from game.engine.guards import require, require_host
from game.engine.phases import Clues, Dealing, LastChance, Verdict, Voting
from game.engine.refusals import Reason
from game.engine.state import Game, Player
from rooms.engine import constants
from rooms.engine.commands import SkipToResult
from rooms.engine.state import Pause, RoomState


def begin(room: RoomState, context: Context) -> RoomState:
    """Give a pause to each computer that the game waits for. With no person left, none moves."""
    if not (room.pauses or room.game.computers):
        return room
    games = room.games if room.seats and room.paused_at is None else ()
    pauses = (pause for game in games for pause in _pauses_in(game, room, context))
    return replace(room, pauses=tuple(pauses))


def _pauses_in(game: Game, room: RoomState, context: Context) -> tuple[Pause, ...]:
    awaited, seconds = _awaited(game)
    if room.skipped_deal == game.deals and game.is_left_to_computers and not room.tables:
        seconds = 0, 0
    running = {pause.player: pause for pause in room.pauses if pause.step == game.step}
    return tuple(
        running.get(player.id)
        or Pause(player.id, game.step, context.now + _length(player, seconds, context.rng))
        for player in game.computers
        if player.id in awaited
    )


def skip_to_result(room: RoomState, command: SkipToResult, context: Context) -> RoomState:
    """The computers play the round out as they would have, with no pauses."""
    require_host(context)
    # They may have ended it while the tap was on its way.
    require(room.game.is_left_to_computers, Reason.STALE)
    if room.skipped_deal == room.game.deals:
        return room
    return replace(room, skipped_deal=room.game.deals, pauses=())


def first_ended(room: RoomState, now: float) -> Pause | None:
    ended = (pause for pause in room.pauses if pause.ends_at <= now)
    return min(ended, key=lambda pause: pause.ends_at, default=None)


def _awaited(game: Game) -> tuple[tuple[int, ...], tuple[float, float]]:
    match phase := game.phase:
        case Dealing():
            return phase.waiting_for, constants.READY_PAUSE_SECONDS
        case Clues():
            return phase.waiting_for, constants.CLUE_PAUSE_SECONDS
        case Voting():
            return phase.waiting_for, constants.BALLOT_PAUSE_SECONDS
        case LastChance():
            return (phase.guesser,), constants.GUESS_PAUSE_SECONDS
        case Verdict() if game.is_left_to_computers:
            return phase.round.still_in[:1], constants.VERDICT_PAUSE_SECONDS
        case _:
            return (), (0, 0)


def _length(player: Player, seconds: tuple[float, float], rng: Random) -> float:
    """Half character and half chance. A role plays no part, or hesitating would give it away."""
    shortest, longest = seconds
    share = (character_with(player.face).patience + rng.random()) / 2
    return shortest + (longest - shortest) * share
