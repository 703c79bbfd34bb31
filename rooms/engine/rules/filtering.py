"""The family filter: what it refuses, and what it does about whatever was there before it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from game.engine.commands import (
    AddPair,
    Command,
    GiveAnswer,
    GiveClue,
    GuessWord,
    Rename,
    RenameMany,
)
from game.engine.context import Context
from game.engine.guards import require_host
from game.engine.phases import Lobby
from game.engine.refusals import Refusal
from game.engine.state import Game, Player
from rooms.engine.commands import Join, Say, SetFamilyFilter
from rooms.engine.refusals import RoomReason
from rooms.engine.state import RoomState, StandIn
from wordpacks.text.family_filter import is_rude, stand_in_name
from wordpacks.text.names import look_alike

# Stands for a clue, an answer or a guess, which cannot be dropped: the round is made of them.
HIDDEN = "•••"


def set_family_filter(room: RoomState, command: SetFamilyFilter, context: Context) -> RoomState:
    require_host(context)
    return replace(room, has_family_filter=command.on)


def language_of(room: RoomState) -> str | None:
    """The language that the room is filtered in, if it is filtered."""
    return room.game.options.language if room.has_family_filter else None


def require_polite(room: RoomState, command: Command) -> None:
    if language := language_of(room):
        for player, text in _public_texts(command):
            if is_rude(text, language):
                raise Refusal(RoomReason.RUDE, player=player)


def clean_up(room: RoomState, language: str) -> RoomState:
    """The room without anything that the filter would have refused."""
    for player in room.game.players:
        if is_rude(player.name, language):
            room = _rename(room, player, language)
    names = {player.id: player.name for player in room.game.players}

    def polite(name: str, player: int) -> str:
        if not is_rude(name, language):
            return name
        return names.get(player) or stand_in_name(player, language)

    def at_table(game: Game) -> Game:
        players = tuple(replace(one, name=polite(one.name, one.id)) for one in game.players)
        return _clean_up_game(replace(game, players=players), language)

    return replace(
        room,
        game=_clean_up_game(room.game, language),
        tables=tuple(replace(table, game=at_table(table.game)) for table in room.tables),
        chat=tuple(
            replace(line, name=polite(line.name, line.player))
            for line in room.chat
            if not is_rude(line.text, language)
        ),
        removals=tuple(replace(one, name=polite(one.name, one.player)) for one in room.removals),
        news=tuple(item for item in room.news if not is_rude(item.name, language)),
    )


def _rename(room: RoomState, player: Player, language: str) -> RoomState:
    game = room.game
    names = (stand_in_name(number, language) for number in count(game.players.index(player) + 1))
    name = next(
        name for name in names if not any(look_alike(name, other.name) for other in game.players)
    )
    if seat := room.seat(player.id):
        # The host may deal at once, so the explanation outlasts one deal.
        told_until = room.game_of(player.id).deals + 1
        room = room.with_seat(replace(seat, stand_in=StandIn(name, told_until)))
    return replace(room, game=game.with_player(replace(player, name=name)))


def _clean_up_game(game: Game, language: str) -> Game:
    pairs = tuple(
        pair
        for pair in game.added_pairs
        if not any(word and is_rude(word.text, language) for word in (pair.first, pair.second))
    )
    game = replace(game, added_pairs=pairs)
    if isinstance(game.phase, Lobby):
        return game

    def polite(text: str) -> str:
        return HIDDEN if is_rude(text, language) else text

    played = game.phase.round
    played = replace(
        played,
        clues=tuple(replace(clue, text=polite(clue.text)) for clue in played.clues),
        face_down={player: polite(text) for player, text in played.face_down.items()},
        guesses=tuple(replace(guess, text=polite(guess.text)) for guess in played.guesses),
    )
    return game.with_phase(replace(game.phase, round=played))


def _public_texts(command: Command) -> Iterable[tuple[int, str]]:
    """Each with the player whom it would rename, or 0."""
    match command:
        case Join() | Rename():
            return [(0, command.name)]
        case RenameMany():
            return command.names.items()
        case GiveAnswer() | GiveClue() | GuessWord() | Say():
            return [(0, command.text)]
        case AddPair():
            return [(0, command.word_a), (0, command.word_b)]
        case _:
            return ()
