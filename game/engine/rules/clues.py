"""A clue round: one clue each, spoken or typed."""

from dataclasses import replace

from game.engine.commands import EndClues, EndTurn, GiveClue, NextClueRound
from game.engine.constants import MAX_CLUE_LENGTH
from game.engine.context import Context
from game.engine.phases import Clues, Live, Verdict
from game.engine.refusals import Reason
from game.engine.rounds import Clue, Round
from game.engine.rules import discussion, drawing, voting
from game.engine.rules.guards import (
    require,
    require_host,
    require_host_or,
    require_phase,
    require_text,
)
from game.engine.state import Game
from wordpacks.language.grammar import is_same_word
from wordpacks.language.saying import says


def end_turn(game: Game, command: EndTurn, context: Context) -> Game:
    phase = require_phase(game, Clues)
    require(not game.on_one_phone, Reason.OPTION_OFF)
    require_host_or(phase.speaker, context)
    return pass_turn(game, phase, context.now)


def give_clue(game: Game, command: GiveClue, context: Context) -> Game:
    phase = require_phase(game, Clues)
    require(game.has_typed_clues, Reason.OPTION_OFF)
    require(context.actor.player == phase.speaker, Reason.NOT_YOURS)
    text, played = require_text(command.text, MAX_CLUE_LENGTH), phase.round
    limit = game.options.words_in_clue
    require(len(text.split()) <= limit, Reason.CLUE_TOO_MANY_WORDS, limit=limit)
    is_repeat = any(is_same_word(clue.text, text, played.deal.language) for clue in played.clues)
    require(not is_repeat, Reason.CLUE_REPEATED)
    require_own_word_unsaid(game, phase.speaker, text)
    played = replace(played, clues=(*played.clues, Clue(played.clue_round, phase.speaker, text)))
    return pass_turn(game, replace(phase, round=played), context.now)


def end_clues(game: Game, command: EndClues, context: Context) -> Game:
    require_host(context)
    return _finish(game, require_phase(game, Clues).round, context.now)


def next_clue_round(game: Game, command: NextClueRound, context: Context) -> Game:
    """Those voted out sit out, and a different player opens. Odd question only talks on."""
    require_host(context)
    played = require_phase(game, Verdict).round
    still_in, rng = played.still_in, context.rng
    opener = rng.choice([player for player in still_in if player != played.order[0]])
    played = replace(
        played,
        order=drawing.order(game, still_in, opener, rng),
        clue_round=played.clue_round + 1,
        challenge=drawing.challenge(game, rng, after=played.challenge),
    )
    if game.options.asks_questions:
        return discussion.begin(game, played, context.now)
    return begin(game, played, context.now)


def require_own_word_unsaid(game: Game, player: int | None, text: str) -> None:
    """Only the player's own word is checked: refusing any other would reveal it."""
    if player is not None and isinstance(game.phase, Live) and not game.options.asks_questions:
        deal = game.phase.round.deal
        word = deal.word_of(player)
        require(not (word and says(text, word.spellings, deal.language)), Reason.SAYS_OWN_WORD)


def begin(game: Game, played: Round, now: float) -> Game:
    order = tuple(player for player in played.order if player not in played.left)
    return _give_turn(game, replace(played, order=order), order[0], now)


def pass_turn(game: Game, phase: Clues, now: float) -> Game:
    played = phase.round
    later = played.order[played.order.index(phase.speaker) + 1 :]
    speaker = next((player for player in later if player not in played.left), None)
    return _finish(game, played, now) if speaker is None else _give_turn(game, played, speaker, now)


def _give_turn(game: Game, played: Round, speaker: int, now: float) -> Game:
    seconds = game.options.turn_seconds if game.has_typed_clues else None
    return game.with_phase(Clues(played, speaker, ends_at=now + seconds if seconds else None))


def _finish(game: Game, played: Round, now: float) -> Game:
    has_nobody_to_talk_to = game.is_solo and not game.options.discussion_minutes
    if has_nobody_to_talk_to or (game.options.silent_first_clue and played.clue_round == 1):
        return voting.begin(game, played, now)
    return discussion.begin(game, played, now)
