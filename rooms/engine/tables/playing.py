"""One table's game: its options, its deck, and how long each of its turns may take."""

from dataclasses import dataclass, replace
from random import Random

from game.engine import commands as c
from game.engine import dispatch, points
from game.engine.awards import feats_of
from game.engine.clues import AUTOMATIC, style_in
from game.engine.clues.together import TOGETHER
from game.engine.context import Context, Deck
from game.engine.guards import require, require_own_word_unsaid
from game.engine.options import Options
from game.engine.phases import (
    Clues,
    Dealing,
    Discussion,
    LastChance,
    Live,
    Lobby,
    Result,
    Verdict,
    Voting,
)
from game.engine.refusals import Reason, Refusal
from game.engine.rules.results import pair_is_owed
from game.engine.state import Game
from game.engine.words import Pair, Word
from rooms.engine import constants
from rooms.engine.refusals import RoomReason
from rooms.engine.state import RoomState, Table


def play(room: RoomState, command: c.Command, context: Context) -> RoomState:
    """Apply a game's command. A move goes to its player's table, and the rest to the room."""
    player = context.actor.player
    if not isinstance(command, c.TurnCommand | c.Predict):
        _require_possible(room, command, player)
        return replace(room, game=dispatch.apply(room.game, command, context))
    table = room.table_of(player)
    if table is None:
        raise Refusal(Reason.NOT_IN_ROUND)
    if room.paused_at is not None:
        raise Refusal(RoomReason.TABLES_PAUSED)
    as_a_guest = replace(context, actor=replace(context.actor, is_host=False))
    return apply_at(room, table, command, as_a_guest)


def _require_possible(room: RoomState, command: c.Command, player: int | None) -> None:
    """What the room's own game would allow only because it is in its lobby."""
    game = room.game_of(player)
    match command:
        case c.PickFace():
            raise Refusal(Reason.WRONG_PHASE)
        case c.SitOut(on=True):
            require(not game.is_live, Reason.ROUND_IN_PROGRESS)
        case c.Rename():
            require_own_word_unsaid(game, player, command.name)
        case c.RenameMany():
            for name in command.names.values():
                require_own_word_unsaid(game, player, name)


def apply_at(room: RoomState, table: Table, command: c.Command, context: Context) -> RoomState:
    others = tuple(other.game for other in room.tables if other.number != table.number)
    context = replace(context, deck=_DeckAmong(others, context.deck))
    return with_game(room, table, dispatch.apply(table.game, command, context), context.now)


def with_game(room: RoomState, table: Table, game: Game, now: float) -> RoomState:
    """A table's game has changed. A new turn starts its timer, and a result scores in the room."""
    ends_at = table.ends_at
    if game.step != table.game.step or pair_is_owed(game) != pair_is_owed(table.game):
        ends_at = now + _seconds_for(game)
    room = room.with_table(replace(table, game=game, ends_at=dispatch.deadline(game) or ends_at))
    if not isinstance(game.phase, Result):
        return room
    scores, here = points.scores(game), {player.id: player for player in game.members}
    players = tuple(
        replace(one, banked=scores[one.id], feats=feats_of(game, here[one.id]))
        if one.id in here
        else one
        for one in room.game.players
    )
    return replace(room, game=replace(room.game, players=players))


def _seconds_for(game: Game) -> int:
    """For a turn that the game does not time itself."""
    match game.phase:
        case Dealing(round=played) if style_in(played).comes_with_deal:
            return constants.TABLE_SECONDS["answers"]
        case Clues(round=played) if not style_in(played).is_kept:
            return constants.TABLE_SECONDS["spoken_clue"]
        case Result() if pair_is_owed(game):
            return constants.TABLE_SECONDS["losers_pair"]
        case phase:
            return constants.TABLE_SECONDS[phase.kind]


def move_for_host(phase: Live, step: int) -> c.Command:
    """What a host would tap when a turn's time is up."""
    match phase:
        case Dealing():
            return c.StartClues(step=step)
        case Clues():
            return c.EndTurn(step=step) if phase.speaker else c.EndClues(step=step)
        case Discussion():
            return c.OpenVote(step=step)
        case Voting():
            return c.CloseVote(step=step)
        case LastChance():
            return c.PassLastChance(step=step)
        case Verdict():
            return c.NextClueRound(step=step)


def options_at(room: RoomState, players: int) -> Options:
    """The host's options, suited to a small table at which nobody should have to wait long."""
    chosen = room.game.options
    is_too_many = isinstance(chosen.imposters, int) and 2 * chosen.imposters >= players
    return replace(
        chosen,
        clues=TOGETHER.key if chosen.clues == AUTOMATIC else chosen.clues,
        imposters="auto" if is_too_many else chosen.imposters,
        vote_limit=chosen.vote_limit or constants.VOTES_AT_TABLE,
        predictions=True,
        # Only the room limits its seats.
        large_room=True,
    )


def has_finished(room: RoomState, table: Table) -> bool:
    """Whether a table has played all the rounds of the match."""
    return points.match_is_over(replace(table.game, options=room.game.options))


@dataclass(frozen=True, slots=True)
class _DeckAmong:
    """Deals no pair that another table has, since tables can hear each other."""

    others: tuple[Game, ...]
    deck: Deck

    def check(self, game: Game) -> None:
        self.deck.check(game)

    def draw(self, game: Game, rng: Random) -> Pair:
        phases = (other.phase for other in self.others)
        deals = (phase.round.deal for phase in phases if not isinstance(phase, Lobby))
        held = {Pair(deal.word, deal.other_word).key for deal in deals}
        # A deck repeats no pair until it starts again, so it can offer each of these only twice.
        for _ in range(2 * len(held) + 1):
            if (pair := self.deck.draw(game, rng)).key not in held:
                return pair
        raise Refusal(RoomReason.TOO_FEW_PAIRS, tables=len(self.others) + 1)

    def words_near(self, game: Game, pair: Pair, count: int, rng: Random) -> list[Word]:
        return self.deck.words_near(game, pair, count, rng)
