"""What chance decides at a deal. Roles, order and who gets which word are independent draws."""

from random import Random

from game.engine import constants
from game.engine.challenges import Challenge, draw_challenge
from game.engine.context import Context
from game.engine.options import Mode, Options
from game.engine.rounds import Role
from game.engine.state import Game
from game.engine.words import Pair, Word


def roles(
    cast: tuple[int, ...], options: Options, rng: Random, *, is_trick: bool
) -> dict[int, Role]:
    imposters = [Role.IMPOSTER] * options.imposters_among(len(cast))
    civilians = [Role.CIVILIAN] * (len(cast) - len(imposters))
    if options.deals_mr_white(len(cast)) and not is_trick:
        imposters[0] = Role.MR_WHITE
    if options.deals_jester(len(cast)) and not is_trick:
        civilians[0] = Role.JESTER
    return dict(zip(cast, rng.sample(imposters + civilians, len(cast)), strict=True))


def order(game: Game, players: tuple[int, ...], opener: int, rng: Random) -> tuple[int, ...]:
    """After the opener, clues go round the table on one phone, and at random in a room."""
    place = players.index(opener)
    others = (*players[place + 1 :], *players[:place])
    return (opener, *(others if game.on_one_phone else rng.sample(others, len(others))))


def challenge(game: Game, rng: Random, after: Challenge | None = None) -> Challenge | None:
    # A computer could not follow one, and would doubt each person who did.
    if not game.options.challenges or game.options.asks_questions or game.computers:
        return None
    return draw_challenge(rng, is_typed=game.has_typed_clues, after=after)


def trick(
    game: Game, cast: tuple[int, ...], pair: Pair, context: Context
) -> dict[int, Word | None]:
    """Each player's word if this round is a trick, which the first of a match never is."""
    options, rng = game.options, context.rng
    may_be = options.nobody_is_safe and game.banked_wins.rounds and not game.last_round_was_trick
    if not may_be or options.asks_questions or rng.random() >= constants.TRICK_CHANCE:
        return {}
    if options.mode is Mode.CLASSIC:
        return dict.fromkeys(cast)
    words = context.deck.words_near(game, pair, len(cast), rng)
    return dict(zip(cast, words, strict=True)) if len(words) == len(cast) else {}
