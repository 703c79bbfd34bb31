"""Why a room refuses, besides the reasons of its game."""

from enum import StrEnum, auto


class RoomReason(StrEnum):
    NO_SEAT = auto()
    FULL = auto()
    LOCKED = auto()
    REMOVED = auto()
    HOST_IS_HERE = auto()
    PLAYER_IS_AWAY = auto()
    CLAIM_OVER = auto()
    CLAIMS_STOPPED = auto()
    CLAIM_TOO_SOON = auto()
    CHAT_OFF = auto()
    MUTED = auto()
    CHAT_TOO_FAST = auto()
    RUDE = auto()
    TOO_FEW_TO_SPLIT = auto()
    TOO_FEW_PAIRS = auto()
    NO_SUCH_TABLE = auto()
    TABLE_FULL = auto()
    TABLES_PAUSED = auto()
    NOTHING_TO_WATCH = auto()
    AUDIENCE_FULL = auto()
    NO_COOKIE = auto()
    PICK_TOO_LATE = auto()
    NO_FREE_SEAT = auto()
    NOBODY_ASKED = auto()
    TOO_FAST = auto()
    UNAVAILABLE = auto()
