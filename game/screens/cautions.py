"""The sentence for each caution about a game's options, and the option that it is about."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from game.engine import constants
from game.engine.cautions import NOT_SURVEYED, Caution, Survey, cautions_about
from game.engine.options import Options

SENTENCES = {
    Caution.ONE_MISS_ENDS_ROUND: (
        "imposters",
        _("With these numbers, voting out one civilian ends the round."),
    ),
    Caution.TOO_MANY_IMPOSTERS: (
        "imposters",
        _("That many imposters need at least %(enough)s players."),
    ),
    Caution.MR_WHITE_IN_CLASSIC: (
        "mr_white",
        _("There will be no Mr White: in Classic, no imposter has a word anyway."),
    ),
    Caution.MR_WHITE_WITH_QUESTIONS: (
        "mr_white",
        _("There will be no Mr White: in Odd question, everyone needs a question."),
    ),
    Caution.MR_WHITE_ALONE: (
        "mr_white",
        _("There will be no Mr White: he needs at least two imposters."),
    ),
    Caution.MR_WHITE_AMONG_FEW: (
        "mr_white",
        _("There will be no Mr White with fewer than %(mr_white_from)s players."),
    ),
    Caution.JESTER_AMONG_FEW: (
        "jester",
        _("There will be no Jester with fewer than %(jester_from)s players."),
    ),
    Caution.TRICKS_WITH_QUESTIONS: (
        "nobody_is_safe",
        _("There will be no trick rounds: they need words, not questions."),
    ),
    Caution.CHALLENGES_WITH_QUESTIONS: (
        "challenges",
        _("There will be no challenges: Odd question has no clues."),
    ),
    Caution.HINT_FOR_NOBODY: (
        "hint",
        _("Nobody will get a hint: hints are for Classic, or for Mr White."),
    ),
    Caution.NO_OWN_HINTS: (
        "hint",
        _("Your own words have no hints, so they will be dealt without one."),
    ),
    Caution.FEW_OWN_HINTS: (
        "hint",
        _("Some of your own words have no hint, and will be dealt without one."),
    ),
    Caution.DIFFICULTY_WITHOUT_PACKS: (
        "difficulties",
        _("Difficulty changes nothing here: it applies to packs, and not to your own words."),
    ),
    Caution.TIMER_WITHOUT_DISCUSSION: (
        "discussion_minutes",
        _("The timer won’t run: there is only one vote, and no discussion before it."),
    ),
    Caution.RUNOFF_IN_GROUP_VOTE: (
        "runoff",
        _("You won’t vote again after a tie: that needs a secret vote."),
    ),
    Caution.TURN_TIMER_WITHOUT_TYPING: (
        "turn_seconds",
        _("Clues won’t be timed unless Typed clues is on."),
    ),
    Caution.VOTE_LIMIT_WITH_ONE_VOTE: (
        "vote_limit",
        _("The limit on votes changes nothing, since one vote decides the round."),
    ),
    Caution.VOTE_LIMIT_BELOW_IMPOSTERS: (
        "vote_limit",
        _("A round will allow %(imposters)s votes, one for each imposter."),
    ),
}


class Notice(NamedTuple):
    caution: Caution
    option: str
    text: str


def notices_about(
    options: Options, players: int, *, on_one_phone: bool, own: Survey = NOT_SURVEYED
) -> list[Notice]:
    imposters = options.imposters_among(players)
    numbers = {
        "imposters": imposters,
        "enough": imposters + 1,
        "mr_white_from": constants.MR_WHITE_FROM,
        "jester_from": constants.JESTER_FROM,
    }
    return [
        Notice(caution, SENTENCES[caution][0], str(SENTENCES[caution][1]) % numbers)
        for caution in cautions_about(options, players, on_one_phone=on_one_phone, own=own)
    ]
