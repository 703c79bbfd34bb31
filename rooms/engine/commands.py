"""What can be asked of a room, besides the commands of its game."""

from dataclasses import dataclass

from game.engine.commands import Command, TurnCommand
from rooms.engine.venues import Venue


@dataclass(frozen=True, kw_only=True)
class Join(Command):
    name: str
    digest: str


@dataclass(frozen=True, kw_only=True)
class ClaimSeat(Command):
    player: int
    digest: str


@dataclass(frozen=True, kw_only=True)
class CancelClaim(Command):
    digest: str


@dataclass(frozen=True, kw_only=True)
class Readmit(Command):
    player: int


@dataclass(frozen=True, kw_only=True)
class AnswerClaim(Command):
    claim: int
    approve: bool


@dataclass(frozen=True, kw_only=True)
class AllowClaims(Command):
    on: bool


@dataclass(frozen=True, kw_only=True)
class HandOver(Command):
    player: int


class SkipToResult(Command):
    pass


class TakeOver(Command):
    pass


@dataclass(frozen=True, kw_only=True)
class Lock(Command):
    on: bool


@dataclass(frozen=True, kw_only=True)
class SetChat(Command):
    on: bool


@dataclass(frozen=True, kw_only=True)
class SetFamilyFilter(Command):
    on: bool


@dataclass(frozen=True, kw_only=True)
class SetVenue(Command):
    venue: Venue


@dataclass(frozen=True, kw_only=True)
class UseShelf(Command):
    shelf: str


@dataclass(frozen=True, kw_only=True)
class Mute(Command):
    player: int
    on: bool


@dataclass(frozen=True, kw_only=True)
class Say(Command):
    text: str


@dataclass(frozen=True, kw_only=True)
class React(Command):
    emoji: str


class SplitRoom(TurnCommand):
    pass


class StartTables(Command):
    pass


@dataclass(frozen=True, kw_only=True)
class PauseTables(Command):
    on: bool


@dataclass(frozen=True, kw_only=True)
class ShuffleTables(Command):
    # Scrap the rounds that are being played, instead of waiting for them to end.
    at_once: bool = False


@dataclass(frozen=True, kw_only=True)
class GatherTables(Command):
    at_once: bool = False


@dataclass(frozen=True, kw_only=True)
class MovePlayer(Command):
    player: int
    table: int


@dataclass(frozen=True, kw_only=True)
class SetWatchLink(Command):
    on: bool


@dataclass(frozen=True, kw_only=True)
class OfferSeat(Command):
    # The digests of the viewers who have asked for one.
    asking: tuple[str, ...]


# These two are a viewer's. They are stored beside the room, and never change it.
@dataclass(frozen=True, kw_only=True)
class PickSuspect(Command):
    step: int
    target: int


@dataclass(frozen=True, kw_only=True)
class AskForSeat(Command):
    on: bool
