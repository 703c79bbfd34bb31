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
    # Either everyone gives one clue as they read their card, and the clues stay secret until the
    # deal ends; or players take turns in every clue round, and a clue is seen at once.
    is_together: bool = False

    @property
    def is_kept(self) -> bool:
        return self.read is not None
