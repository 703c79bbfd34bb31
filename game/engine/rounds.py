"""One round: what was dealt, and everything that has happened since."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.engine.challenges import Challenge
from game.engine.options import Mode
from game.engine.words import Word


class Side(StrEnum):
    CIVILIANS = "civilians"
    IMPOSTERS = "imposters"
    # Plays with the civilians, and wins alone only by being the first voted out.
    JESTER = "jester"


class Role(StrEnum):
    CIVILIAN = "civilian"
    IMPOSTER = "imposter"
    MR_WHITE = "mr_white"
    JESTER = "jester"

    @property
    def side(self) -> Side:
        return Side.IMPOSTERS if self in {Role.IMPOSTER, Role.MR_WHITE} else Side.CIVILIANS


class Origin(StrEnum):
    """Why a deal was made."""

    NEXT_ROUND = "next_round"
    REQUESTED = "requested"
    SCRAPPED = "scrapped"
    PIN_RESET = "pin_reset"


class Ending(StrEnum):
    ALL_CAUGHT = "all_caught"
    ONE_CAUGHT = "one_caught"
    GUESSED = "guessed"
    MISSED = "missed"
    OUTNUMBERED = "outnumbered"
    OUT_OF_VOTES = "out_of_votes"
    REVEALED = "revealed"
    LAST_IMPOSTER_LEFT = "last_imposter_left"
    SCRAPPED = "scrapped"
    JESTER_OUT = "jester_out"
    TRICK = "trick"

    @property
    def winner(self) -> Side | None:
        if self in {Ending.SCRAPPED, Ending.TRICK}:
            return None
        if self is Ending.JESTER_OUT:
            return Side.JESTER
        if self in {Ending.ALL_CAUGHT, Ending.ONE_CAUGHT, Ending.LAST_IMPOSTER_LEFT}:
            return Side.CIVILIANS
        return Side.IMPOSTERS


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal:
    # Counts every deal of the game, scrapped ones too.
    serial: int
    origin: Origin
    requests_in_a_row: int
    mode: Mode
    language: str
    source: int | None
    word: Word
    other_word: Word | None
    hint: str
    cast: tuple[int, ...]
    roles: dict[int, Role] = field(default_factory=dict)
    # In a trick round, what each player really holds: a word of their own, or in Classic none.
    # The roles are then only for show, so that the round looks like any other.
    trick: dict[int, Word | None] = field(default_factory=dict)
    # These two follow from the roles. A state that was stored without roles has only them.
    imposters: frozenset[int] = frozenset()
    mr_white: int | None = None

    def __post_init__(self) -> None:
        roles = self.roles or {player: self._stored_role(player) for player in self.cast}
        imposters = frozenset(one for one, role in roles.items() if role.side is Side.IMPOSTERS)
        mr_white = next((one for one, role in roles.items() if role is Role.MR_WHITE), None)
        for name, value in (("roles", roles), ("imposters", imposters), ("mr_white", mr_white)):
            object.__setattr__(self, name, value)

    def word_of(self, player: int) -> Word | None:
        """The word on a player's card. A Classic imposter and Mr White have none."""
        if self.trick:
            return self.trick.get(player)
        match self.roles.get(player):
            case Role.CIVILIAN | Role.JESTER:
                return self.word
            case Role.IMPOSTER if self.mode is not Mode.CLASSIC:
                return self.other_word
            case _:
                return None

    def _stored_role(self, player: int) -> Role:
        if player == self.mr_white:
            return Role.MR_WHITE
        return Role.IMPOSTER if player in self.imposters else Role.CIVILIAN


@dataclass(frozen=True, slots=True)
class Clue:
    clue_round: int
    player: int
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Vote:
    clue_round: int
    is_runoff: bool = False
    out: int | None
    counts: dict[int, int] = field(default_factory=dict)
    # Voter to target. Secret ballots are not kept, so no later change of options can show them.
    ballots: dict[int, int] = field(default_factory=dict)
    # Computer voter to the place, among the round's clues, of the one that it doubted.
    doubts: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Guess:
    player: int
    # Empty if it was said aloud.
    text: str
    is_right: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    deal: Deal
    order: tuple[int, ...]
    clue_round: int = 1
    challenge: Challenge | None = None
    clues: tuple[Clue, ...] = ()
    answers: dict[int, str] = field(default_factory=dict)
    votes: tuple[Vote, ...] = ()
    guesses: tuple[Guess, ...] = ()
    left: tuple[int, ...] = ()
    looks: dict[int, int] = field(default_factory=dict)
    predictions: dict[int, int] = field(default_factory=dict)

    @property
    def voted_out(self) -> tuple[int, ...]:
        return tuple(vote.out for vote in self.votes if vote.out is not None)

    @property
    def still_in(self) -> tuple[int, ...]:
        gone = {*self.voted_out, *self.left}
        return tuple(player for player in self.deal.cast if player not in gone)

    @property
    def caught(self) -> tuple[int, ...]:
        return tuple(player for player in self.voted_out if player in self.deal.imposters)

    @property
    def imposters_in(self) -> frozenset[int]:
        return self.deal.imposters.intersection(self.still_in)

    @property
    def civilians(self) -> tuple[int, ...]:
        """Every civilian who has not left the game, voted out or not."""
        others = {*self.deal.imposters, *self.left}
        return tuple(player for player in self.deal.cast if player not in others)

    @property
    def jester_out(self) -> int | None:
        """The Jester, if the first vote or its runoff put them out."""
        first = (vote.out for vote in self.votes if vote.clue_round == 1 and vote.out)
        return next((player for player in first if self.deal.roles[player] is Role.JESTER), None)

    @property
    def imposters_are_level(self) -> bool:
        imposters = len(self.imposters_in)
        return imposters >= len(self.still_in) - imposters
