"""The games that the modes, clue styles and twists make: a mix's next round, and what to try."""

from dataclasses import replace
from itertools import product

from game.engine.clues import CLUE_STYLES, styles_on_offer
from game.engine.context import Context
from game.engine.modes import MODES
from game.engine.options import Variant
from game.engine.phases import Result
from game.engine.refusals import Refusal
from game.engine.state import Game
from game.engine.twists import TWISTS, twists_in_play

MIX = next(Variant(key) for key, mode in MODES.items() if mode.mixed_rounds)
OPENER, *OTHER_MODES = (Variant(key) for key, mode in MODES.items() if not mode.mixed_rounds)
# The others only say the same clues by other means.
NEW_STYLES = [key for key, style in CLUE_STYLES.items() if style.has_strokes]


def next_mix(game: Game, context: Context) -> tuple[Variant, ...]:
    """The mix up to the round that is being dealt. A round that is dealt again keeps its game.

    Each is chosen as late as this, so that it suits whoever is at the table by then.
    """
    rounds = game.banked_wins.rounds
    if not rounds:
        return (OPENER,)
    # A table that was seated in the middle of a match has no record of its start.
    played = (*game.mix, *[OPENER] * rounds)[:rounds]
    for choices in (game.mix[rounds:], *_unplayed(played)):
        for variant in context.rng.sample(choices, len(choices)):
            if can_play(game, variant) and _has_words(game.with_variant(variant), context):
                return (*played, variant)
    return (*played, OPENER)


def _unplayed(played: tuple[Variant, ...]) -> list[list[Variant]]:
    """The games that a mix promises; then, in order, those that stand in for any it leaves out."""
    modes = (OPENER, *OTHER_MODES)
    styles = [replace(OPENER, clues=key) for key in NEW_STYLES]
    twists = [replace(OPENER, twist=key) for key, twist in TWISTS.items() if not twist.is_rare]
    pairings = [replace(mode, twist=key) for mode, key in product(modes, TWISTS)]
    groups = (
        [*OTHER_MODES, *styles, *([] if any(one.twist for one in played) else twists)],
        twists,
        [one for one in pairings if not TWISTS[one.twist].is_rare],
        pairings,
    )
    fresh = [[one for one in group if one not in played] for group in groups]
    return [*fresh, [one for one in modes if one != played[-1]]]


def can_play(game: Game, variant: Variant) -> bool:
    """Whether each of its parts would be dealt at this table, given words to deal."""
    varied = game.with_variant(variant)
    twists = [twist.key for twist in twists_in_play(varied, len(game.playing))]
    styles = {style.key for style in styles_on_offer(game.places)} - {game.options.clues}
    return (
        game.places <= varied.mode.plays
        and (not variant.clues or (variant.clues in styles and varied.options.uses("clues")))
        and (not variant.twist or variant.twist in twists)
    )


def _has_words(game: Game, context: Context) -> bool:
    try:
        context.deck.check(game)
    except Refusal:
        return False
    return True


def suggestion(game: Game) -> Variant | None:
    """One thing to try next: a mix between matches, and another change after each round."""
    options, phase = game.options, game.phase
    if options.is_mix:
        return None
    # A list of single words can be dealt in no mode but the one that it is in.
    may_lack_pairs = options.lists_in_play and not game.mode.imposters_get_word
    if not isinstance(phase, Result) or phase.shows_podium:
        return None if may_lack_pairs else MIX
    if game.run:
        return None
    changes = [
        *(() if may_lack_pairs else (*OTHER_MODES, OPENER)),
        # The table's own choice of words may have none to draw.
        *(Variant(options.mode, clues=key) for key in NEW_STYLES if options.is_random_mix),
        *(Variant(options.mode, twist=key) for key in TWISTS if key not in options.twists),
    ]
    new = [one for one in changes if one != Variant(options.mode) and can_play(game, one)]
    return new[game.banked_wins.rounds % len(new)] if new else None
