"""What happens in a room without anybody asking: timers, absence, and claims running out."""

from collections.abc import Container
from dataclasses import replace

from game.engine import dispatch
from game.engine.commands import RemovePlayer
from game.engine.context import Context
from game.engine.phases import Lobby
from rooms.engine.constants import LOBBY_SEAT_KEPT_SECONDS
from rooms.engine.rules import seating
from rooms.engine.state import RoomState, Seat


def is_due(room: RoomState, present: Container[str], now: float) -> bool:
    """Whether `mark_presence` or `advance` would change anything. Cheap: every tick asks."""
    deadline = dispatch.deadline(room.game)
    return (
        (deadline is not None and deadline <= now)
        or any(claim.ends_at <= now for claim in room.claims)
        or any(
            (seat.away_since is None) != (seat.digest in present) or _has_lapsed(room, seat, now)
            for seat in room.seats
        )
    )


def mark_presence(room: RoomState, present: Container[str], now: float) -> RoomState:
    """A player who turns out to be here after all ends any claim on their seat."""
    seats = tuple(
        replace(seat, away_since=None if seat.digest in present else seat.away_since or now)
        for seat in room.seats
    )
    away = {seat.player for seat in seats if seat.away_since is not None}
    return replace(room, seats=seats, claims=tuple(c for c in room.claims if c.player in away))


def advance(room: RoomState, context: Context) -> RoomState:
    now = context.now
    claims = tuple(claim for claim in room.claims if claim.ends_at > now)
    room = replace(room, game=dispatch.advance(room.game, now), claims=claims)
    for seat in room.seats:
        if _has_lapsed(room, seat, now):
            command = RemovePlayer(player=seat.player)
            room = seating.remove_player(room, command, seating.as_the_room(context))
    return room


def _has_lapsed(room: RoomState, seat: Seat, now: float) -> bool:
    """Only before the first round, when there is no score to lose.

    The host keeps their seat: they are probably in another app, sending the link round.
    """
    return (
        seat.away_since is not None
        and seat.away_since + LOBBY_SEAT_KEPT_SECONDS <= now
        and isinstance(room.game.phase, Lobby)
        and seat.player != room.host
    )
