"""A whole room: its game, and who sits where."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeVar

from game.engine.context import Actor
from game.engine.state import Feats, Game, Wins
from rooms.engine.constants import MAX_NEWS
from rooms.engine.venues import Venue

NewsKind = Literal["reclaimed", "new_host", "imposter_left", "civilian_left"]
# What tables do once their rounds end. A shuffle or a gathering waits for the last of them.
Plan = Literal["play", "wait", "shuffle", "gather"]


@dataclass(frozen=True, slots=True)
class StandIn:
    """The name that the family filter gave a player, and the last deal in which to say why."""

    name: str
    told_until: int


@dataclass(frozen=True, slots=True)
class Seat:
    player: int
    # The digest of the browser's key for this room. The key itself is never stored.
    digest: str
    away_since: float | None = None
    is_muted: bool = False
    chatted_at: tuple[float, ...] = ()
    command_ids: tuple[str, ...] = ()
    stand_in: StandIn | None = None


@dataclass(frozen=True, slots=True)
class Claim:
    """A browser with no seat asks for a player's."""

    serial: int
    player: int
    digest: str
    ends_at: float
    approvals: frozenset[int] = frozenset()

    @property
    def number(self) -> int:
        """Shown on the claimant's phone and to whoever answers, to tell two claims apart."""
        return 10 + self.serial * 37 % 90


@dataclass(frozen=True, slots=True)
class RefusedClaim:
    digest: str
    at: float


@dataclass(frozen=True, slots=True)
class Removal:
    """Somebody whom the host removed, and can let back in."""

    player: int
    name: str
    digest: str


@dataclass(frozen=True, slots=True)
class KeptScore:
    """Who a leaver was and what they had banked, until their browser joins again."""

    player: int
    digest: str
    name: str
    face: int
    banked: int
    feats: Feats


@dataclass(frozen=True, slots=True)
class ChatLine:
    serial: int
    id: str
    player: int
    # Copied, so that a line outlives its author's seat.
    name: str
    face: int
    text: str
    # Its author's browser, which stays the same if they leave and join as a new player.
    digest: str = ""
    # The table that it was said at. With none, it is for everyone.
    table: int | None = None


@dataclass(frozen=True, slots=True)
class News:
    """Something that the table is told, until the deal after `deal`."""

    serial: int
    deal: int
    kind: NewsKind
    name: str
    table: int | None = None


@dataclass(frozen=True, slots=True)
class Pause:
    """When a computer player, which has no `Seat`, makes its move of this step."""

    player: int
    step: int
    ends_at: float


@dataclass(frozen=True, slots=True)
class Table:
    """Some of a room's players, in a game of their own: see `rooms.engine.tables`."""

    # From 1. It gives the table its colour and its face.
    number: int
    game: Game
    # When the turn ends, or the time to look at a result.
    ends_at: float | None = None
    # The rounds of the match that its game counts, but that were played before it opened.
    earlier_wins: Wins = field(default_factory=Wins)

    @property
    def is_waiting(self) -> bool:
        """Between rounds, and ready for whatever comes next."""
        return self.ends_at is None


class Pick(NamedTuple):
    """A viewer's suspect. `vote` is how many votes the round had had before."""

    deal: int
    vote: int
    target: int


@dataclass(frozen=True, slots=True)
class Reaction:
    """A viewer's, which has no name."""

    serial: int
    emoji: str


@dataclass(frozen=True, slots=True)
class AudienceState:
    # A streamed room's watch link works whatever this says.
    is_on: bool = False
    # With a round's result: for each `Pick.vote`, how many viewers picked each suspect.
    shares: dict[int, dict[int, int]] = field(default_factory=dict)
    # The match so far: its votes that had picks, and those whose favourite was an imposter.
    first_deal: int = 0
    votes: int = 0
    right_votes: int = 0
    # The digests of the viewers who were offered a seat, and have yet to take it.
    offers: tuple[str, ...] = ()
    reactions: tuple[Reaction, ...] = ()


