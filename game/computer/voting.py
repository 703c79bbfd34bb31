"""Whom a computer player votes for, and why. It never asks whether they are a person."""

from random import Random
from typing import NamedTuple

from game.computer.beliefs import Belief
from game.computer.knowledge import Knowledge, KnownWord
from game.computer.listening import LISTED, fit, is_known, vagueness
from game.computer.sight import Sight, latest_clues
from game.engine import commands as c
from game.engine.characters import character_with
from game.engine.rounds import Ground

# A clue that fits better than this gets the benefit of the doubt.
PLAUSIBLE = 0.2
# It never accuses a clue that stands this far along its word's list.
TELLING = LISTED + (1 - LISTED) * 0.6
VAGUE = 0.3
# Suspicion, where a clue that does not fit at all raises 1.
_OF_SILENCE = 0.4
_OF_VAGUENESS = 0.2
_OF_A_GOOD_CLUE = -0.25
# With less than this against anybody it abstains, though a daring character needs less.
_ENOUGH = 0.35


class _Evidence(NamedTuple):
    suspicion: float
    ground: Ground
    clue: str = ""


def ballot(sight: Sight, belief: Belief, knowledge: Knowledge, rng: Random) -> c.TurnCommand:
    """Chance only parts those against whom the evidence is equal."""
    word, step = belief.word or knowledge.about(""), sight.panel.step
    cases = {
        row.person.id: case
        for row in rng.sample(sight.board.rows, len(sight.board.rows))
        if row.is_candidate and row.person.id != sight.player
        if (case := _case(latest_clues(row), word, knowledge)).ground is not Ground.NONE
    }
    target = max(cases, key=lambda player: cases[player].suspicion, default=None)
    enough = _ENOUGH * (1 - character_with(sight.me.person.face).daring / 2)
    if target is None or cases[target].suspicion < enough:
        return c.Abstain(step=step)
    _, ground, clue = cases[target]
    return c.CastBallot(step=step, target=target, doubted=clue, ground=ground)


def _case(clues: tuple[str, ...], word: KnownWord, knowledge: Knowledge) -> _Evidence:
    """A player's worst clue, with the suspicion that all their clues add up to."""
    if not clues:
        return _Evidence(_OF_SILENCE, Ground.SILENCE)
    weighed = [_weigh(clue, word, knowledge) for clue in clues]
    return max(weighed)._replace(suspicion=sum(one.suspicion for one in weighed))


def _weigh(clue: str, word: KnownWord, knowledge: Knowledge) -> _Evidence:
    fitting = fit(clue, word, knowledge)
    if fitting < PLAUSIBLE:
        ground = Ground.MISFIT if is_known(clue, knowledge) else Ground.STRANGE
        return _Evidence(1 - (1 - _OF_VAGUENESS) * fitting / PLAUSIBLE, ground, clue)
    if fitting < TELLING and (vague := vagueness(clue, word, knowledge)) >= VAGUE:
        return _Evidence(_OF_VAGUENESS * vague, Ground.VAGUE, clue)
    return _Evidence(_OF_A_GOOD_CLUE * fitting, Ground.NONE, clue)
