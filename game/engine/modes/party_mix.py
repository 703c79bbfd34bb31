"""A match in which each round is a different game. `variants.py` picks them."""

from game.engine.modes.mode import Mode
from game.engine.places import Place

PARTY_MIX = Mode(
    key="party_mix",
    plays={Place.ONE_PHONE, Place.ROOM, Place.WITH_COMPUTERS},
    # As in its first round.
    deals="words",
    imposters_get_word=True,
    ignores=("question_packs", "twists", "match_length"),
    mixed_rounds=5,
)
