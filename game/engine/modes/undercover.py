"""Imposters share the pair's other word, and nobody is told a role."""

from game.engine.modes.mode import Mode
from game.engine.places import Place

UNDERCOVER = Mode(
    key="undercover",
    plays={Place.ONE_PHONE, Place.ROOM, Place.WITH_COMPUTERS, Place.WITHOUT_SIGNAL},
    deals="words",
    imposters_get_word=True,
    ignores=("question_packs",),
)
