"""The host's powers over the room, and how they change hands."""

from dataclasses import replace

from game.engine import dispatch
from game.engine.context import Context
from game.engine.guards import require_host, require_time
from game.engine.refusals import Refusal
from game.engine.rules.dealing import players_needed
from rooms.engine.commands import HandOver, Lock, SetVenue, TakeOver, UseShelf
from rooms.engine.constants import (
    IDLE_HOST_SECONDS,
    MAX_FORMER_HOSTS,
    TAKE_OVER_AFTER_SECONDS,
    TAKE_OVER_FROM_SITTING_OUT_SECONDS,
)
from rooms.engine.refusals import RoomReason
from rooms.engine.rules.seating import require_seat
from rooms.engine.state import RoomState, Seat


def hand_over(room: RoomState, command: HandOver, context: Context) -> RoomState:
    require_host(context)
    seat = require_seat(room, command.player)
    if seat.away_since is not None:
        raise Refusal(RoomReason.PLAYER_IS_AWAY)
    return _with_host(room, seat)


def take_over(room: RoomState, command: TakeOver, context: Context) -> RoomState:
    seat, former = require_seat(room, context.actor.player), room.former_hosts
    if seat.digest in former:
        # Those who held the room since have no claim on it.
        return _with_host(replace(room, former_hosts=former[: former.index(seat.digest)]), seat)
    moment, host = take_over_at(room), room.seat(room.host)
    if moment is None:
        raise Refusal(RoomReason.HOST_IS_HERE)
    require_time(moment, context.now)
    if host and host != seat:
        room = replace(room, former_hosts=(*former, host.digest)[:MAX_FORMER_HOSTS])
    return _with_host(room, seat)


def take_over_at(room: RoomState) -> float | None:
    """When another player may become the host. None while the host is here and playing along."""
    host = room.seat(room.host)
    if host is None:
        return 0
    if host.away_since is None:
        return 0 if room.host_is_idle else None
    seconds = TAKE_OVER_FROM_SITTING_OUT_SECONDS if host_sits_out(room) else TAKE_OVER_AFTER_SECONDS
    return host.away_since + seconds


def host_sits_out(room: RoomState) -> bool:
    host = room.game.member(room.host)
    return host is not None and host.sits_out


def host_is_idle(room: RoomState, now: float) -> bool:
    """Whether everyone has waited too long. Nobody waits while a timer runs or players are few."""
    game = room.game
    return (
        room.last_move_at is not None
        and room.last_move_at + IDLE_HOST_SECONDS <= now
        and dispatch.deadline(game) is None
        and room.table_deadline is None
        and (game.is_live or not players_needed(game))
        and not host_sits_out(room)
    )


def lock(room: RoomState, command: Lock, context: Context) -> RoomState:
    require_host(context)
    return replace(room, is_locked=command.on)


def set_venue(room: RoomState, command: SetVenue, context: Context) -> RoomState:
    require_host(context)
    return replace(room, venue=command.venue)


def use_shelf(room: RoomState, command: UseShelf, context: Context) -> RoomState:
    require_host(context)
    return replace(room, shelf=command.shelf)


def _with_host(room: RoomState, seat: Seat) -> RoomState:
    if seat.player == room.host:
        return room
    former = tuple(digest for digest in room.former_hosts if digest != seat.digest)
    return replace(room, host=seat.player, former_hosts=former).with_news("new_host", seat.player)
