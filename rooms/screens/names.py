"""A room as one reader sees its names: "Player 1" is "Jugador 1" on a Spanish phone."""

from dataclasses import replace
from typing import TypeVar

from django.utils.translation import gettext

from game.storage import numbered_names
from rooms.engine.state import ChatLine, KeptScore, News, Removal, RoomState, StandIn

Named = TypeVar("Named", ChatLine, KeptScore, News, Removal, StandIn)


def in_active_language(room: RoomState) -> RoomState:
    """For showing, and never for storing. It covers every copy of a name that a room keeps."""
    game = numbered_names.in_active_language(room.game)
    shown = {old.name: new.name for old, new in zip(room.game.players, game.players, strict=True)}

    def renamed(item: Named) -> Named:
        name = shown.get(item.name) or numbered_names.translated(item.name)
        return item if name == item.name else replace(item, name=name)

    return replace(
        room,
        game=game,
        tables=tuple(
            replace(one, game=numbered_names.in_active_language(one.game)) for one in room.tables
        ),
        seats=tuple(
            replace(seat, stand_in=renamed(seat.stand_in)) if seat.stand_in else seat
            for seat in room.seats
        ),
        removals=tuple(map(renamed, room.removals)),
        kept_scores=tuple(map(renamed, room.kept_scores)),
        chat=tuple(map(renamed, room.chat)),
        news=tuple(map(renamed, room.news)),
    )


def with_you(room: RoomState) -> RoomState:
    """Alone, "Player 1" is "You". The sentences of two options have only a third person."""
    game = room.game
    if not game.is_solo or game.options.predictions or game.options.loser_adds_pair:
        return room
    for player in game.members:
        if player.name in numbered_names.numbers_by_name():
            game = game.with_player(replace(player, name=gettext("You"), is_you=True))
    you = {player.id: player.name for player in game.members if player.is_you}
    chat = tuple(replace(line, name=you.get(line.player, line.name)) for line in room.chat)
    return replace(room, game=game, chat=chat)
