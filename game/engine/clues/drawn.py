"""Everyone adds to one picture, a stroke a turn. Whoever cannot draw types a clue instead."""

from dataclasses import replace

from game.engine.clues.typed import TYPED
from game.engine.places import Place

DRAWN = replace(
    TYPED,
    key="drawn",
    plays={Place.ONE_PHONE, Place.ROOM},
    # So that two laps of 15 players fit a snapshot of 30 KB.
    max_points=50,
    first_laps=2,
    suggests_hint=True,
    automatic_from=None,
)
