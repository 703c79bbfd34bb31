"""What can still be done while a round's result is on show."""

from dataclasses import replace

from game.engine.awards import had_secret_ballots
from game.engine.commands import AddPair, CountGuess, RatePair, RejectGuess, ShowPodium, SkipPair
from game.engine.constants import MAX_ADDED_PAIRS
from game.engine.context import Context
from game.engine.guards import (
    require,
    require_host,
    require_host_or,
    require_phase,
    require_text,
)
from game.engine.phases import Result
from game.engine.refusals import Reason
from game.engine.rounds import Ending
from game.engine.rules.endings import loser_of
from game.engine.state import Game
from game.engine.words import Pair, WaitingPair, Word
from wordpacks.text import MAX_WORD_LENGTH
from wordpacks.text.grammar import is_one_word

# The shared phone has one thumb for the whole table. No player has this id.
TABLE = 0


def count_guess(game: Game, command: CountGuess, context: Context) -> Game:
    require_host(context)
    phase = require_phase(game, Result)
    require(may_count_guess(phase), Reason.WRONG_PHASE)
    return game.with_phase(_overrule(phase, Ending.GUESSED, context))


def reject_guess(game: Game, command: RejectGuess, context: Context) -> Game:
    require_host(context)
    phase = require_phase(game, Result)
    require(may_reject_guess(phase), Reason.WRONG_PHASE)
    assert phase.ending_if_wrong
    return game.with_phase(_overrule(phase, phase.ending_if_wrong, context))


def may_count_guess(phase: Result) -> bool:
    return phase.ended_on_wrong_guess and not phase.shows_podium


def may_reject_guess(phase: Result) -> bool:
    """Only if a wrong guess would have ended the round too: the words are out by now."""
    return phase.ending_if_wrong is not None and not phase.shows_podium


def _overrule(phase: Result, ending: Ending, context: Context) -> Result:
    """The result with its last guess judged the other way, which can be overruled in turn."""
    is_right = ending is Ending.GUESSED
    *earlier, last = phase.round.guesses
    played = replace(phase.round, guesses=(*earlier, replace(last, is_right=is_right)))
    after = replace(
        phase,
        round=played,
        ending=ending,
        ended_on_wrong_guess=not is_right,
        ending_if_wrong=phase.ending if is_right else None,
    )
    if ending.winner is phase.ending.winner:
        return after
    # The other side has lost after all, and its loser has had no turn to add a pair.
    return replace(after, loser=loser_of(played, ending, context), pair_is_settled=False)


def rate_pair(game: Game, command: RatePair, context: Context) -> Game:
    phase = require_phase(game, Result)
    require(context.actor.speaks_for(*phase.round.deal.cast), Reason.NOT_IN_ROUND)
    player, dislikes = context.actor.player or TABLE, dict(phase.dislikes)
    if command.up:
        dislikes.pop(player, None)
    elif command.reason:
        dislikes[player] = command.reason
    thumbs = {**phase.thumbs, player: command.up}
    return game.with_phase(replace(phase, thumbs=thumbs, dislikes=dislikes))


def add_pair(game: Game, command: AddPair, context: Context) -> Game:
    phase = require_phase(game, Result)
    require(pair_is_owed(game), Reason.WRONG_PHASE)
    require(context.actor.speaks_for(phase.loser), Reason.NOT_YOURS)
    first, second = (require_text(w, MAX_WORD_LENGTH) for w in (command.word_a, command.word_b))
    require(not is_one_word(first, second, game.options.language), Reason.SAME_WORD_TWICE)
    pair, waiting = Pair(Word(first), Word(second)), game.waiting_pairs
    if all(one.key != pair.key for one in waiting):
        waiting = (*waiting, WaitingPair(pair.key))
    return replace(
        game,
        added_pairs=(*game.added_pairs, pair)[-MAX_ADDED_PAIRS:],
        waiting_pairs=waiting[-MAX_ADDED_PAIRS:],
        phase=replace(phase, pair_is_settled=True, pair_added_by=phase.loser),
    )


def skip_pair(game: Game, command: SkipPair, context: Context) -> Game:
    phase = require_phase(game, Result)
    require(pair_is_owed(game), Reason.WRONG_PHASE)
    require_host_or(phase.loser, context)
    return game.with_phase(replace(phase, pair_is_settled=True))


def show_podium(game: Game, command: ShowPodium, context: Context) -> Game:
    """The host can finish after any round. The next deal then starts a new match."""
    require_host(context)
    phase = require_phase(game, Result)
    if phase.shows_podium:
        return game
    # Somebody with points may have come back since the round ended.
    scorers = (player for player in game.playing if player.banked)
    ranked = tuple(sorted({player.id for player in (*game.ranked, *scorers)}))
    parts_ties = not had_secret_ballots(game)
    return game.with_phase(replace(phase, ranked=ranked, shows_podium=True, parts_ties=parts_ties))


def pair_is_owed(game: Game) -> bool:
    phase = game.phase
    return (
        game.options.loser_adds_pair
        and game.as_played.options.uses("loser_adds_pair")
        and isinstance(phase, Result)
        and not (phase.pair_is_settled or phase.shows_podium)
        and game.member(phase.loser) is not None
        and not game.is_computer(phase.loser)
    )