@dataclass(frozen=True, slots=True, weakref_slot=True, kw_only=True)
class RoomState:
    game: Game
    # The browser whose "My words" and dealt pairs the room uses.
    shelf: str
    seats: tuple[Seat, ...] = ()
    host: int | None = None
    # The digests of hosts who were taken over from, earliest first. Each can take the room back.
    former_hosts: tuple[str, ...] = ()
    # When the game last moved or the host last acted, and whether that is too long ago.
    last_move_at: float | None = None
    host_is_idle: bool = False
    venue: Venue = Venue.TOGETHER
    is_locked: bool = False
    has_chat: bool = False
    has_family_filter: bool = False
    pack_names: tuple[str, ...] = ()
    # The ids of the lists that were in play at the latest deals, the newest last.
    dealt_lists: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()
    allows_claims: bool = True
    # The latest run of refusals, earliest first. Each makes the wait for the next claim longer.
    refused_claims: tuple[RefusedClaim, ...] = ()
    # The digests of those who left while muted.
    left_muted: tuple[str, ...] = ()
    removals: tuple[Removal, ...] = ()
    kept_scores: tuple[KeptScore, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    news: tuple[News, ...] = ()
    pauses: tuple[Pause, ...] = ()
    # The deal whose computers were asked to play it out at once.
    skipped_deal: int | None = None
    tables: tuple[Table, ...] = ()
    plan: Plan = "wait"
    # When the host paused the tables.
    paused_at: float | None = None
    audience: AudienceState = field(default_factory=AudienceState)
    # Numbers claims, chat lines, reactions and news.
    serial: int = 0

    @property
    def is_streamed(self) -> bool:
        return self.venue is Venue.STREAM

    @property
    def has_watch_link(self) -> bool:
        return self.is_streamed or self.audience.is_on

    @property
    def free_seats(self) -> int:
        return self.game.capacity - len(self.game.playing)

    @property
    def known_lists(self) -> tuple[str, ...]:
        """The lists that players can report: choosing other words does not put one out of reach."""
        chosen = self.game.options.in_effect().lists
        return (*(one for one in self.dealt_lists if one not in chosen), *chosen)

    @property
    def games(self) -> tuple[Game, ...]:
        """Those that are being played: the tables', or else the room's own."""
        return tuple(table.game for table in self.tables) if self.tables else (self.game,)

    @property
    def table_deadline(self) -> float | None:
        """When a table's timer next runs out."""
        if not self.tables or self.paused_at is not None:
            return None
        return min((one.ends_at for one in self.tables if one.ends_at is not None), default=None)

    def table_of(self, player: int | None) -> Table | None:
        for table in self.tables:
            if table.game.member(player):
                return table
        return None

    def table_number_of(self, player: int | None) -> int | None:
        return table.number if (table := self.table_of(player)) else None

    def game_of(self, player: int | None) -> Game:
        return table.game if (table := self.table_of(player)) else self.game

    def with_table(self, changed: Table) -> "RoomState":
        tables = {table.number: table for table in (*self.tables, changed)}
        return replace(self, tables=tuple(tables[number] for number in sorted(tables)))

    def seat_of(self, digest: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.digest == digest), None)

    def seat(self, player: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def actor(self, digest: str) -> Actor:
        seat = self.seat_of(digest)
        return Actor(seat.player, is_host=seat.player == self.host) if seat else Actor()

    def kept_score_of(self, digest: str) -> KeptScore | None:
        return next((kept for kept in self.kept_scores if kept.digest == digest), None)

    def has_removed(self, digest: str) -> bool:
        return any(removal.digest == digest for removal in self.removals)

    def admits(self, digest: str) -> bool:
        """Whether a browser has a seat, or is waiting to get one back."""
        return bool(self.seat_of(digest)) or any(claim.digest == digest for claim in self.claims)

    def with_seat(self, changed: Seat) -> "RoomState":
        seats = tuple(changed if seat.player == changed.player else seat for seat in self.seats)
        return replace(self, seats=seats)

    def without_lines_of(self, seat: Seat) -> "RoomState":
        kept = (one for one in self.chat if one.player != seat.player and one.digest != seat.digest)
        return replace(self, chat=tuple(kept))

    def with_move_at(self, now: float) -> "RoomState":
        return replace(self, last_move_at=now, host_is_idle=False)

    def with_news(self, kind: NewsKind, player: int) -> "RoomState":
        game, table = self.game_of(player), self.table_number_of(player)
        name = next(other.name for other in game.players if other.id == player)
        # Between rounds a host alone can give a seat away, and must not hide that by dealing.
        outlasts_deal = kind == "reclaimed" and not game.is_live
        item = News(self.serial + 1, game.deals + outlasts_deal, kind, name, table)
        return replace(self, news=with_latest(self.news, item, MAX_NEWS), serial=item.serial)


Told = TypeVar("Told", ChatLine, News)


def with_latest(items: tuple[Told, ...], latest: Told, limit: int) -> tuple[Told, ...]:
    """Each table keeps up to `limit` of its own, and so does the room."""
    told = list(items)
    told.append(latest)
    dropped = [item for item in told if item.table == latest.table][:-limit]
    return tuple(item for item in told if item not in dropped)
