"""What a twist declares. Its words are in templates/table/twists/, in a file named for its key."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.context import Context
from game.engine.options import Options
from game.engine.places import Place
from game.engine.rounds import Role, Round
from game.engine.state import Game

Change = Callable[[Game, Round, Context], Round]


class Upset(NamedTuple):
    """A twist's own end to a round, in which neither side scores."""

    twist: str
    # Who wins alone. With nobody, the round does not count.
    winner: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Twist:
    key: str
    plays: set[Place]

    # When it can be dealt.
    needs_words: bool = True
    fewest_players: int = 0
    # Given the options and the number of imposters: any other reason why not, by its name among
    # the template's `cautions`.
    obstacle: Callable[[Options, int], str] | None = None
    # From this many players, it raises the automatic number of imposters to two.
    two_imposters_from: int | None = None

    # Most rounds with it are like any other, so it makes a poor round of a mix.
    is_rare: bool = False

    # What it changes.
    role: Role | None = None
    at_deal: Change | None = None
    at_clue_round: Change | None = None
    # Whether it ends the round here. It is told whether the round would be over anyway, and is
    # asked of every round, so it looks for its own mark in the deal.
    upset: Callable[[Round, bool], Upset | None] | None = None
    # What it pays a player who wins alone.
    points: int = 0
