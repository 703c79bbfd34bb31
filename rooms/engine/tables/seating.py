"""Who sits at which table: splitting, shuffling, moving, and coming back together."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from math import ceil
from random import Random

from game.engine import points
from game.engine.clues import style_of
from game.engine.commands import RemovePlayer
from game.engine.constants import MAX_ADDED_PAIRS
from game.engine.context import Context
from game.engine.guards import require_member
from game.engine.phases import Lobby, Result
from game.engine.rounds import Deal, Ending, Origin, Round
from game.engine.rules import roster
from game.engine.state import Game, Player, Wins
from game.engine.variants import OPENER
from game.engine.words import Word
from rooms.engine import constants
from rooms.engine.rules.seating import as_the_room, with_news_of_leaver
from rooms.engine.state import RoomState, Table
from rooms.engine.tables import playing


def tables_for(players: int) -> int:
    if players < constants.SPLIT_FROM:
        return 1
    return ceil(players / constants.USUAL_TABLE)


def split(room: RoomState, rng: Random) -> RoomState:
    """It counts as a deal of the room's own game, and so banks the round on show."""
    game = points.bank(room.game)
    game = replace(game, phase=Lobby(), step=game.step + 1, deals=game.deals + 1)
    return shuffle(replace(room, game=game), rng)


def shuffle(room: RoomState, rng: Random) -> RoomState:
    """Each table's players are spread over all the tables, which then wait for the host."""
    was_at = {one.id: table.number for table in room.tables for one in table.game.members}
    players = sorted(
        room.game.playing, key=lambda one: (one.is_computer, was_at.get(one.id, 0), rng.random())
    )
    # The match goes on from the round that every table has reached.
    wins = min(map(points.wins, room.games), key=lambda wins: wins.rounds)
    room, count = _close_all(room), tables_for(len(players))
    for place in range(count):
        room = _open(room, players[place::count], wins)
    return room


def gather(room: RoomState) -> RoomState:
    """Everyone is in the room's own game again: on the podium, if any round was played."""
    room = _close_all(room)
    game = replace(room.game, step=room.game.step + 1)
    return replace(room, game=game.with_phase(_podium(game)) if game.banked_wins.rounds else game)


def follow_room(room: RoomState, context: Context) -> RoomState:
    """Bring the tables into line with whoever has joined the room, left it or been renamed."""
    players = {player.id: player for player in room.game.playing}
    for table in room.tables:
        named = (
            replace(one, name=players[one.id].name) if one.id in players else one
            for one in table.game.players
        )
        room = room.with_table(replace(table, game=replace(table.game, players=tuple(named))))
    for player in [one.id for table in room.tables for one in table.game.members]:
        if player not in players:
            room = unseat(room, player, context)
    for player in players:
        if room.table_of(player) is None:
            room = seat(room, player, _smallest(room), context.now)
    return room


def seat(room: RoomState, player: int, table: Table, now: float) -> RoomState:
    """With the points that they have in the room. They are dealt into the table's next round."""
    game, newcomer = table.game, require_member(room.game, player)
    if isinstance(game.phase, Result) and player in game.phase.round.deal.cast:
        # Those points already hold this round's, which must not be added again.
        game = _in_lobby(game)
    return playing.with_game(room, table, roster.bring_back(game, newcomer, newcomer.name), now)


def unseat(room: RoomState, player: int, context: Context) -> RoomState:
    """To their table, it is as if they had left the room."""
    table = room.table_of(player)
    assert table
    room = with_news_of_leaver(room, table.game, player)
    return playing.apply_at(room, table, RemovePlayer(player=player), as_the_room(context))


def disperse(room: RoomState, table: Table, now: float) -> RoomState:
    """A table that is too small to play closes, and its players join the smallest of the rest."""
    room = _close(room, table)
    for player in table.game.members:
        room = seat(room, player.id, _smallest(room), now)
    return room


def divide(room: RoomState, table: Table, now: float) -> RoomState:
    """A table that latecomers have made too large becomes two."""
    players = [require_member(room.game, player.id) for player in table.game.members]
    room, ends_at = _close(room, table), now + constants.TABLE_SECONDS["lobby"]
    for half in (players[::2], players[1::2]):
        room = _open(room, half, points.wins(table.game), ends_at)
    return room


def _smallest(room: RoomState) -> Table:
    return min(room.tables, key=lambda table: len(table.game.members))


def _open(
    room: RoomState, players: Sequence[Player], wins: Wins, ends_at: float | None = None
) -> RoomState:
    """A new table counts on from the room's game, so it repeats no step or deal of a closed one.

    It also takes any losers' pairs that the room has, so that they are still dealt.
    """
    own, taken = room.game, {table.number for table in room.tables}
    number = min(set(range(1, constants.MAX_TABLES + 1)) - taken)
    game = replace(
        own,
        options=playing.options_at(room, len(players)),
        players=tuple(sorted(players, key=lambda player: player.id)),
        step=own.step + 1,
        banked_wins=wins,
    )
    room = replace(room, game=replace(own, added_pairs=(), waiting_pairs=()))
    return room.with_table(Table(number, game, ends_at, earlier_wins=wins))


def _in_lobby(game: Game) -> Game:
    """A round on show is banked, and a live one dropped. The match goes on in either case."""
    endless = replace(game.options, mode=OPENER.mode, match_length=None)
    banked = points.bank(replace(game, options=endless))
    return replace(banked, options=game.options, phase=Lobby(), step=game.step + 1)


def _close(room: RoomState, table: Table) -> RoomState:
    """The room's own game takes over all that the table's has counted or been given."""
    own, closed = room.game, _in_lobby(table.game)
    counts = (astuple(wins) for wins in (own.banked_wins, closed.banked_wins, table.earlier_wins))
    wins = (ours + theirs - earlier for ours, theirs, earlier in zip(*counts, strict=True))
    game = replace(
        own,
        step=max(own.step, closed.step),
        deals=max(own.deals, closed.deals),
        banked_wins=Wins(*wins),
        mix=closed.mix or own.mix,
        had_secret_ballots=own.had_secret_ballots or closed.had_secret_ballots,
        added_pairs=(*own.added_pairs, *closed.added_pairs)[-MAX_ADDED_PAIRS:],
        waiting_pairs=(*own.waiting_pairs, *closed.waiting_pairs)[-MAX_ADDED_PAIRS:],
    )
    return replace(
        room,
        game=game,
        tables=tuple(other for other in room.tables if other.number != table.number),
        chat=tuple(line for line in room.chat if line.table != table.number),
        news=tuple(item for item in room.news if item.table != table.number),
    )


def _close_all(room: RoomState) -> RoomState:
    for table in room.tables:
        room = _close(room, table)
    return replace(room, news=(), plan="wait", paused_at=None)


def _podium(game: Game) -> Result:
    """A podium follows a round. This one was played by nobody, and scores nothing."""
    deal = Deal(
        serial=game.deals,
        origin=Origin.NEXT_ROUND,
        requests_in_a_row=0,
        mode=game.options.mode,
        clue_style=style_of(game).key,
        language=game.options.language,
        source=None,
        word=Word(""),
        other_word=None,
        hint="",
        cast=(),
        imposters=frozenset(),
    )
    return Result(
        Round(deal=deal, order=()),
        Ending.SCRAPPED,
        ranked=tuple(player.id for player in game.playing),
        shows_podium=True,
        parts_ties=not game.had_secret_ballots,
    )
