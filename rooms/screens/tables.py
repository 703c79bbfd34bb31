"""What is shown of tables: each one to its players, and all of them at a glance."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.engine.context import Actor
from game.engine.phases import Clues, Dealing, LastChance, Phase, Voting
from game.engine.state import Game
from game.screens.boards import Board, board_of
from game.screens.panels import Panel, panel_of
from game.screens.people import Person, people_of
from rooms.engine.state import AudienceState, Plan, RoomState, Table
from rooms.engine.tables.playing import has_finished


class TableSign(NamedTuple):
    """What stands over a table's board."""

    number: int
    # Named as a board's timer expects them.
    ends_at: float | None
    paused_at_seconds: float | None
    is_paused: bool
    # What follows the round on show.
    plan: Plan | Literal["finished"]


class Sitter(NamedTuple):
    person: Person
    is_awaited: bool
    is_away: bool


class TableRow(NamedTuple):
    number: int
    phase: str
    round_number: int
    sitters: tuple[Sitter, ...]


class Overview(NamedTuple):
    """It holds no word, role, clue or ballot, not even after a round: every table can see it."""

    tables: tuple[TableRow, ...]
    plan: Plan
    is_paused: bool
    is_any_live: bool
    is_any_waiting: bool


def room_at(room: RoomState, table: Table) -> RoomState:
    """A table as the room that it is to its players: one with no host."""
    return replace(
        room,
        game=table.game,
        host=None,
        tables=(),
        audience=AudienceState(),
        news=tuple(item for item in room.news if item.table == table.number),
    )


def board_at(table: Table) -> Board:
    """The table's sign has the timer, in every phase."""
    board = board_of(table.game)
    return replace(board, phase="seating" if board.phase == "lobby" else board.phase, ends_at=None)


def panel_at(game: Game, player: int) -> Panel:
    """Nobody is the host of a table's game, and its lobby has nothing to choose."""
    panel = panel_of(game, Actor(player))
    return panel._replace(controls=None) if panel.phase == "lobby" else panel


def sign_of(room: RoomState, table: Table) -> TableSign:
    plan: Plan | Literal["finished"] = "finished" if has_finished(room, table) else room.plan
    if plan == "play" and table.is_waiting:
        plan = "wait"
    ends_at = table.ends_at if table.game.is_live or plan == "play" else None
    if room.paused_at is None:
        return TableSign(table.number, ends_at, None, is_paused=False, plan=plan)
    left = None if ends_at is None else max(0, ends_at - room.paused_at)
    return TableSign(table.number, None, left, is_paused=True, plan=plan)


def overview_of(room: RoomState) -> Overview:
    away = {seat.player for seat in room.seats if seat.away_since is not None}
    return Overview(
        tuple(_row(table, away) for table in room.tables),
        room.plan,
        is_paused=room.paused_at is not None,
        is_any_live=any(table.game.is_live for table in room.tables),
        is_any_waiting=any(one.is_waiting and not has_finished(room, one) for one in room.tables),
    )


def _row(table: Table, away: set[int]) -> TableRow:
    game = table.game
    people, awaited = people_of(game), _awaited(game.phase)
    sitters = (Sitter(people[one.id], one.id in awaited, one.id in away) for one in game.members)
    return TableRow(table.number, game.phase.kind, game.banked_wins.rounds + 1, tuple(sitters))


def _awaited(phase: Phase) -> tuple[int, ...]:
    match phase:
        case Dealing() | Clues() | Voting():
            return phase.waiting_for
        case LastChance():
            return (phase.guesser,)
        case _:
            return ()
