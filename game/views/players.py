"""The Players page, which one phone and rooms share."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.engine import constants, points
from game.engine.state import Game
from game.forms.players import PlayersForm
from game.screens.boards import board_of, rules_of


def render_players(
    request: HttpRequest, template: str, game: Game, form: PlayersForm, **context: object
) -> HttpResponse:
    """The `context` holds at least `editable`, `error`, `hidden_fields`, `revision` and `back`."""
    members = {player.id for player in game.members}
    scores = points.scores(game)
    rows = [row for row in board_of(game).rows if row.person.id in members]
    context |= {
        "form": form,
        # In an order that never changes, so that no field moves while it is being typed in.
        "rows": sorted(rows, key=lambda row: row.person.id),
        "scores": {player.id: scores[player.id] for player in game.playing},
        "min_players": constants.MIN_PLAYERS,
        "is_full": len(game.playing) >= game.capacity,
        "is_live": game.is_live,
        "game_rules": rules_of(game),
    }
    return render(request, template, context, status=422 if context["error"] else 200)
