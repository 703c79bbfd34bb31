"""What a table is told about its options before the deal: above all, which will do nothing."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine import constants
from game.engine.options import Mode, Options


class Caution(StrEnum):
    ONE_MISS_ENDS_ROUND = auto()
    TOO_MANY_IMPOSTERS = auto()
    MR_WHITE_IN_CLASSIC = auto()
    MR_WHITE_WITH_QUESTIONS = auto()
    MR_WHITE_ALONE = auto()
    MR_WHITE_AMONG_FEW = auto()
    JESTER_AMONG_FEW = auto()
    TRICKS_WITH_QUESTIONS = auto()
    CHALLENGES_WITH_QUESTIONS = auto()
    HINT_FOR_NOBODY = auto()
    NO_OWN_HINTS = auto()
    FEW_OWN_HINTS = auto()
    DIFFICULTY_WITHOUT_PACKS = auto()
    TIMER_WITHOUT_DISCUSSION = auto()
    RUNOFF_IN_GROUP_VOTE = auto()
    TURN_TIMER_WITHOUT_TYPING = auto()
    VOTE_LIMIT_WITH_ONE_VOTE = auto()
    VOTE_LIMIT_BELOW_IMPOSTERS = auto()


class Survey(NamedTuple):
    """What was found among the players' own words that the options choose."""

    with_hint: int = 0
    without_hint: int = 0


NOT_SURVEYED = Survey()


def cautions_about(
    options: Options, players: int, *, on_one_phone: bool, own: Survey = NOT_SURVEYED
) -> list[Caution]:
    """A room that is still filling is judged as the smallest table that can play."""
    options = options.in_effect()
    can_play = players >= constants.MIN_PLAYERS
    players = max(players, constants.MIN_PLAYERS)
    imposters = options.imposters_among(players)
    is_classic, is_by_hand = options.mode is Mode.CLASSIC, isinstance(options.imposters, int)
    lacks_mr_white = options.mr_white and options.mode is Mode.UNDERCOVER and imposters == 1
    gives_hints = options.hint and (is_classic or options.deals_mr_white(players))
    applies = {
        Caution.ONE_MISS_ENDS_ROUND: (
            can_play and imposters < players and options.one_miss_ends_round(players)
        ),
        Caution.TOO_MANY_IMPOSTERS: imposters >= players,
        Caution.MR_WHITE_IN_CLASSIC: options.mr_white and is_classic,
        Caution.MR_WHITE_WITH_QUESTIONS: options.mr_white and options.asks_questions,
        Caution.MR_WHITE_ALONE: lacks_mr_white and is_by_hand,
        Caution.MR_WHITE_AMONG_FEW: lacks_mr_white and not is_by_hand,
        Caution.JESTER_AMONG_FEW: options.jester and not options.deals_jester(players),
        Caution.TRICKS_WITH_QUESTIONS: options.nobody_is_safe and options.asks_questions,
        Caution.CHALLENGES_WITH_QUESTIONS: options.challenges and options.asks_questions,
        Caution.HINT_FOR_NOBODY: options.hint and not gives_hints,
        Caution.NO_OWN_HINTS: gives_hints and own.without_hint and not own.with_hint,
        Caution.FEW_OWN_HINTS: gives_hints and own.without_hint and own.with_hint,
        Caution.DIFFICULTY_WITHOUT_PACKS: (
            options.difficulties and not options.packs and not options.is_random_mix
        ),
        Caution.TIMER_WITHOUT_DISCUSSION: (
            options.discussion_minutes and options.silent_first_clue and not options.keep_playing
        ),
        Caution.RUNOFF_IN_GROUP_VOTE: on_one_phone and options.runoff and options.group_vote,
        Caution.TURN_TIMER_WITHOUT_TYPING: options.turn_seconds and not options.typed_clues,
        Caution.VOTE_LIMIT_WITH_ONE_VOTE: options.vote_limit and not options.keep_playing,
        Caution.VOTE_LIMIT_BELOW_IMPOSTERS: (
            options.vote_limit and options.keep_playing and options.vote_limit < imposters
        ),
    }
    return [caution for caution in Caution if applies[caution]]
