"""The names of players who have typed none: "Player 4", in the language being read."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from django.conf import settings
from django.utils.translation import gettext, override

from game.engine import constants
from game.engine.state import Game
from wordpacks.text import fold_name
from wordpacks.text.names import look_alike

# A number that another player has typed is skipped, so they can pass the size of the table.
NUMBERS = range(1, 2 * constants.MAX_PLAYERS_IN_LARGE_ROOM)


def numbered_name(number: int) -> str:
    return gettext("Player %(number)s") % {"number": number}


@cache
def numbers_by_name() -> dict[str, int]:
    """Every numbered name, in every language."""
    numbers: dict[str, int] = {}
    for language, _name in settings.LANGUAGES:
        with override(language):
            numbers |= {numbered_name(number): number for number in NUMBERS}
    return numbers


def fill_names(given: Sequence[str], count: int) -> list[str]:
    """`count` names: those given, and in the gaps "Player 4" or the next number that is free."""
    names = [*given[:count], *[""] * (count - len(given))]
    for place, name in enumerate(names):
        if not name:
            taken = set(map(fold_name, names))
            numbered = map(numbered_name, itertools.count(place + 1))
            names[place] = next(free for free in numbered if fold_name(free) not in taken)
    return names


def without_numbered(names: Sequence[str]) -> list[str]:
    """The names with a gap for each "Player 4", in whichever language it was numbered."""
    return ["" if name in numbers_by_name() else name for name in names]


def translated(name: str) -> str:
    """A numbered name in the language being read; any other as it is."""
    number = numbers_by_name().get(name)
    return numbered_name(number) if number else name


def in_active_language(game: Game) -> Game:
    """The game with its numbered names translated, unless that would give two players one name."""
    for player in game.players:
        name = translated(player.name)
        if name != player.name and not any(look_alike(name, one.name) for one in game.members):
            game = game.with_player(replace(player, name=name))
    return game
