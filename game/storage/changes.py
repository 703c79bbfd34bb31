"""What a change to a game writes elsewhere, in the same transaction."""

from uuid import UUID

from game.engine.state import Game
from game.storage import plays, shelves


def write(game_id: UUID, shelf: str, before: Game, after: Game) -> None:
    plays.record(game_id, before, after)
    if after.added_pairs != before.added_pairs:
        with shelves.changing(shelf) as contents:
            contents.add_words(after.added_pairs[-1:])
