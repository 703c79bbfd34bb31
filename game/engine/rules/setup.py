"""Choosing options, which is possible between rounds."""

from dataclasses import replace

from game.engine.clues import chosen_style, style_of
from game.engine.commands import Configure
from game.engine.context import Context
from game.engine.guards import require, require_host
from game.engine.refusals import Reason
from game.engine.state import Game
from game.engine.twists import imposters_among


def configure(game: Game, command: Configure, context: Context) -> Game:
    require_host(context)
    require(not game.is_live, Reason.ROUND_IN_PROGRESS)
    is_new_count = command.options.imposters != game.options.imposters
    game = replace(game, options=command.options)
    require(len(game.playing) <= game.capacity, Reason.TOO_MANY_PLAYERS, limit=game.capacity)
    # Players may yet arrive in a room, or be added to a table that shrank. The deal checks again.
    players = len(game.playing) if game.on_one_phone and is_new_count else game.capacity
    require_imposters_fit(game, players)
    require_playable(game, context)
    return game


def require_playable(game: Game, context: Context) -> None:
    """There is something to deal, and any computer players can play it."""
    unplayable = Reason.COMPUTERS_NEED_WORDS if game.computers else Reason.OPTION_OFF
    require(game.places <= game.mode.plays, unplayable)
    if game.computers:
        require(style_of(game) == chosen_style(game), Reason.COMPUTERS_NEED_TYPING)
    context.deck.check(game)


def require_imposters_fit(game: Game, players: int) -> None:
    imposters = imposters_among(game.options, players)
    require(1 <= imposters < players, Reason.TOO_MANY_IMPOSTERS, players=players, most=players - 1)
