"""What a panel holds about computer players: the host's controls, and a newcomer's lesson."""

from dataclasses import dataclass

from game.engine import constants
from game.engine.characters import Skill
from game.engine.clues import style_of
from game.engine.places import Place
from game.engine.rules.dealing import players_needed
from game.engine.state import Game


@dataclass(frozen=True, slots=True)
class ComputerControls:
    count: int
    most: int
    # None in a run, whose rounds set it.
    skill: Skill | None
    # How many would fill a table that is short of players, or 0.
    to_fill: int
    can_play_mode: bool
    switches_typing_on: bool
    # Players' own words have no clue lists.
    has_only_own_words: bool


def controls_of(game: Game) -> ComputerControls:
    count, players, needed = len(game.computers), len(game.playing), players_needed(game)
    most = min(constants.MAX_COMPUTERS, count + game.capacity - players)
    to_fill = min(most, count + max(constants.FILLED_TABLE, needed) - players) if needed else 0
    return ComputerControls(
        count,
        most,
        None if game.can_go_on_with_run else game.skill,
        to_fill=to_fill if to_fill > count else 0,
        can_play_mode=Place.WITH_COMPUTERS in game.mode.plays,
        switches_typing_on=Place.WITH_COMPUTERS not in style_of(game).plays,
        has_only_own_words=not (game.options.is_random_mix or game.options.packs),
    )


def is_lesson(game: Game) -> bool:
    """The first round of somebody who plays alone, however often it is dealt again."""
    return game.is_solo and not game.banked_wins.rounds and not (game.run and game.run.best)
