"""Imposters share another question, whose answers look like those to the civilians'."""

from game.engine.modes.mode import Mode
from game.engine.places import Place

ODD_QUESTION = Mode(
    key="odd_question",
    plays={Place.ONE_PHONE, Place.ROOM},
    deals="questions",
    imposters_get_word=True,
    ignores=(
        "packs", "lists", "difficulties", "hint", "clues", "one_word_clues", "turn_seconds",
        "silent_first_clue", "last_chance", "loser_adds_pair",
    ),
    clue_style="answers",
)  # fmt: skip
