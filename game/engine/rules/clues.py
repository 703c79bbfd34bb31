"""A clue round: one clue each, in turn or all at once."""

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
    """Where everyone gives a clue at once, this is a pass."""
    phase, player = require_phase(game, Clues), context.actor.player
    # One phone does not follow the turns of clues that are given out loud.
    require(not game.on_one_phone or style_in(phase.round).is_kept, Reason.OPTION_OFF)
    if phase.speaker:
        require_host_or(phase.speaker, context)
        return pass_turn(game, phase, context.now)
    if player is None or player not in phase.waiting_for:
        raise Refusal(Reason.NOT_YOURS)
    return go_on(game, replace(phase, round=phase.round.with_face_down(player, "")), context.now)


def give_clue(game: Game, command: GiveClue, context: Context) -> Game:
    """One that is face down can be changed."""
    phase = require_phase(game, Clues)
    played, player = phase.round, phase.speaker or context.actor.player
    if not (read := style_in(played).read):
        raise Refusal(Reason.OPTION_OFF)
    if player is None or player not in played.still_in or not context.actor.speaks_for(player):
        raise Refusal(Reason.NOT_YOURS)
    text = read(game, player, command.text)
    if phase.speaker:
        return pass_turn(game, replace(phase, round=played.with_clue(player, text)), context.now)
    return go_on(game, replace(phase, round=played.with_face_down(player, text)), context.now)


def end_clues(game: Game, command: EndClues, context: Context) -> Game:
    require_host(context)
    return _finish(game, require_phase(game, Clues), context.now)


def next_clue_round(game: Game, command: NextClueRound, context: Context) -> Game:
    """Those voted out sit out, and a different player opens."""
    if not (game.is_left_to_computers and game.is_computer(context.actor.player)):
        require_host(context)
    played = require_phase(game, Verdict).round
    still_in, rng = played.still_in, context.rng
    opener = rng.choice([player for player in still_in if player != played.order[0]])
    order = chance.order(game, still_in, opener, rng)
    played = replace(played, order=order, clue_round=played.clue_round + 1)
    return begin(game, twisted(game.as_played, played, context), context.now)


def twisted(game: Game, played: Round, context: Context) -> Round:
    """A new clue round, as the twists change it."""
    for twist in twists_in_play(game, len(played.deal.cast)):
        played = twist.at_clue_round(game, played, context) if twist.at_clue_round else played
    return played


def begin(game: Game, played: Round, now: float) -> Game:
    style = style_in(played)
    if style.comes_with_deal:
        return discussion.begin(game, played if played.votes else played.turned_over(), now)
    order = tuple(player for player in played.order if player not in played.left)
    speaker = None if style.is_together else order[0]
    return _give_turn(game, replace(played, order=order), speaker, now)


def go_on(game: Game, phase: Clues, now: float) -> Game:
    """Clues that are given together end when all are in."""
    return game.with_phase(phase) if phase.waiting_for else _finish(game, phase, now)


def pass_turn(game: Game, phase: Clues, now: float) -> Game:
    """To the next speaker, if there is one."""
    played = phase.round
    laps = range(1, style_in(played).laps_in(played.clue_round) + 1)
    turns = [(lap, player) for lap in laps for player in played.order]
    later = turns[turns.index((phase.lap, phase.speaker)) + 1 :] if phase.speaker else []
    for lap, player in later:
        if player not in played.left:
            return _give_turn(game, played, player, now, lap)
    return _finish(game, phase, now)


def _give_turn(game: Game, played: Round, speaker: int | None, now: float, lap: int = 1) -> Game:
    style = style_in(played)
    is_timed = style.is_kept and not game.on_one_phone
    seconds = (game.options.turn_seconds or style.seconds) if is_timed else None
    return game.with_phase(Clues(played, speaker, now + seconds if seconds else None, lap))


def _finish(game: Game, phase: Clues, now: float) -> Game:
    played = phase.ended
    is_alone = game.is_solo and not game.options.discussion_minutes
    has_nobody_to_talk_to = is_alone or game.is_left_to_computers
    if has_nobody_to_talk_to or (game.options.silent_first_clue and played.clue_round == 1):
        return voting.begin(game, played, now)
    return discussion.begin(game, played, now)
