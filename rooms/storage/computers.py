"""The moves of a room's computer players, which are made when the room is settled."""

from contextlib import suppress
from dataclasses import replace

from game.computer import moves
from game.computer.knowledge import Knowledge
from game.computer.library import knowledge_of
from game.computer.sight import sight_of
from game.engine.context import Actor, Context
from game.engine.refusals import Refusal
from rooms.engine import dispatch
from rooms.engine.rules import pauses
from rooms.engine.state import RoomState

# A clue can be refused, as a person's can: for an alias of the word, or by the family filter.
TRIES = 4


def knowledge_for(room: RoomState) -> Knowledge | None:
    """Call it before the room is locked: it may have the packs to read."""
    options = room.game.options
    return knowledge_of(options.language, options.region) if room.pauses else None


def make_moves(room: RoomState, knowledge: Knowledge, context: Context) -> RoomState:
    """The room once each computer whose pause has ended has moved."""
    if knowledge.language != room.game.options.language:
        return room
    while pause := pauses.first_ended(room, context.now):
        room = _move(room, pause.player, knowledge, replace(context, actor=Actor(pause.player)))
    return room


def _move(room: RoomState, player: int, knowledge: Knowledge, context: Context) -> RoomState:
    sight = sight_of(room.game_of(player), player)
    for _ in range(TRIES):
        with suppress(Refusal):
            return dispatch.apply(room, moves.choose(sight, knowledge, context.rng), context)
    return dispatch.apply(room, moves.give_up(sight), context)
