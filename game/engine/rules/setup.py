"""Choosing options, which is possible between rounds."""

from dataclasses import replace

from game.engine.commands import ChoosePreset, Configure
from game.engine.context import Context
from game.engine.refusals import Reason
from game.engine.rules.guards import require, require_host
from game.engine.state import Game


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
    if game.computers:
        require(not game.options.asks_questions, Reason.COMPUTERS_NEED_WORDS)
        require(game.options.typed_clues, Reason.COMPUTERS_NEED_TYPING)
    context.deck.check(game)


def choose_preset(game: Game, command: ChoosePreset, context: Context) -> Game:
    return configure(game, Configure(options=game.options.with_preset(command.preset)), context)


def require_imposters_fit(game: Game, players: int) -> None:
    imposters = game.options.imposters_among(players)
    require(1 <= imposters < players, Reason.TOO_MANY_IMPOSTERS, players=players, most=players - 1)
