"""Applying a command, or the passing of time, to a game."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from game.engine import commands as c
from game.engine.constants import REMEMBERED_COMMAND_IDS
from game.engine.context import Context
from game.engine.phases import Clues, Discussion, Lobby, Result, Running, Voting
from game.engine.refusals import CountedRefusal, Reason, Refusal
from game.engine.rules import (
    clues,
    computers,
    dealing,
    discussion,
    passing,
    results,
    roster,
    runs,
    setup,
    strokes,
    verdicts,
    voting,
)
from game.engine.state import Game

RULES: dict[type[c.Command], Callable[[Game, Any, Context], Game]] = {
    c.AddPlayer: roster.add_player,
    c.Rename: roster.rename,
    c.RenameMany: roster.rename_many,
    c.PickFace: roster.pick_face,
    c.RemovePlayer: roster.remove_player,
    c.SitOut: roster.sit_out,
    c.Configure: setup.configure,
    c.SeatComputers: computers.seat_computers,
    c.SetSkill: computers.set_skill,
    c.BeginRun: runs.begin_run,
    c.StartRound: dealing.start_round,
    c.TryGame: dealing.try_game,
    c.Ready: dealing.ready,
    c.GiveAnswer: dealing.give_answer,
    c.StartClues: dealing.start_clues,
    c.AskForNewDeal: dealing.ask_for_new_deal,
    c.ScrapRound: dealing.scrap_round,
    c.TakePhone: passing.take_phone,
    c.PassPhone: passing.pass_phone,
    c.ResetPin: passing.reset_pin,
    c.EndTurn: clues.end_turn,
    c.GiveClue: clues.give_clue,
    c.DrawStroke: strokes.draw_stroke,
    c.WipeStroke: strokes.wipe_stroke,
    c.EndClues: clues.end_clues,
    c.PauseTimer: discussion.pause_timer,
    c.AddTime: discussion.add_time,
    c.OpenVote: discussion.open_vote,
    c.CastBallot: voting.cast_ballot,
    c.Abstain: voting.abstain,
    c.Accuse: voting.accuse,
    c.CloseVote: voting.close_vote,
    c.Predict: voting.predict,
    c.GuessWord: verdicts.guess_word,
    c.JudgeSpokenGuess: verdicts.judge_spoken_guess,
    c.PassLastChance: verdicts.pass_last_chance,
    c.NextClueRound: clues.next_clue_round,
    c.RevealImposters: verdicts.reveal_imposters,
    c.CountGuess: results.count_guess,
    c.RejectGuess: results.reject_guess,
    c.RatePair: results.rate_pair,
    c.AddPair: results.add_pair,
    c.SkipPair: results.skip_pair,
    c.ShowPodium: results.show_podium,
}

ONE_PHONE_ONLY = (c.TakePhone, c.JudgeSpokenGuess)
# On one phone every card is seen in turn, so that nobody else can set a player's PIN.
ROOMS_ONLY = (c.StartClues, c.SeatComputers)


def apply(game: Game, command: c.Command, context: Context) -> Game:
    """The game after a command. Raises a `Refusal` if the rules do not allow it."""
    if _adds(command) and command.id in game.command_ids:
        return game
    if isinstance(command, c.TurnCommand) and command.step != game.step:
        raise Refusal(Reason.STALE)
    if isinstance(command, ROOMS_ONLY if game.on_one_phone else ONE_PHONE_ONLY):
        raise Refusal(Reason.OPTION_OFF)
    try:
        after = RULES[type(command)](game, command, context)
    except CountedRefusal as refusal:
        refusal.game = _remember(refusal.game, command)
        raise
    return _count_step(game, _remember(after, command))


def deadline(game: Game) -> float | None:
    """When the clock next has something to do."""
    times = (_phase_deadline(game), game.holder.until if game.holder else None)
    return min((time for time in times if time is not None), default=None)


def advance(game: Game, now: float) -> Game:
    """The game once the clock has acted. The next deadline counts from now, however late."""
    after = game
    if game.holder and game.holder.until is not None and game.holder.until <= now:
        after = replace(after, holder=None)
    if (ends_at := _phase_deadline(game)) is not None and ends_at <= now:
        if isinstance(game.phase, Clues):
            after = clues.pass_turn(after, game.phase, now)
        elif isinstance(game.phase, Discussion):
            after = voting.begin(after, game.phase.round, now)
    return _count_step(game, after)


def _phase_deadline(game: Game) -> float | None:
    match game.phase:
        case Clues(ends_at=ends_at):
            return ends_at
        case Discussion(timer=Running(ends_at=timer_ends_at)):
            return timer_ends_at
        case _:
            return None


def _adds(command: c.Command) -> bool:
    """Only these are known by their id. Any other may share it: a page gives all its forms one."""
    return bool(command.id) and isinstance(command, c.AddPlayer | c.AddTime | c.TakePhone)


def _remember(game: Game, command: c.Command) -> Game:
    if not _adds(command):
        return game
    return replace(game, command_ids=(*game.command_ids, command.id)[-REMEMBERED_COMMAND_IDS:])


def _count_step(before: Game, after: Game) -> Game:
    if _turn(before) != _turn(after):
        # The shared phone goes back to the table, except that the clock does not snatch a card.
        keeps_card = isinstance(before.phase, Discussion) and isinstance(after.phase, Voting)
        return replace(after, step=before.step + 1, holder=after.holder if keeps_card else None)
    if before.holder != after.holder:
        return replace(after, step=before.step + 1)
    return after


def _turn(game: Game) -> Hashable:
    """Changes exactly when the phase or the turn does."""
    phase = game.phase
    if isinstance(phase, Lobby):
        return None
    return (
        phase.kind,
        game.deals,
        len(phase.round.votes),
        isinstance(phase, Clues) and phase.speaker,
        isinstance(phase, Voting) and phase.leaver,
        isinstance(phase, Result) and phase.shows_podium,
    )
