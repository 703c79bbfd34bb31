"""The characters that computer players appear as. Their names are the same in every language."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Skill(StrEnum):
    EASY = auto()
    SHARP = auto()


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    face: int
    # From 0, which keeps to the vaguest clues, to 1, which soon gives telling ones.
    daring: float
    # From 0, which moves at once, to 1, which takes its time.
    patience: float


CHARACTERS = (
    Character("Zesty", 2, daring=0.9, patience=0.1),
    Character("Melo", 4, daring=0.3, patience=0.9),
    Character("Pina", 10, daring=0.7, patience=0.4),
    Character("Berry", 11, daring=0.1, patience=0.3),
    Character("Coco", 23, daring=0.5, patience=0.7),
    Character("Avo", 13, daring=0.2, patience=1.0),
    Character("Peachy", 26, daring=0.6, patience=0.2),
    Character("Bibi", 1, daring=0.4, patience=0.0),
    Character("Uva", 16, daring=1.0, patience=0.6),
)


def character_with(face: int) -> Character:
    """A computer wears another face only if a person already has its own."""
    usual = CHARACTERS[face % len(CHARACTERS)]
    return next((one for one in CHARACTERS if one.face == face), usual)
