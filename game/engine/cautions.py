"""What a table is told about its options before the deal: above all, which will do nothing."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine import constants
from game.engine.clues import style_of
from game.engine.state import Game
from game.engine.twists import imposters_among, obstacle_to, switched_on, twists_in_play


class Caution(StrEnum):
    ONE_MISS_ENDS_ROUND = auto()
    TOO_MANY_IMPOSTERS = auto()
    HINT_FOR_NOBODY = auto()
    NO_OWN_HINTS = auto()
    FEW_OWN_HINTS = auto()
    DIFFICULTY_WITHOUT_PACKS = auto()
    TIMER_WITHOUT_DISCUSSION = auto()
    RUNOFF_IN_GROUP_VOTE = auto()
    TURN_TIMER_WITHOUT_TYPING = auto()
    COMPUTERS_DO_NOT_DRAW = auto()
    PACKS_NOT_DRAWABLE = auto()
    VOTE_LIMIT_WITH_ONE_VOTE = auto()
    VOTE_LIMIT_BELOW_IMPOSTERS = auto()


class HintCounts(NamedTuple):
    """How many of the players' own words that the options choose have a hint."""

    with_hint: int = 0
    without_hint: int = 0


NO_OWN_WORDS = HintCounts()


def cautions_about(
    game: Game, players: int, own: HintCounts = NO_OWN_WORDS, *, lacks_drawable: bool = False
) -> list[Caution]:
    """A room that is still filling is judged as the smallest table that can play."""
    options, can_play = game.options.in_effect(), players >= constants.MIN_PLAYERS
    players = max(players, constants.MIN_PLAYERS)
    imposters, gives_hints = imposters_among(options, players), deals_hint(game, players)
    applies = {
        # Voting out one civilian would already bring the imposters level.
        Caution.ONE_MISS_ENDS_ROUND: can_play and imposters < players <= 2 * imposters + 1,
        Caution.TOO_MANY_IMPOSTERS: imposters >= players,
        Caution.HINT_FOR_NOBODY: options.hint and not gives_hints,
        Caution.NO_OWN_HINTS: gives_hints and own.without_hint and not own.with_hint,
        Caution.FEW_OWN_HINTS: gives_hints and own.without_hint and own.with_hint,
        Caution.DIFFICULTY_WITHOUT_PACKS: (
            options.difficulties and not options.packs and not options.is_random_mix
        ),
        Caution.TIMER_WITHOUT_DISCUSSION: (
            options.discussion_minutes and options.silent_first_clue and not options.keep_playing
        ),
        Caution.RUNOFF_IN_GROUP_VOTE: options.runoff and game.is_group_vote,
        Caution.TURN_TIMER_WITHOUT_TYPING: options.turn_seconds and not style_of(game).is_kept,
        Caution.COMPUTERS_DO_NOT_DRAW: style_of(game).has_strokes and not game.on_one_phone,
        Caution.PACKS_NOT_DRAWABLE: lacks_drawable,
        Caution.VOTE_LIMIT_WITH_ONE_VOTE: options.vote_limit and not options.keep_playing,
        Caution.VOTE_LIMIT_BELOW_IMPOSTERS: (
            options.vote_limit and options.keep_playing and options.vote_limit < imposters
        ),
    }
    return [caution for caution in Caution if applies[caution]]


def idle_twists(game: Game, players: int) -> dict[str, str]:
    """The twists that are switched on and will not be dealt, each with its obstacle."""
    options, players = game.options, max(players, constants.MIN_PLAYERS)
    imposters = imposters_among(options, players)
    return {
        twist.key: obstacle
        for twist in switched_on(options)
        if (obstacle := obstacle_to(twist, options, players, game.places, imposters))
    }


def deals_hint(game: Game, players: int) -> bool:
    """A hint goes on a card that has no word."""
    roles = (twist.role for twist in twists_in_play(game, players) if twist.role)
    has_wordless = not game.mode.imposters_get_word or not all(role.has_word for role in roles)
    return game.options.in_effect().hint and (has_wordless or game.options.is_mix)
