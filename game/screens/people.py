"""A player as screens show them."""

from typing import NamedTuple

from game.engine.state import Game


class Person(NamedTuple):
    """A tuple, like all that is built or compared for each player on every update."""

    id: int
    name: str
    face: int
    is_computer: bool = False
    is_you: bool = False


People = dict[int, Person]


def people_of(game: Game) -> People:
    return {
        one.id: Person(one.id, one.name, one.face, one.is_computer, one.is_you)
        for one in game.players
    }
