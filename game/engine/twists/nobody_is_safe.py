"""Now and then a round is a trick, with no civilians in it. It is revealed by its first vote."""

from dataclasses import replace

from game.engine.context import Context
from game.engine.places import Place
from game.engine.rounds import Round
from game.engine.state import Game
from game.engine.twists.twist import Twist, Upset
from game.engine.words import Pair, Word

# A trick never follows a trick, so this chance makes one round in eight.
TRICK_CHANCE = 1 / 7


def _at_deal(game: Game, played: Round, context: Context) -> Round:
    """Everyone gets a different word, or, if imposters get none, everyone is the imposter."""
    deal, may_be = played.deal, game.banked_wins.rounds and not game.last_round_was_void
    if not may_be or context.rng.random() >= TRICK_CHANCE:
        return played
    trick: dict[int, Word | None] = dict.fromkeys(deal.cast)
    if game.mode.imposters_get_word:
        pair = Pair(deal.word, deal.other_word, source=deal.source)
        words = context.deck.words_near(game, pair, len(deal.cast), context.rng)
        if len(words) < len(deal.cast):
            return played
        trick = dict(zip(deal.cast, words, strict=True))
    return replace(played, deal=replace(deal, trick=trick, roles={}, source=None))


def _upset(played: Round, is_over: bool) -> Upset | None:
    return Upset(NOBODY_IS_SAFE.key) if played.deal.trick and (played.votes or is_over) else None


NOBODY_IS_SAFE: Twist = Twist(
    key="nobody_is_safe",
    plays={Place.ONE_PHONE, Place.ROOM, Place.WITH_COMPUTERS},
    is_rare=True,
    at_deal=_at_deal,
    upset=_upset,
)
