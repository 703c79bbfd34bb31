"""The host's commands for tables."""

from dataclasses import replace

from game.engine.context import Context
from game.engine.guards import require, require_host
from game.engine.refusals import Reason, Refusal
from rooms.engine import commands as c
from rooms.engine.constants import LARGEST_TABLE, SPLIT_FROM
from rooms.engine.refusals import RoomReason
from rooms.engine.state import RoomState
from rooms.engine.tables import seating, timers


def may_split(room: RoomState) -> bool:
    return not (room.tables or room.game.is_live) and len(room.game.playing) >= SPLIT_FROM


def split_room(room: RoomState, command: c.SplitRoom, context: Context) -> RoomState:
    require_host(context)
    require(command.step == room.game.step and not room.tables, Reason.STALE)
    require(not room.game.is_live, Reason.ROUND_IN_PROGRESS)
    if not may_split(room):
        raise Refusal(RoomReason.TOO_FEW_TO_SPLIT, limit=SPLIT_FROM)
    return seating.split(room, context.rng)


def start_tables(room: RoomState, command: c.StartTables, context: Context) -> RoomState:
    """Deal at every table that is between rounds. From then on each deals for itself."""
    _require_host_of_tables(room, context)
    room = replace(timers.resume(room, context.now), plan="play")
    for table in room.tables:
        room = timers.deal(room, table, context)
    return room


def pause_tables(room: RoomState, command: c.PauseTables, context: Context) -> RoomState:
    _require_host_of_tables(room, context)
    if command.on:
        return replace(room, paused_at=timers.by_their_clock(room, context).now)
    return timers.resume(room, context.now)


def shuffle_tables(room: RoomState, command: c.ShuffleTables, context: Context) -> RoomState:
    _require_host_of_tables(room, context)
    if command.at_once or not _is_any_live(room):
        return seating.shuffle(room, context.rng)
    return replace(room, plan="shuffle")


def gather_tables(room: RoomState, command: c.GatherTables, context: Context) -> RoomState:
    _require_host_of_tables(room, context)
    if command.at_once or not _is_any_live(room):
        return seating.gather(room)
    return replace(room, plan="gather")


def move_player(room: RoomState, command: c.MovePlayer, context: Context) -> RoomState:
    _require_host_of_tables(room, context)
    old = room.table_of(command.player)
    new = next((table for table in room.tables if table.number == command.table), None)
    if old is None:
        raise Refusal(Reason.NO_SUCH_PLAYER)
    if new is None:
        raise Refusal(RoomReason.NO_SUCH_TABLE)
    if new is old:
        return room
    if len(new.game.members) >= LARGEST_TABLE:
        raise Refusal(RoomReason.TABLE_FULL, limit=LARGEST_TABLE)
    context = timers.by_their_clock(room, context)
    room = seating.unseat(room, command.player, context)
    return seating.seat(room, command.player, new, context.now)


def _require_host_of_tables(room: RoomState, context: Context) -> None:
    require_host(context)
    require(room.tables, Reason.WRONG_PHASE)


def _is_any_live(room: RoomState) -> bool:
    return any(table.game.is_live for table in room.tables)
