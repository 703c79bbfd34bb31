"""What follows a vote: the last chance, and whether the round goes on."""

from dataclasses import replace

from game.engine import constants
from game.engine.commands import GuessWord, PassLastChance, RevealImposters
from game.engine.context import Context
from game.engine.phases import LastChance, Result, Verdict
from game.engine.refusals import Reason
from game.engine.rounds import Ending, Guess, Round
from game.engine.rules import results
from game.engine.rules.guards import (
    require,
    require_host,
    require_phase,
    require_text,
    require_time,
)
from game.engine.state import Game
from wordpacks.language import judging


def after_vote(game: Game, played: Round, context: Context) -> Game:
    out = played.votes[-1].out
    if out is not None and out in played.deal.imposters and game.options.last_chance:
        return game.with_phase(LastChance(played, guesser=out, opened_at=context.now))
    after = decide(game, played, context)
    if isinstance(after, Result):
        after = replace(after, ended_on_vote=True)
    return game.with_phase(after)


def guess_word(game: Game, command: GuessWord, context: Context) -> Game:
    phase = require_phase(game, LastChance)
    require(game.on_one_phone or context.actor.player == phase.guesser, Reason.NOT_YOURS)
    text, deal = require_text(command.text, constants.MAX_GUESS_LENGTH), phase.round.deal
    other = deal.other_word.spellings if deal.other_word else ()
    is_right = judging.is_right(text, deal.word.spellings, other, deal.language)
    guesses = (*phase.round.guesses, Guess(phase.guesser, text, is_right))
    played = replace(phase.round, guesses=guesses)
    if is_right:
        return game.with_phase(results.end(played, Ending.GUESSED, context))
    after = decide(game, played, context)
    if isinstance(after, Result):
        after = replace(after, ended_on_wrong_guess=True)
    return game.with_phase(after)


def pass_last_chance(game: Game, command: PassLastChance, context: Context) -> Game:
    phase = require_phase(game, LastChance)
    if not game.on_one_phone and context.actor.player != phase.guesser:
        require_host(context)
        require_time(phase.opened_at + constants.PASS_LAST_CHANCE_AFTER_SECONDS, context.now)
    return game.with_phase(decide(game, phase.round, context))


def reveal_imposters(game: Game, command: RevealImposters, context: Context) -> Game:
    require_host(context)
    played = require_phase(game, Verdict).round
    return game.with_phase(results.end(played, Ending.REVEALED, context))


def votes_allowed(game: Game, played: Round) -> int | None:
    """The host's limit on a round's votes, which is never fewer than the imposters."""
    limit = game.options.vote_limit
    return None if limit is None else max(limit, len(played.deal.imposters))


def decide(game: Game, played: Round, context: Context) -> Verdict | Result:
    """Whether the round goes on, once a vote and any failed last chance are behind it."""
    if not played.imposters_in:
        all_caught = len(played.caught) == len(played.deal.imposters)
        ending = Ending.ALL_CAUGHT if all_caught else Ending.LAST_IMPOSTER_LEFT
    elif not game.options.keep_playing:
        ending = Ending.ONE_CAUGHT if played.caught else Ending.MISSED
    elif played.imposters_are_level:
        ending = Ending.OUTNUMBERED
    elif played.clue_round >= (votes_allowed(game, played) or constants.MAX_CLUE_ROUNDS):
        ending = Ending.OUT_OF_VOTES
    else:
        return Verdict(played)
    return results.end(played, ending, context)
