"""One of two or more imposters is told what they are, and gets no word."""

from game.engine.modes import MODES
from game.engine.options import Options
from game.engine.places import Place
from game.engine.rounds import Role
from game.engine.twists.twist import Twist


def _obstacle(options: Options, imposters: int) -> str:
    if not MODES[options.mode].imposters_get_word:
        return "no_word_anyway"
    if imposters > 1:
        return ""
    return "alone" if isinstance(options.imposters, int) else "few_players"


MR_WHITE = Twist(
    key="mr_white",
    plays={Place.ONE_PHONE, Place.ROOM, Place.WITH_COMPUTERS, Place.WITHOUT_SIGNAL},
    obstacle=_obstacle,
    two_imposters_from=5,
    role=Role("mr_white", is_imposter=True, has_word=False),
)
