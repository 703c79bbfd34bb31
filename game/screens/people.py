"""A player as screens show them."""

from dataclasses import dataclass

from game.engine.state import Game


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    face: int


People = dict[int, Person]


def people_of(game: Game) -> People:
    return {player.id: Person(player.id, player.name, player.face) for player in game.players}
