"""The host's powers over the room, and how they change hands."""

from dataclasses import replace

from game.engine.context import Context
from game.engine.refusals import Refusal
from game.engine.rules.guards import require_host, require_time
from rooms.engine.commands import HandOver, Lock, SetFamilyFilter, TakeOver, UseShelf
from rooms.engine.constants import TAKE_OVER_AFTER_SECONDS
from rooms.engine.refusals import RoomReason
from rooms.engine.rules.seating import require_seat
from rooms.engine.state import RoomState


def hand_over(room: RoomState, command: HandOver, context: Context) -> RoomState:
    require_host(context)
    if require_seat(room, command.player).away_since is not None:
        raise Refusal(RoomReason.PLAYER_IS_AWAY)
    return _with_host(room, command.player)


def take_over(room: RoomState, command: TakeOver, context: Context) -> RoomState:
    moment = take_over_at(room)
    if moment is None:
        raise Refusal(RoomReason.HOST_IS_HERE)
    require_time(moment, context.now)
    return _with_host(room, require_seat(room, context.actor.player).player)


def take_over_at(room: RoomState) -> float | None:
    """When another player may become the host. None while the host is here."""
    host = room.seat(room.host)
    if host is None:
        return 0
    return None if host.away_since is None else host.away_since + TAKE_OVER_AFTER_SECONDS


def lock(room: RoomState, command: Lock, context: Context) -> RoomState:
    require_host(context)
    return replace(room, is_locked=command.on)


def set_family_filter(room: RoomState, command: SetFamilyFilter, context: Context) -> RoomState:
    require_host(context)
    return replace(room, has_family_filter=command.on)


def use_shelf(room: RoomState, command: UseShelf, context: Context) -> RoomState:
    require_host(context)
    return replace(room, shelf=command.shelf)


def _with_host(room: RoomState, player: int) -> RoomState:
    return room if player == room.host else replace(room, host=player).with_news("new_host", player)
