"""The vote: by ballots or as a group, with its runoff, and the predictions of those who watch."""

from collections import Counter
from dataclasses import replace

from game.engine.commands import Abstain, Accuse, CastBallot, CloseVote, Predict
from game.engine.constants import CLOSE_VOTE_AFTER_SECONDS
from game.engine.context import Context
from game.engine.guards import (
    require,
    require_host,
    require_live,
    require_phase,
    require_time,
)
from game.engine.phases import Live, Voting
from game.engine.refusals import Reason, Refusal
from game.engine.rounds import Ground, Round, Vote
from game.engine.rules import verdicts
from game.engine.state import Game
from game.engine.twists import upset_of


def begin(game: Game, played: Round, now: float) -> Game:
    return game.with_phase(Voting(played, opened_at=now, candidates=played.still_in))


def cast_ballot(game: Game, command: CastBallot, context: Context) -> Game:
    phase = require_phase(game, Voting)
    voter = context.actor.player
    if game.holder and game.holder.purpose == "ballot":
        voter = game.holder.player
    if voter is None or voter not in phase.round.still_in:
        raise Refusal(Reason.NOT_IN_ROUND)
    require(command.target != voter, Reason.VOTE_FOR_SELF)
    require(command.target in phase.candidates, Reason.NOT_A_CANDIDATE)
    phase = replace(phase, ballots={**phase.ballots, voter: command.target})
    if game.is_computer(voter):
        phase = _with_reason(phase, voter, command)
    return go_on(replace(game, holder=None), phase, context)


def _with_reason(phase: Voting, voter: int, command: CastBallot) -> Voting:
    doubts = {other: place for other, place in phase.doubts.items() if other != voter}
    for place, clue in enumerate(phase.round.clues):
        if (clue.player, clue.text) == (command.target, command.doubted):
            doubts[voter] = place
    return replace(phase, doubts=doubts, grounds={**phase.grounds, voter: command.ground})


def abstain(game: Game, command: Abstain, context: Context) -> Game:
    phase, voter = require_phase(game, Voting), context.actor.player
    if voter is None or not game.is_computer(voter) or voter not in phase.waiting_for:
        raise Refusal(Reason.NOT_YOURS)
    return go_on(game, replace(phase, grounds={**phase.grounds, voter: Ground.NONE}), context)


def accuse(game: Game, command: Accuse, context: Context) -> Game:
    phase = require_phase(game, Voting)
    require(game.is_group_vote, Reason.OPTION_OFF)
    require(command.target in phase.candidates, Reason.NOT_A_CANDIDATE)
    vote = Vote(clue_round=phase.round.clue_round, out=command.target)
    return verdicts.after_vote(game, _with_vote(phase.round, vote), context)


def close_vote(game: Game, command: CloseVote, context: Context) -> Game:
    require_host(context)
    phase = require_phase(game, Voting)
    if not game.on_one_phone:
        require_time(phase.opened_at + CLOSE_VOTE_AFTER_SECONDS, context.now)
    return _count(game, phase, context)


def predict(game: Game, command: Predict, context: Context) -> Game:
    phase, player = require_live(game), context.actor.player
    require(game.options.predictions, Reason.OPTION_OFF)
    if player is None or not may_predict(game, player):
        raise Refusal(Reason.NOT_YOURS)
    require(command.target in phase.round.still_in, Reason.NOT_A_CANDIDATE)
    predictions = {**phase.round.predictions, player: command.target}
    return game.with_phase(replace(phase, round=replace(phase.round, predictions=predictions)))


def may_predict(game: Game, player: int) -> bool:
    """Those who are voted out or waiting for the next round may."""
    return (
        game.options.predictions
        and isinstance(game.phase, Live)
        and player not in game.phase.round.still_in
        and any(other.id == player for other in game.playing)
    )


def go_on(game: Game, phase: Voting, context: Context) -> Game:
    """The vote closes when all ballots are in."""
    return game.with_phase(phase) if phase.waiting_for else _count(game, phase, context)


def go_on_without(game: Game, phase: Voting, leaver: int, context: Context) -> Game:
    """Ballots by and for a leaver are dropped.

    If any secret ballot could be for them, everyone votes again. Asking only their voters would
    name those, and asking nobody would let the count do it.
    """
    candidates = tuple(player for player in phase.candidates if player != leaver)
    if game.has_secret_ballots and leaver in phase.candidates and phase.voted - {leaver}:
        phase = replace(phase, opened_at=context.now, ballots={}, grounds={}, leaver=leaver)
    dropped = {leaver, *(by for by, of in phase.ballots.items() if of == leaver)}
    ballots = {by: of for by, of in phase.ballots.items() if by not in dropped}
    phase = replace(
        phase,
        candidates=candidates,
        ballots=ballots,
        doubts={by: place for by, place in phase.doubts.items() if by in ballots},
        grounds={by: ground for by, ground in phase.grounds.items() if by not in dropped},
    )
    return go_on(game, phase, context)


def _count(game: Game, phase: Voting, context: Context) -> Game:
    counts = Counter(phase.ballots.values())
    most = max(counts.values(), default=0)
    leaders = tuple(player for player in phase.candidates if most and counts[player] == most)
    is_secret = game.has_secret_ballots
    vote = Vote(
        clue_round=phase.round.clue_round,
        is_runoff=phase.is_runoff,
        out=leaders[0] if len(leaders) == 1 else None,
        # In the candidates' order: the order in which ballots came would tell who cast them.
        counts={player: counts[player] for player in phase.candidates if counts[player]},
        ballots={} if is_secret else phase.ballots,
        doubts={by: at for by, at in phase.doubts.items() if by in phase.ballots and not is_secret},
        grounds={} if is_secret else phase.grounds,
    )
    played = _with_vote(phase.round, vote)
    has_runoff = len(leaders) > 1 and game.options_in_force.runoff and not phase.is_runoff
    if has_runoff and not upset_of(played, is_over=False):
        return game.with_phase(Voting(played, context.now, candidates=leaders, is_runoff=True))
    return verdicts.after_vote(game, played, context)


def _with_vote(played: Round, vote: Vote) -> Round:
    return replace(played, votes=(*played.votes, vote))
