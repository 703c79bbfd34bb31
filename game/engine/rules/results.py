"""What can still be done while a round's result is on show."""

from dataclasses import replace

from game.engine import points
from game.engine.commands import AddPair, CountGuess, RatePair, ShowPodium, SkipPair
from game.engine.constants import MAX_ADDED_PAIRS
from game.engine.context import Context
from game.engine.phases import Result
from game.engine.refusals import Reason
from game.engine.rounds import Ending, Side
from game.engine.rules.endings import loser_of
from game.engine.rules.guards import (
    require,
    require_host,
    require_host_or,
    require_phase,
    require_text,
)
from game.engine.state import Game
from game.engine.words import Pair, Word
from wordpacks.language.text import MAX_WORD_LENGTH, fold

# The shared phone has one thumb for the whole table. No player has this id.
TABLE = 0


def count_guess(game: Game, command: CountGuess, context: Context) -> Game:
    require_host(context)
    phase = require_phase(game, Result)
    require(phase.ended_on_wrong_guess, Reason.WRONG_PHASE)
    *earlier, last = phase.round.guesses
    played = replace(phase.round, guesses=(*earlier, replace(last, is_right=True)))
    counted = replace(phase, round=played, ending=Ending.GUESSED, ended_on_wrong_guess=False)
    if phase.ending.winner is Side.CIVILIANS:
        # The other side has lost after all, and its loser has had no turn to add a pair.
        loser = loser_of(played, Ending.GUESSED, context)
        counted = replace(counted, loser=loser, pair_is_settled=False)
    return game.with_phase(counted)


def rate_pair(game: Game, command: RatePair, context: Context) -> Game:
    phase = require_phase(game, Result)
    require(game.on_one_phone or context.actor.player in phase.round.deal.cast, Reason.NOT_IN_ROUND)
    thumbs = {**phase.thumbs, context.actor.player or TABLE: command.up}
    return game.with_phase(replace(phase, thumbs=thumbs))


def add_pair(game: Game, command: AddPair, context: Context) -> Game:
    phase = require_phase(game, Result)
    require(pair_is_owed(game), Reason.WRONG_PHASE)
    require(game.on_one_phone or context.actor.player == phase.loser, Reason.NOT_YOURS)
    first, second = (require_text(w, MAX_WORD_LENGTH) for w in (command.word_a, command.word_b))
    require(fold(first) != fold(second), Reason.SAME_WORD_TWICE)
    added = (*game.added_pairs, Pair(Word(first), Word(second)))[-MAX_ADDED_PAIRS:]
    return replace(game, added_pairs=added, phase=replace(phase, pair_is_settled=True))


def skip_pair(game: Game, command: SkipPair, context: Context) -> Game:
    phase = require_phase(game, Result)
    require(pair_is_owed(game), Reason.WRONG_PHASE)
    require_host_or(phase.loser, context)
    return game.with_phase(replace(phase, pair_is_settled=True))


def show_podium(game: Game, command: ShowPodium, context: Context) -> Game:
    require_host(context)
    phase = require_phase(game, Result)
    require(points.match_is_over(game), Reason.WRONG_PHASE)
    return game.with_phase(replace(phase, shows_podium=True))


def pair_is_owed(game: Game) -> bool:
    phase = game.phase
    return (
        game.options.loser_adds_pair
        and isinstance(phase, Result)
        and not phase.pair_is_settled
        and game.member(phase.loser) is not None
    )
