"""What stands in for a host at each table: its timer, and the plan for after each round."""

from dataclasses import replace

from game.engine import dispatch
from game.engine.commands import StartRound
from game.engine.constants import MIN_PLAYERS
from game.engine.context import Context
from game.engine.phases import Clues, Discussion, Live, Result, Running
from game.engine.refusals import Refusal
from rooms.engine import constants
from rooms.engine.rules.seating import as_the_room
from rooms.engine.state import RoomState, Table
from rooms.engine.tables import playing, seating


def advance(room: RoomState, context: Context) -> RoomState:
    """End each turn whose time is up."""
    deadline = room.table_deadline
    if deadline is None or deadline > context.now:
        return room
    for table in room.tables:
        if table.ends_at is not None and table.ends_at <= context.now:
            room = _end_turn(room, table, context)
    return go_on(room, context).with_move_at(context.now)


def _end_turn(room: RoomState, table: Table, context: Context) -> RoomState:
    game = table.game
    if not isinstance(game.phase, Live):
        return room.with_table(replace(table, ends_at=None))
    if dispatch.deadline(game) is not None:
        return playing.with_game(room, table, dispatch.advance(game, context.now), context.now)
    move = playing.move_for_host(game.phase, game.step)
    return playing.apply_at(room, table, move, as_the_room(context))


def after_command(before: RoomState, room: RoomState, context: Context) -> RoomState:
    if room.game.players != before.game.players:
        room = seating.follow_room(room, by_their_clock(room, context))
    return go_on(room, context)


def go_on(room: RoomState, context: Context) -> RoomState:
    """Do whatever comes next for the tables that are waiting."""
    if room.paused_at is not None or not any(table.is_waiting for table in room.tables):
        return room
    if all(table.is_waiting for table in room.tables):
        if room.plan == "shuffle":
            return seating.shuffle(room, context.rng)
        if room.plan == "gather" or all(playing.has_finished(room, one) for one in room.tables):
            return seating.gather(room)
    while (resized := _resize_one(room, context.now)) is not None:
        room = resized
    for table in room.tables:
        if room.plan == "play" and table.is_waiting and not _is_deserted(table):
            try:
                room = deal(room, table, context)
            except Refusal:
                # The host is offered Start round again, whose refusal says what is wrong.
                room = replace(room, plan="wait")
    return room


def _resize_one(room: RoomState, now: float) -> RoomState | None:
    for table in room.tables:
        size = len(table.game.members)
        if table.is_waiting and size < MIN_PLAYERS and len(room.tables) > 1:
            return seating.disperse(room, table, now)
        has_spare_table = len(room.tables) < constants.MAX_TABLES
        if table.is_waiting and size > constants.LARGEST_TABLE and has_spare_table:
            return seating.divide(room, table, now)
    return None


def _is_deserted(table: Table) -> bool:
    """Where nobody voted in a whole round, the next waits for the host."""
    phase = table.game.phase
    votes = phase.round.votes if isinstance(phase, Result) else ()
    return bool(votes) and not any(vote.counts for vote in votes)


def deal(room: RoomState, table: Table, context: Context) -> RoomState:
    """The table's next round, with the options that the host has now, if it has one to play."""
    size = len(table.game.members)
    if table.game.is_live or size < MIN_PLAYERS or playing.has_finished(room, table):
        return room
    game = replace(table.game, options=playing.options_at(room, size), skill=room.game.skill)
    room = replace(room, dealt_lists=room.known_lists[-constants.MAX_DEALT_LISTS :])
    start = StartRound(step=game.step)
    return playing.apply_at(room, replace(table, game=game), start, as_the_room(context))


def by_their_clock(room: RoomState, context: Context) -> Context:
    """While the tables are paused, time stands still at them."""
    return context if room.paused_at is None else replace(context, now=room.paused_at)


def resume(room: RoomState, now: float) -> RoomState:
    """Every timer has as long left as when it was paused."""
    if room.paused_at is None:
        return room
    tables = tuple(_delayed(table, now - room.paused_at) for table in room.tables)
    return replace(room, tables=tables, paused_at=None)


def _delayed(table: Table, seconds: float) -> Table:
    if table.ends_at is None:
        return table
    game, ends_at = table.game, table.ends_at + seconds
    match game.phase:
        case Clues() as phase if phase.ends_at is not None:
            game = game.with_phase(replace(phase, ends_at=ends_at))
        case Discussion(timer=Running()) as phase:
            game = game.with_phase(replace(phase, timer=Running(ends_at)))
    return replace(table, game=game, ends_at=ends_at)
