"""A player as screens show them."""

from typing import NamedTuple

from django.utils.translation import gettext

from game.engine.state import Game
from game.storage.numbered_names import numbers_by_name


class Person(NamedTuple):
    """A tuple, like all that is built or compared for each player on every update."""

    id: int
    name: str
    face: int
    is_computer: bool = False
    # Their name is "You", so a sentence about them needs its second person.
    is_you: bool = False


People = dict[int, Person]


def people_of(game: Game) -> People:
    people = {one.id: Person(one.id, one.name, one.face, one.is_computer) for one in game.players}
    if _says_you(game):
        for one in game.members:
            if one.name in numbers_by_name():
                people[one.id] = Person(one.id, gettext("You"), one.face, is_you=True)
    return people


def _says_you(game: Game) -> bool:
    """Alone, "Player 1" is "You". The sentences of these options have only a third person."""
    options = game.options
    return game.is_solo and not (options.twists or options.predictions or options.loser_adds_pair)
