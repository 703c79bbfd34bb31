"""A clue round in which players take turns."""

from dataclasses import replace

from game.engine.clues import style_in
from game.engine.commands import EndClues, EndTurn, GiveClue, NextClueRound
from game.engine.context import Context
from game.engine.guards import (
    require,
    require_host,
    require_host_or,
    require_phase,
)
from game.engine.phases import Clues, Verdict
from game.engine.refusals import Reason, Refusal
from game.engine.rounds import Round
from game.engine.rules import chance, discussion, voting
from game.engine.state import Game
from game.engine.twists import twists_in_play


def end_turn(game: Game, command: EndTurn, context: Context) -> Game:
    phase = require_phase(game, Clues)
    require_host_or(phase.speaker, context)
    return pass_turn(game, phase, context.now)


def give_clue(game: Game, command: GiveClue, context: Context) -> Game:
    phase = require_phase(game, Clues)
    if not (read := style_in(phase.round).read):
        raise Refusal(Reason.OPTION_OFF)
    require(context.actor.speaks_for(phase.speaker), Reason.NOT_YOURS)
    played = phase.round.with_clue(phase.speaker, read(game, phase.speaker, command.text))
    return pass_turn(game, replace(phase, round=played), context.now)


def end_clues(game: Game, command: EndClues, context: Context) -> Game:
    require_host(context)
    return _finish(game, require_phase(game, Clues).round, context.now)


def next_clue_round(game: Game, command: NextClueRound, context: Context) -> Game:
    """Those voted out sit out, and a different player opens."""
    require_host(context)
    played = require_phase(game, Verdict).round
    still_in, rng = played.still_in, context.rng
    opener = rng.choice([player for player in still_in if player != played.order[0]])
    order = chance.order(game, still_in, opener, rng)
    played = replace(played, order=order, clue_round=played.clue_round + 1)
    return begin(game, twisted(game, played, context), context.now)


def twisted(game: Game, played: Round, context: Context) -> Round:
    """A new clue round, as the twists change it."""
    for twist in twists_in_play(game, len(played.deal.cast)):
        played = twist.at_clue_round(game, played, context) if twist.at_clue_round else played
    return played


def begin(game: Game, played: Round, now: float) -> Game:
    """Clues that are given together came with the deal, so there is only talk left."""
    if style_in(played).is_together:
        return discussion.begin(game, played, now)
    order = tuple(player for player in played.order if player not in played.left)
    return _give_turn(game, replace(played, order=order), order[0], now)


def pass_turn(game: Game, phase: Clues, now: float) -> Game:
    played = phase.round
    later = played.order[played.order.index(phase.speaker) + 1 :]
    speaker = next((player for player in later if player not in played.left), None)
    return _finish(game, played, now) if speaker is None else _give_turn(game, played, speaker, now)


def _give_turn(game: Game, played: Round, speaker: int, now: float) -> Game:
    seconds = game.options.turn_seconds if style_in(played).is_kept else None
    return game.with_phase(Clues(played, speaker, ends_at=now + seconds if seconds else None))


def _finish(game: Game, played: Round, now: float) -> Game:
    has_nobody_to_talk_to = game.is_solo and not game.options.discussion_minutes
    if has_nobody_to_talk_to or (game.options.silent_first_clue and played.clue_round == 1):
        return voting.begin(game, played, now)
    return discussion.begin(game, played, now)
