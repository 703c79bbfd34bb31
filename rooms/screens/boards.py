"""What a room adds to the board and to a panel."""

from dataclasses import dataclass

from game.engine.phases import Live
from game.screens.people import People, Person
from rooms.engine.rules import claims, hosting
from rooms.engine.state import News, RoomState


@dataclass(frozen=True, slots=True)
class RoomBoard:
    host: Person | None
    away: frozenset[int]
    is_locked: bool
    has_chat: bool
    packs: tuple[str, ...]
    news: tuple[News, ...]


@dataclass(frozen=True, slots=True)
class ClaimToAnswer:
    serial: int
    name: str


@dataclass(frozen=True, slots=True)
class SeatPanel:
    claims: tuple[ClaimToAnswer, ...]
    take_over_at: float | None
    is_waiting: bool


def room_board_of(room: RoomState, people: People) -> RoomBoard:
    return RoomBoard(
        host=None if room.host is None else people[room.host],
        away=frozenset(seat.player for seat in room.seats if seat.away_since is not None),
        is_locked=room.is_locked,
        has_chat=room.has_chat,
        packs=room.pack_names,
        news=tuple(item for item in room.news if item.deal >= room.game.deals),
    )


def seat_panel_of(room: RoomState, player: int, people: People) -> SeatPanel:
    phase = room.game.phase
    return SeatPanel(
        claims=tuple(
            ClaimToAnswer(claim.serial, people[claim.player].name)
            for claim in room.claims
            if claims.has_say(room, claim, player) and player not in claim.approvals
        ),
        take_over_at=None if player == room.host else hosting.take_over_at(room),
        is_waiting=isinstance(phase, Live)
        and player not in phase.round.deal.cast
        and any(other.id == player for other in room.game.playing),
    )
