"""Seating computer players, which the host does between the rounds of a room."""

from dataclasses import replace
from itertools import count

from game.engine import constants
from game.engine.characters import CHARACTERS
from game.engine.clues import AUTOMATIC, chosen_style, style_of
from game.engine.commands import AddPlayer, RemovePlayer, SeatComputers, SetSkill
from game.engine.context import Context
from game.engine.guards import require, require_host
from game.engine.refusals import Reason
from game.engine.rules import roster, setup
from game.engine.state import Game
from wordpacks.text.names import look_alike


def seat_computers(game: Game, command: SeatComputers, context: Context) -> Game:
    """The latest to sit down is the first to go. Clues become such as they can play."""
    require_host(context)
    require(not game.is_live, Reason.ROUND_IN_PROGRESS)
    limit = constants.MAX_COMPUTERS
    require(0 <= command.count <= limit, Reason.TOO_MANY_COMPUTERS, limit=limit)
    for player in game.computers[command.count :]:
        game = roster.remove_player(game, RemovePlayer(player=player.id), context)
    if len(game.computers) == command.count:
        return game
    while len(game.computers) < command.count:
        game = _add_computer(game, context)
    if style_of(game) != chosen_style(game):
        game = replace(game, options=replace(game.options, clues=AUTOMATIC))
    setup.require_playable(game, context)
    return game


def set_skill(game: Game, command: SetSkill, context: Context) -> Game:
    require_host(context)
    require(not game.is_live, Reason.ROUND_IN_PROGRESS)
    return replace(game, skill=command.skill)


def _add_computer(game: Game, context: Context) -> Game:
    def is_taken(name: str) -> bool:
        return any(look_alike(name, player.name) for player in game.members)

    free = game.free_faces
    character = min(CHARACTERS, key=lambda one: (is_taken(one.name), one.face not in free))
    names = (f"{character.name} {n}" if n > 1 else character.name for n in count(1))
    name = next(name for name in names if not is_taken(name))
    game = roster.add_player(game, AddPlayer(name=name), context)
    player = game.players[-1]
    face = character.face if character.face in free else player.face
    return game.with_player(replace(player, face=face, is_computer=True))
