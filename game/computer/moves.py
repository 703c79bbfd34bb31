"""A computer player's move: a pure function from what it sees and knows to a command."""

from random import Random

from game.computer.beliefs import belief_of
from game.computer.knowledge import Knowledge
from game.computer.sight import Sight
from game.computer.speaking import choose_clue
from game.computer.voting import ballot
from game.engine import commands as c


def choose(sight: Sight, knowledge: Knowledge, rng: Random) -> c.TurnCommand:
    """Only for a player whom the game waits for."""
    step, phase = sight.panel.step, sight.panel.phase
    if phase == "dealing":
        return c.Ready(step=step)
    if phase == "verdict":
        return c.NextClueRound(step=step)
    belief = belief_of(sight, knowledge)
    if phase == "voting":
        return ballot(sight, belief, knowledge, rng)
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
