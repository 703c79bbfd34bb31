"""Applying a command to a room. What is not about the room itself goes on to the engine."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.engine import dispatch
from game.engine.commands import (
    Command,
    RemovePlayer,
    TurnCommand,
)
from game.engine.context import Context
from game.engine.refusals import Refusal
from rooms.engine import commands as c
from rooms.engine.constants import COMMAND_IDS_PER_SEAT, MAX_DEALT_LISTS
from rooms.engine.refusals import RoomReason
from rooms.engine.rules import audience, chat, claims, filtering, hosting, pauses, scores, seating
from rooms.engine.state import RoomState
from rooms.engine.tables import hosting as tables
from rooms.engine.tables.playing import play
from rooms.engine.tables.timers import after_command

RULES: dict[type[Command], Callable[[RoomState, Any, Context], RoomState]] = {
    c.Join: seating.join,
    RemovePlayer: seating.remove_player,
    c.ClaimSeat: claims.claim_seat,
    c.Readmit: seating.readmit,
    c.CancelClaim: claims.cancel_claim,
    c.AnswerClaim: claims.answer_claim,
    c.AllowClaims: claims.allow_claims,
    c.HandOver: hosting.hand_over,
    c.TakeOver: hosting.take_over,
    c.Lock: hosting.lock,
    c.SetFamilyFilter: filtering.set_family_filter,
    c.SetVenue: hosting.set_venue,
    c.UseShelf: hosting.use_shelf,
    c.SkipToResult: pauses.skip_to_result,
    c.SetChat: chat.set_chat,
    c.Mute: chat.mute,
    c.Say: chat.say,
    c.React: chat.react,
    c.SplitRoom: tables.split_room,
    c.StartTables: tables.start_tables,
    c.PauseTables: tables.pause_tables,
    c.ShuffleTables: tables.shuffle_tables,
    c.GatherTables: tables.gather_tables,
    c.MovePlayer: tables.move_player,
    c.SetWatchLink: audience.set_watch_link,
    c.OfferSeat: audience.offer_seat,
}


def apply(room: RoomState, command: Command, context: Context) -> RoomState:
    """The room after a command. Raises a `Refusal` if it is not allowed."""
    seat = room.seat(context.actor.player)
    is_player = seat is not None or room.game.is_computer(context.actor.player)
    if not is_player and not isinstance(command, c.Join | c.ClaimSeat | c.CancelClaim):
        raise Refusal(RoomReason.NO_SEAT)
    if seat and command.id in seat.command_ids:
        return room
    filtering.require_polite(room, command)

    if rule := RULES.get(type(command)):
        after = rule(room, command, context)
    elif room.tables:
        after = play(room, command, context)
    else:
        after = replace(room, game=dispatch.apply(room.game, command, context))
    if after == room:
        return room
    if after.game.deals != room.game.deals:
        after = audience.after_deal(scores.bank(after, room.game), room.game)
        after = replace(after, dealt_lists=after.known_lists[-MAX_DEALT_LISTS:])
    if (language := filtering.language_of(after)) and language != filtering.language_of(room):
        after = filtering.clean_up(after, language)
    if after.tables:
        after = after_command(room, after, context)
    is_move = isinstance(command, TurnCommand | c.Join | c.TakeOver) or context.actor.is_host
    if is_move or after.game.step != room.game.step or after.last_move_at is None:
        after = after.with_move_at(context.now)
    after = pauses.begin(after, context)
    # The end of a round, or a new host, can be what a claim was waiting for.
    return _remember(claims.grant_approved(after), command, context)


def _remember(room: RoomState, command: Command, context: Context) -> RoomState:
    """So that a command which is resent because its reply was lost is answered as done."""
    seat = room.seat(context.actor.player)
    if seat is None or not command.id:
        return room
    ids = (*seat.command_ids, command.id)[-COMMAND_IDS_PER_SEAT:]
    return room.with_seat(replace(seat, command_ids=ids))
