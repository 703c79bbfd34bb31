"""What chance decides at a deal. Roles, order and who gets which word are independent draws."""

from collections.abc import Iterable
from random import Random

from game.engine.rounds import Role
from game.engine.state import Game


def roles(
    cast: tuple[int, ...], imposters: int, special: Iterable[Role], rng: Random
) -> tuple[frozenset[int], dict[int, Role]]:
    """The imposters, and whom each special role falls to among those of its side."""
    shuffled = rng.sample(cast, len(cast))
    sides = {True: iter(shuffled[:imposters]), False: iter(shuffled[imposters:])}
    given = ((next(sides[role.is_imposter], None), role) for role in special)
    return frozenset(shuffled[:imposters]), {player: role for player, role in given if player}


def order(game: Game, players: tuple[int, ...], opener: int, rng: Random) -> tuple[int, ...]:
    """After the opener, clues go round the table on one phone, and at random in a room."""
    place = players.index(opener)
    others = (*players[place + 1 :], *players[:place])
    return (opener, *(others if game.on_one_phone else rng.sample(others, len(others))))
