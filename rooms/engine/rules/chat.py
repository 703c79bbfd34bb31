"""Chat and quick reactions."""

from dataclasses import replace

from game.engine.context import Context
from game.engine.guards import (
    require,
    require_host,
    require_member,
    require_own_word_unsaid,
    require_text,
)
from game.engine.refusals import Reason, Refusal
from rooms.engine import constants
from rooms.engine.commands import Mute, React, Say, SetChat
from rooms.engine.refusals import RoomReason
from rooms.engine.rules.seating import require_seat
from rooms.engine.state import ChatLine, RoomState, with_latest


def set_chat(room: RoomState, command: SetChat, context: Context) -> RoomState:
    require_host(context)
    return replace(room, has_chat=command.on, chat=room.chat if command.on else ())


def mute(room: RoomState, command: Mute, context: Context) -> RoomState:
    require_host(context)
    return room.with_seat(replace(require_seat(room, command.player), is_muted=command.on))


def say(room: RoomState, command: Say, context: Context) -> RoomState:
    text = require_text(command.text, constants.MAX_CHAT_LENGTH)
    player = require_seat(room, context.actor.player).player
    require_own_word_unsaid(room.game_of(player), player, text)
    return _add_line(room, command.id, text, context)


def react(room: RoomState, command: React, context: Context) -> RoomState:
    require(command.emoji in constants.REACTIONS, Reason.MALFORMED)
    return _add_line(room, command.id, command.emoji, context)


def _add_line(room: RoomState, line_id: str, text: str, context: Context) -> RoomState:
    seat = require_seat(room, context.actor.player)
    if line_id and any(line.id == line_id and line.player == seat.player for line in room.chat):
        return room
    if not room.has_chat:
        raise Refusal(RoomReason.CHAT_OFF)
    if seat.is_muted:
        raise Refusal(RoomReason.MUTED)
    recent = tuple(at for at in seat.chatted_at if at > context.now - constants.CHAT_BURST_SECONDS)
    if len(recent) >= constants.CHAT_BURST:
        raise Refusal(RoomReason.CHAT_TOO_FAST)
    player = require_member(room.game, seat.player)
    table = room.table_number_of(player.id)
    line = ChatLine(
        room.serial + 1, line_id, player.id, player.name, player.face, text, seat.digest, table
    )
    room = room.with_seat(replace(seat, chatted_at=(*recent, context.now)))
    chat = with_latest(room.chat, line, constants.CHAT_HISTORY)
    return replace(room, chat=chat, serial=line.serial)
