"""Why a command was not carried out. `game.screens.sentences` words each reason."""

from enum import StrEnum, auto

from game.engine.state import Game


class Reason(StrEnum):
    MALFORMED = auto()
    STALE = auto()
    WRONG_PHASE = auto()
    ROUND_IN_PROGRESS = auto()
    OPTION_OFF = auto()
    HOST_ONLY = auto()
    NOT_YOURS = auto()
    NOT_IN_ROUND = auto()
    NO_SUCH_PLAYER = auto()
    TOO_SOON = auto()
    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()
    NAME_TAKEN = auto()
    FACE_TAKEN = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    TOO_MANY_IMPOSTERS = auto()
    TOO_MANY_COMPUTERS = auto()
    COMPUTERS_NEED_TYPING = auto()
    COMPUTERS_NEED_WORDS = auto()
    NO_CLUE_LISTS = auto()
    NO_COMPUTERS_IN_LANGUAGE = auto()
    OTHER_SITS_OUT = auto()
    NO_WORDS = auto()
    NO_QUESTIONS = auto()
    NOTHING_DRAWABLE = auto()
    LIST_DAMAGED = auto()
    LIST_DELETED = auto()
    LIST_TAKEN_DOWN = auto()
    ONLY_SINGLE_WORDS = auto()
    NO_MORE_NEW_DEALS = auto()
    TEXT_EMPTY = auto()
    TEXT_TOO_LONG = auto()
    CLUE_TOO_MANY_WORDS = auto()
    CLUE_REPEATED = auto()
    STROKE_TOO_LONG = auto()
    PICTURE_FULL = auto()
    SAYS_OWN_WORD = auto()
    TIMER_AT_LIMIT = auto()
    NOT_A_CANDIDATE = auto()
    VOTE_FOR_SELF = auto()
    SAME_WORD_TWICE = auto()
    PHONE_IN_USE = auto()
    PIN_NEEDED = auto()
    PINS_DIFFER = auto()
    PIN_WRONG = auto()
    PIN_LOCKED = auto()


class Refusal(Exception):
    """A command that changes nothing. `details` fill in the reason's sentence."""

    def __init__(self, reason: StrEnum, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class CountedRefusal(Refusal):
    """The one refusal that leaves a mark: `game` has counted a wrong PIN, and must be stored."""

    def __init__(self, reason: Reason, game: Game, **details: int) -> None:
        super().__init__(reason, **details)
        self.game = game
