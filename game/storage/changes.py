"""What changing a game takes, on one phone and in a room alike."""

import time
from random import SystemRandom
from uuid import UUID

from game.engine.context import Actor, Context
from game.engine.phases import Result
from game.engine.rules.runs import run_so_far
from game.engine.state import Game
from game.storage import counts, own_words, plays, shelves
from game.storage.deck import StoredDeck


def context_for(actor: Actor, shelf: str) -> Context:
    """The real world, as the engine is told of it."""
    return Context(actor, time.time(), SystemRandom(), StoredDeck(shelf))


def save_effects(game_id: UUID, shelf: str, before: Game, after: Game) -> None:
    """Write what a change means beyond its own row. Call it last in the same transaction."""
    plays.record(game_id, before, after)
    plays.record_dislikes(game_id, before, after)
    has_added = isinstance(after.phase, Result) and after.phase.pair_added_by
    if has_added and after.added_pairs and after.added_pairs != before.added_pairs:
        own_words.keep_losers_pair(shelf, after.added_pairs[-1])
    if (run := run_so_far(after)) and run.score > run.best and run != run_so_far(before):
        with shelves.changing(shelf) as contents:
            contents.best_run = max(contents.best_run, run.score)
    counts.record(before, after)
