"""Where a mode, a clue style or a twist can be played. It plays nowhere that it does not name."""

from enum import StrEnum, auto


class Place(StrEnum):
    ONE_PHONE = auto()
    ROOM = auto()
    WITH_COMPUTERS = auto()
    # Only what static/js/offline/rules.js implements too.
    WITHOUT_SIGNAL = auto()
