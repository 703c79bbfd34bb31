"""Where a room's players are, and the settings that suit each answer."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.clues import AUTOMATIC


class Settings(NamedTuple):
    """Named as the fields of the room's setup form."""

    clues: str = "spoken"
    chat: bool = False
    family_filter: bool = False
    large_room: bool = False


class Venue(StrEnum):
    TOGETHER = auto()
    CALL = auto()
    CLASS = auto()
    STREAM = auto()

    @property
    def settings(self) -> Settings:
        """What choosing it switches on and off. The host can change any of them afterwards."""
        return _SETTINGS[self]


_SETTINGS = {
    Venue.TOGETHER: Settings(),
    Venue.CALL: Settings(chat=True),
    Venue.CLASS: Settings(clues=AUTOMATIC, family_filter=True, large_room=True),
    Venue.STREAM: Settings(clues=AUTOMATIC, family_filter=True),
}
