"""Each clue round gets a way to give clues, and never the same one twice running."""

from dataclasses import replace

from game.engine.clues import CLUE_STYLES, style_in
from game.engine.context import Context
from game.engine.options import Options
from game.engine.places import Place
from game.engine.rounds import Round
from game.engine.state import Game
from game.engine.twists.twist import Twist

NEED_BODY_OR_VOICE = ("mime", "sound", "face", "air_drawing")
NEED_ONLY_WORDS = (
    "colour", "rhyme", "place", "time", "feeling", "action", "number", "person", "opposite",
    "sense", "review",
)  # fmt: skip


def _at_clue_round(game: Game, played: Round, context: Context) -> Round:
    possible = (*(() if style_in(played).is_kept else NEED_BODY_OR_VOICE), *NEED_ONLY_WORDS)
    fresh = [challenge for challenge in possible if challenge != played.challenge]
    return replace(played, challenge=context.rng.choice(fresh))


def _obstacle(options: Options, imposters: int) -> str:
    style = CLUE_STYLES.get(options.clues)
    return "strokes" if style and style.has_strokes else ""


# A computer could not follow a challenge, and would suspect each person who did.
CHALLENGES = Twist(
    key="challenges",
    plays={Place.ONE_PHONE, Place.ROOM},
    obstacle=_obstacle,
    at_clue_round=_at_clue_round,
)
