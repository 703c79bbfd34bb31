"""A class of 28 plays by a clock that the test turns."""

from collections import Counter
from random import Random

import pytest

from game.engine import commands as c
from game.engine import points
from game.engine.context import Actor
from game.engine.phases import Dealing, Discussion, LastChance, Voting
from game.screens.controls import has_turn
from tests.rooms.classes import Class

# How many seconds a pupil takes, at least and at most. One move in twenty is never made.
THINKING = {"dealing": (4, 18), "clues": (8, 40), "voting": (3, 20), "last_chance": (8, 25)}
DAYDREAMS = 0.05
# How often a ballot is better than a guess.
INSIGHT = 0.35


def make_move(room, player, rng):
    phase = room.room.game_of(player).phase
    match phase:
        case Dealing():
            room.move(c.Ready, player)
        case Voting():
            suspects = [one for one in phase.candidates if one != player]
            spotted = [one for one in suspects if one in phase.round.deal.imposters]
            is_sharp = spotted and rng.random() < INSIGHT
            room.move(c.CastBallot, player, target=rng.choice(spotted if is_sharp else suspects))
        case LastChance():
            room.move(c.GuessWord, player, text="Kazoo")
        case _:
            room.move(c.GiveClue, player, text=f"Clue{player}x{int(room.now)}")


def play_lesson(seed):
    """The seconds until every table has played four rounds, and the longest wait of any pupil.

    A pupil waits while they have no move to make, and their table has no discussion and no
    verdict or result to take in. Thinking about a move is not waiting.
    """
    rng, room = Random(seed), Class(28, seed=seed).start()
    moves_at, waited, longest, began = {}, Counter(), 0, room.now
    while min(points.wins(game).rounds for game in room.room.games) < 4:
        for player in room.wait(1).scores:
            game = room.room.game_of(player)
            is_busy = isinstance(game.phase, Discussion) or game.phase.kind in {"verdict", "result"}
            if has_turn(game, Actor(player)):
                is_busy, turn = True, (player, game.step)
                if turn not in moves_at:
                    seconds = rng.uniform(*THINKING[game.phase.kind])
                    moves_at[turn] = room.now + (999 if rng.random() < DAYDREAMS else seconds)
                if moves_at[turn] <= room.now:
                    make_move(room, player, rng)
            waited[player] = 0 if is_busy else waited[player] + 1
        longest = max(longest, *waited.values())
    return room.now - began, longest


@pytest.mark.parametrize("seed", range(3))
def test_a_class_of_28_plays_four_rounds_in_20_minutes_and_nobody_waits_a_minute(seed):
    seconds, longest_wait = play_lesson(seed)
    assert seconds <= 20 * 60
    assert longest_wait < 60
