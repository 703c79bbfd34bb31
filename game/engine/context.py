"""What a rule is told about the world: who is acting, the time, chance and the deck."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from game.engine.state import Game
from game.engine.words import Pair, Word


class Deck(Protocol):
    """`check` and `draw` raise a `Refusal` if the game's options leave nothing to deal."""

    def check(self, game: Game) -> None: ...

    def draw(self, game: Game, rng: Random) -> Pair: ...

    def words_near(self, game: Game, pair: Pair, count: int, rng: Random) -> list[Word]:
        """Up to `count` different words, at random, from the pack or list that holds `pair`."""


@dataclass(frozen=True, slots=True)
class Actor:
    player: int | None = None
    is_host: bool = False
    is_shared_phone: bool = False

    def speaks_for(self, *players: int | None) -> bool:
        """Whether this is one of those players. The shared phone speaks for everyone."""
        return self.is_shared_phone or self.player in players


# Whoever holds the shared phone is the host.
SHARED_PHONE = Actor(is_host=True, is_shared_phone=True)


@dataclass(frozen=True, slots=True)
class Context:
    actor: Actor
    now: float
    rng: Random
    deck: Deck
