"""The ways to give clues that the Challenges twist sets, one for each clue round."""

from enum import StrEnum, auto
from random import Random


class Challenge(StrEnum):
    MIME = auto()
    SOUND = auto()
    FACE = auto()
    AIR_DRAWING = auto()
    COLOUR = auto()
    RHYME = auto()
    PLACE = auto()
    TIME = auto()
    FEELING = auto()
    ACTION = auto()
    NUMBER = auto()
    PERSON = auto()
    OPPOSITE = auto()
    SENSE = auto()
    REVIEW = auto()


NEED_BODY_OR_VOICE = {Challenge.MIME, Challenge.SOUND, Challenge.FACE, Challenge.AIR_DRAWING}


def draw_challenge(rng: Random, *, is_typed: bool, after: Challenge | None) -> Challenge:
    left_out = {after, *(NEED_BODY_OR_VOICE if is_typed else ())}
    return rng.choice([challenge for challenge in Challenge if challenge not in left_out])
