"""What a clue style declares. Its words and its form are in templates/table/clues/."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.places import Place
from game.engine.state import Game


@dataclass(frozen=True, slots=True, kw_only=True)
class ClueStyle:
    key: str
    plays: set[Place]
    # Makes a clue of what a player sent, or raises a `Refusal`. With none, clues are given
    # out loud, and the game keeps nothing of them.
    read: Callable[[Game, int, str], str] | None = None
    # The most characters in a clue.
    max_length: int = 0
    # Either everyone gives a clue at once, and they stay secret until all are in; or players take
    # turns, and a clue is seen as soon as it is given.
    is_together: bool = False
    # Each player gives one clue as they read their card, and later clue rounds are only talk.
    comes_with_deal: bool = False
    # The most points in a stroke, where a turn may add one to a shared picture.
    max_points: int = 0
    # How often the first clue round goes round the table, where players take turns.
    first_laps: int = 1
    # Choosing it for a mode whose imposters get no word switches the hint on.
    suggests_hint: bool = False
    # The time to give a clue, unless the host sets one.
    seconds: int | None = None
    # The choice "auto" means this style from so many players.
    automatic_from: int | None = None

    @property
    def is_kept(self) -> bool:
        return self.read is not None

    @property
    def has_strokes(self) -> bool:
        """Of the packs, it then deals only the pairs that are marked as drawable."""
        return self.max_points > 0

    def laps_in(self, clue_round: int) -> int:
        return self.first_laps if clue_round == 1 else 1
