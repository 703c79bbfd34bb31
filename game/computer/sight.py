"""All that a computer player is shown of a game: what a person in its seat would see."""

from dataclasses import dataclass

from game.engine.context import Actor
from game.engine.guards import require_live
from game.engine.modes import MODES
from game.engine.state import Game
from game.engine.twists import TWISTS
from game.screens.boards import Board, RosterRow, board_of
from game.screens.cards import Card, card_of
from game.screens.panels import Panel, panel_of

# Each player is judged by their latest clues, so that a long round costs no more than a short one.
CLUES_REMEMBERED = 3


@dataclass(frozen=True, slots=True)
class Sight:
    player: int
    board: Board
    panel: Panel
    card: Card
    # The stored pair of the word on its card, which tells it what a spelling means here.
    source: int | None = None

    @property
    def knows_its_side(self) -> bool:
        """Where imposters get no word, a card tells its player what they are."""
        return not MODES[self.board.mode].imposters_get_word

    @property
    def wins_by_being_voted_out(self) -> bool:
        return bool(self.card.role and TWISTS[self.card.role].points) and not self.board.last_vote

    @property
    def me(self) -> RosterRow:
        return next(row for row in self.board.rows if row.person.id == self.player)

    @property
    def heard(self) -> dict[int, tuple[str, ...]]:
        """The clues of each other player who has given any, but for unmasked imposters."""
        return {
            row.person.id: latest_clues(row)
            for row in self.board.rows
            if any(row.clues) and row.person.id != self.player and not row.was_imposter
        }


def latest_clues(row: RosterRow) -> tuple[str, ...]:
    """A blank says as little as a turn that was skipped."""
    return tuple(filter(None, row.clues))[-CLUES_REMEMBERED:]


def sight_of(game: Game, player: int) -> Sight:
    """The one place in this folder that is given the state."""
    card = card_of(game, player, str(game.step))
    source = require_live(game).round.deal.source if card.word else None
    return Sight(player, board_of(game), panel_of(game, Actor(player)), card, source)
