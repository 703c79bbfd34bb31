"""What computer players know in the tests: the shipped clue lists, or those of a breakfast."""

import csv
from functools import cache

from game.computer.knowledge import ClueList, Knowledge
from wordpacks.builtin.reading import BUILTIN_DIR
from wordpacks.models.associations import shipped_associations

SHARED = ["breakfast", "sweet", "syrup", "batter", "butter", "golden"]
PANCAKE_CLUES = [*SHARED, "round", "flat", "lemon", "stack", "pan", "toss", "Tuesday", "flip"]
WAFFLE_CLUES = [*SHARED, "square", "crispy", "cone", "holes", "grid", "ramble", "iron", "Belgian"]
BREAKFAST = Knowledge(
    "en", [ClueList("Pancake", tuple(PANCAKE_CLUES)), ClueList("Waffle", tuple(WAFFLE_CLUES))]
)


@cache
def shipped(language):
    lists = []
    for path in sorted((BUILTIN_DIR / language).glob("*.csv")):
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
            lists += [
                ClueList(row[f"word_{side}"], tuple(clues.split("|")))
                for side in "ab"
                if (clues := row.get(f"clues_{side}"))
            ]
    return Knowledge(language, lists, shipped_associations(language))
