"""The sentence for each caution about a game's options, and the option that it is about."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from game.engine.cautions import NO_OWN_WORDS, Caution, HintCounts, cautions_about, idle_twists
from game.engine.state import Game
from game.engine.twists import imposters_among
from game.screens import records

SENTENCES = {
    Caution.ONE_MISS_ENDS_ROUND: (
        "imposters",
        _("With these numbers, voting out one civilian ends the round."),
    ),
    Caution.TOO_MANY_IMPOSTERS: (
        "imposters",
        _("That many imposters need at least %(enough)s players."),
    ),
    Caution.HINT_FOR_NOBODY: (
        "hint",
        _("Nobody will get a hint: hints are for an imposter who gets no word."),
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
        _("Clues won’t be timed unless they are typed."),
    ),
    Caution.COMPUTERS_DO_NOT_DRAW: (
        "clues",
        _("Computer players don’t draw. With one at the table, clues are typed."),
    ),
    Caution.PACKS_NOT_DRAWABLE: (
        "clues",
        _("The chosen packs won’t be dealt: they have no words that are marked as easy to draw."),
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
    caution: str
    option: str
    text: str


def notices_about(
    game: Game, players: int, own: HintCounts = NO_OWN_WORDS, *, lacks_drawable: bool = False
) -> list[Notice]:
    imposters = imposters_among(game.options, players)
    numbers = {"imposters": imposters, "enough": imposters + 1}
    notices = [
        Notice(caution, SENTENCES[caution][0], str(SENTENCES[caution][1]) % numbers)
        for caution in cautions_about(game, players, own, lacks_drawable=lacks_drawable)
    ]
    return notices + [twist_notice(*idle) for idle in idle_twists(game, players).items()]


def twist_notice(twist: str, obstacle: str) -> Notice:
    worded = records.twists()[twist]
    return Notice(f"{twist}_{obstacle}", "twists", worded.cautions.get(obstacle, worded.not_here))
