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
    # The time to give a clue, unless the host sets one.
    seconds: int | None = None
    # The choice "auto" means this style from so many players.
    automatic_from: int | None = None

    @property
    def is_kept(self) -> bool:
        return self.read is not None
