"""Adding a stroke to the shared picture, and wiping one off it."""

import re
from dataclasses import replace

from game.engine.clues import style_in
from game.engine.commands import DrawStroke, WipeStroke
from game.engine.constants import MAX_STROKES
from game.engine.context import Context
from game.engine.guards import require, require_host, require_phase
from game.engine.phases import Clues, Lobby
from game.engine.refusals import Reason, Refusal
from game.engine.rules import clues
from game.engine.state import Game

_POINT = "(?:1000|[0-9]{1,3}),(?:1000|[0-9]{1,3})"
_POINTS = re.compile(f"{_POINT}(?: {_POINT})*")


def draw_stroke(game: Game, command: DrawStroke, context: Context) -> Game:
    phase, points = require_phase(game, Clues), command.points
    played, player, limit = phase.round, phase.speaker, style_in(phase.round).max_points
    require(limit, Reason.OPTION_OFF)
    if player is None or not context.actor.speaks_for(player):
        raise Refusal(Reason.NOT_YOURS)
    require(points.count(" ") < limit, Reason.STROKE_TOO_LONG, limit=limit)
    require(_POINTS.fullmatch(points), Reason.MALFORMED)
    require(len(played.strokes) < MAX_STROKES, Reason.PICTURE_FULL)
    played = played.with_clue(player, "", stroke=points)
    return clues.pass_turn(game, replace(phase, round=played), context.now)


def wipe_stroke(game: Game, command: WipeStroke, context: Context) -> Game:
    """For as long as the picture is on show. It leaves a blank, and gives no turn back."""
    require_host(context)
    phase = game.phase
    if isinstance(phase, Lobby) or command.deal != phase.round.deal.serial:
        raise Refusal(Reason.STALE)
    given = [*phase.round.clues]
    require(0 <= command.place < len(given), Reason.MALFORMED)
    given[command.place] = replace(given[command.place], stroke="")
    return game.with_phase(replace(phase, round=replace(phase.round, clues=tuple(given))))
