"""The twists, in the order that setup offers them, and which of them a table can be dealt."""

from game.engine import constants
from game.engine.modes import MODES
from game.engine.options import Options
from game.engine.places import Place
from game.engine.rounds import Round
from game.engine.state import Game
from game.engine.twists.challenges import CHALLENGES
from game.engine.twists.jester import JESTER
from game.engine.twists.mr_white import MR_WHITE
from game.engine.twists.nobody_is_safe import NOBODY_IS_SAFE
from game.engine.twists.twist import Twist, Upset

TWISTS = {twist.key: twist for twist in (MR_WHITE, JESTER, NOBODY_IS_SAFE, CHALLENGES)}


def twists_in_play(game: Game, players: int) -> list[Twist]:
    """Those that are switched on, and can be dealt to so many. The table always knows them."""
    options = game.options
    return [
        twist
        for twist in switched_on(options)
        if not obstacle_to(twist, options, players, game.places, imposters_among(options, players))
    ]


def switched_on(options: Options) -> list[Twist]:
    keys = options.twists if options.uses("twists") else ()
    return [twist for twist in TWISTS.values() if twist.key in keys]


def obstacle_to(
    twist: Twist, options: Options, players: int, places: set[Place], imposters: int
) -> str:
    """Why the twist cannot be dealt, by its name among the template's `cautions`; or nothing."""
    if twist.needs_words and MODES[options.mode].deals != "words":
        return "no_words"
    if missing := places - twist.plays:
        return min(missing)
    if players < twist.fewest_players:
        return "few_players"
    return twist.obstacle(options, imposters) if twist.obstacle else ""


def imposters_among(options: Options, players: int) -> int:
    if isinstance(options.imposters, int):
        return options.imposters
    two_from = constants.TWO_IMPOSTERS_FROM
    if options.imposters == "rulebook":
        two_from = constants.TWO_IMPOSTERS_FROM_IN_RULEBOOK
    for twist in switched_on(options):
        if twist.two_imposters_from and not obstacle_to(twist, options, players, set(), 2):
            two_from = min(two_from, twist.two_imposters_from)
    return 1 + (players >= two_from) + (players >= constants.THREE_IMPOSTERS_FROM)


def upset_of(played: Round, *, is_over: bool) -> Upset | None:
    """How a twist ends the round at this point, if one does."""
    upsets = (twist.upset(played, is_over) for twist in TWISTS.values() if twist.upset)
    return next(filter(None, upsets), None)
