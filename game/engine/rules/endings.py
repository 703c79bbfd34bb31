"""Whether a round is over. No other module decides that."""

from game.engine import constants
from game.engine.context import Context
from game.engine.options import Options
from game.engine.phases import Result
from game.engine.rounds import Ending, Round, Side
from game.engine.state import Game
from game.engine.twists import upset_of


def ending_of(played: Round, options: Options, *, after_vote: bool) -> Ending | None:
    """Asked after a departure, and `after_vote` once any last chance is behind it."""
    ending = _usual_ending(played, options, after_vote=after_vote)
    if upset := upset_of(played, is_over=bool(ending)):
        return Ending.WON_ALONE if upset.winner else Ending.VOID
    return ending


def _usual_ending(played: Round, options: Options, *, after_vote: bool) -> Ending | None:
    if any(guess.is_right for guess in played.guesses):
        return Ending.GUESSED
    if not played.imposters_in:
        if len(played.caught) == len(played.deal.imposters):
            return Ending.ALL_CAUGHT
        return Ending.LAST_IMPOSTER_LEFT if played.caught else Ending.SCRAPPED
    if after_vote and not options.keep_playing:
        return Ending.ONE_CAUGHT if played.caught else Ending.MISSED
    if played.imposters_are_level:
        return Ending.OUTNUMBERED
    last_clue_round = votes_allowed(played, options) or constants.MAX_CLUE_ROUNDS
    return Ending.OUT_OF_VOTES if after_vote and played.clue_round >= last_clue_round else None


def votes_allowed(played: Round, options: Options) -> int | None:
    """The host's limit on a round's votes, which is never fewer than the imposters."""
    limit = options.vote_limit
    return None if limit is None else max(limit, len(played.deal.imposters))


def end(game: Game, played: Round, ending: Ending, context: Context) -> Result:
    ranked = tuple(player.id for player in game.playing)
    return Result(played, ending, ranked, loser=loser_of(played, ending, context))


def loser_of(played: Round, ending: Ending, context: Context) -> int | None:
    """The last imposter caught; or the first civilian voted out, or else a random civilian."""
    if ending.winner is Side.CIVILIANS:
        return played.caught[-1]
    upset = upset_of(played, is_over=True)
    civilians = [player for player in played.civilians if not (upset and player == upset.winner)]
    if ending.winner is None or not civilians:
        return None
    first_out = next((player for player in played.voted_out if player in civilians), None)
    return first_out or context.rng.choice(civilians)
