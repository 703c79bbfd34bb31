"""A player as screens show them."""

from dataclasses import dataclass

from game.engine.state import Game


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    face: int
    is_computer: bool = False


People = dict[int, Person]


def people_of(game: Game) -> People:
    return {one.id: Person(one.id, one.name, one.face, one.is_computer) for one in game.players}
