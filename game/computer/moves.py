"""A computer player's move: a pure function from what it sees and knows to a command."""

from random import Random

from game.computer.beliefs import Belief, belief_of
from game.computer.knowledge import Knowledge
from game.computer.listening import fit
from game.computer.sight import Sight, latest_clues
from game.computer.speaking import choose_clue
from game.engine import commands as c

# A clue that fits better than this gets the benefit of the doubt. There is less of that where
# imposters get no word, since a clue that is wide of the mark is just what they would give.
PLAUSIBLE = 0.22
PLAUSIBLE_AMONG_WORDLESS = 0.3
# How far a hunch can move a suspicion, where a clue that does not fit at all raises 1.
HUNCH = 0.07
# The share of its doubt that even a plausible clue can raise.
_UNEASE = 0.025
# Of a player whose every turn was skipped.
_SUSPICION_OF_SILENCE = 0.4


def choose(sight: Sight, knowledge: Knowledge, rng: Random) -> c.TurnCommand:
    """Only for a player whose panel says that it is their turn."""
    step, phase = sight.panel.step, sight.panel.phase
    if phase == "dealing":
        return c.Ready(step=step)
    belief = belief_of(sight, knowledge)
    if phase == "voting":
        return _ballot(sight, belief, knowledge, rng)
    if phase == "clues" and (clue := choose_clue(sight, belief, knowledge, rng)):
        return c.GiveClue(step=step, text=clue)
    if phase == "last_chance" and belief.ideas:
        guess = rng.choices([*belief.ideas], [*belief.ideas.values()])[0]
        return c.GuessWord(step=step, text=guess.text)
    return give_up(sight)


def give_up(sight: Sight) -> c.TurnCommand:
    """Ends a turn for which it has no clue or no guess. No other move can be refused."""
    kind = c.PassLastChance if sight.panel.phase == "last_chance" else c.EndTurn
    return kind(step=sight.panel.step)


def _ballot(sight: Sight, belief: Belief, knowledge: Knowledge, rng: Random) -> c.CastBallot:
    """For whoever's clues fit worst. It never asks whether they are a person."""
    word = belief.word or knowledge.about("")
    plausible = PLAUSIBLE_AMONG_WORDLESS if sight.knows_its_side else PLAUSIBLE
    doubts = {
        row.person.id: {
            clue: _doubt(fit(clue, word, knowledge), plausible) for clue in latest_clues(row)
        }
        for row in sight.board.rows
        if row.is_candidate and row.person.id != sight.player
    }

    def suspicion(player: int) -> float:
        grounds = sum(doubts[player].values()) if doubts[player] else _SUSPICION_OF_SILENCE
        return grounds + rng.gauss(0, HUNCH)

    target = max(doubts, key=suspicion)
    doubted = max(doubts[target], key=doubts[target].__getitem__, default="")
    return c.CastBallot(step=sight.panel.step, target=target, doubted=doubted)


def _doubt(fitting: float, plausible: float) -> float:
    return _UNEASE * (1 - fitting) + (1 - _UNEASE) * max(0, 1 - fitting / plausible)
