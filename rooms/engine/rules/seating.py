"""Taking a seat, and losing one."""

from dataclasses import replace

from game.engine import dispatch
from game.engine.commands import AddPlayer, RemovePlayer
from game.engine.context import Actor, Context
from game.engine.guards import require_host, require_member
from game.engine.phases import Live
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from rooms.engine.commands import Join, Readmit
from rooms.engine.constants import MAX_REMOVED_REMEMBERED
from rooms.engine.refusals import RoomReason
from rooms.engine.rules import audience, scores
from rooms.engine.state import Removal, RoomState, Seat


def why_barred(room: RoomState, digest: str) -> Refusal | None:
    if room.has_removed(digest):
        return Refusal(RoomReason.REMOVED)
    # Whoever took the room over cannot lock its host out, and an offered seat is open.
    if room.is_locked and digest not in (*room.former_hosts, *room.audience.offers):
        return Refusal(RoomReason.LOCKED)
    if len(room.game.playing) >= room.game.capacity:
        return Refusal(RoomReason.FULL, limit=room.game.capacity)
    return None


def join(room: RoomState, command: Join, context: Context) -> RoomState:
    if room.seat_of(command.digest):
        return room
    if refusal := why_barred(room, command.digest):
        raise refusal
    if kept := room.kept_score_of(command.digest):
        room, player = scores.give_back(room, kept, command.name), kept.player
    else:
        game = dispatch.apply(room.game, AddPlayer(name=command.name), as_the_room(context))
        room, player = replace(room, game=game), game.last_player_id
    seat = Seat(player, command.digest, is_muted=command.digest in room.left_muted)
    return replace(
        audience.without_offer(room, command.digest),
        seats=(*room.seats, seat),
        left_muted=tuple(digest for digest in room.left_muted if digest != command.digest),
        host=room.host if room.seats else player,
        claims=tuple(claim for claim in room.claims if claim.digest != command.digest),
    )


def remove_player(room: RoomState, command: RemovePlayer, context: Context) -> RoomState:
    """Somebody whom the host removes is kept out until readmitted, unless a former host."""
    game = dispatch.apply(room.game, command, context)
    seat, room = room.seat(command.player), with_news_of_leaver(room, room.game, command.player)
    if seat is None:  # A computer.
        return replace(room, game=game)
    is_by_host = context.actor.player not in {seat.player, None}
    room = scores.keep(room, seat)
    if is_by_host:
        room = room.without_lines_of(seat)
    if is_by_host and seat.digest not in room.former_hosts:
        removal = Removal(seat.player, require_member(room.game, seat.player).name, seat.digest)
        room = replace(room, removals=(*room.removals, removal)[-MAX_REMOVED_REMEMBERED:])
    elif seat.is_muted:
        room = replace(room, left_muted=(*room.left_muted, seat.digest)[-MAX_REMOVED_REMEMBERED:])
    seats = tuple(other for other in room.seats if other != seat)
    return replace(
        room,
        game=game,
        seats=seats,
        host=None if room.host == seat.player else room.host,
        is_locked=room.is_locked and bool(seats),
        claims=tuple(claim for claim in room.claims if claim.player != seat.player),
    )


def with_news_of_leaver(room: RoomState, game: Game, player: int) -> RoomState:
    if not isinstance(game.phase, Live) or player not in game.phase.round.still_in:
        return room
    was_imposter = player in game.phase.round.deal.imposters
    return room.with_news("imposter_left" if was_imposter else "civilian_left", player)


def readmit(room: RoomState, command: Readmit, context: Context) -> RoomState:
    require_host(context)
    others = tuple(removal for removal in room.removals if removal.player != command.player)
    return replace(room, removals=others)


def require_seat(room: RoomState, player: int | None) -> Seat:
    seat = room.seat(player)
    if seat is None:
        raise Refusal(Reason.NO_SUCH_PLAYER)
    return seat


def as_the_room(context: Context) -> Context:
    """For what the room does by itself, with a host's powers."""
    return replace(context, actor=Actor(is_host=True))
