"""What a room adds to the board and to a panel."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.phases import Live, Lobby, Result
from game.engine.points import match_is_over
from game.engine.rounds import Ending
from game.screens.cautions import Notice, notices_about
from game.screens.controls import owes_pair
from game.screens.people import People, Person
from rooms.engine.rules import claims, hosting
from rooms.engine.state import ChatLine, Claim, News, RoomState
from rooms.engine.tables.hosting import may_split
from rooms.engine.venues import Venue
from rooms.screens.audience import AudienceBoard, audience_board_of
from rooms.screens.computers import ComputerControls, controls_of, is_lesson
from rooms.screens.masking import gives_away
from rooms.screens.tables import Overview, TableSign, overview_of
from wordpacks.languages import LANGUAGES
from wordpacks.models import Difficulty


@dataclass(frozen=True, slots=True)
class RoomBoard:
    host: Person | None
    away: frozenset[int]
    venue: Venue
    is_locked: bool
    has_chat: bool
    has_family_filter: bool
    language_name: str
    packs: tuple[str, ...]
    difficulties: tuple[str, ...]
    notices: tuple[Notice, ...]
    news: tuple[News, ...]
    # The round's loser, while they may add a pair.
    owes_pair: Person | None
    awaits_podium: bool
    audience: AudienceBoard
    table: TableSign | None = None


@dataclass(frozen=True, slots=True)
class OpenClaim:
    serial: int
    number: int
    person: Person
    is_seat_in_use: bool
    approved_by: tuple[Person, ...]
    # How many more approvals it needs, and who could give them.
    missing: int
    waiting_for: tuple[Person, ...]


class SeatPanel(NamedTuple):
    claims: tuple[OpenClaim, ...]
    # Those that the viewer has approved, and that wait for somebody else.
    approved_claims: tuple[OpenClaim, ...]
    take_over_at: float | None
    host_is_idle: bool
    may_take_back: bool
    is_waiting: bool
    # The name that the family filter gave the viewer, while they should be told so.
    stand_in_name: str
    computers: ComputerControls | None
    is_lesson: bool
    # After a round with lists in play, whichever its word came from.
    may_report: bool
    # For the host: whether the room can be split, and its tables once it is.
    may_split: bool
    overview: Overview | None
    is_at_table: bool
    # Everybody sits at one table, and can hear whose turn it is.
    is_in_person: bool


def room_board_of(room: RoomState, people: People) -> RoomBoard:
    options, players = room.game.options, len(room.game.playing)
    in_lobby = isinstance(phase := room.game.phase, Lobby)
    return RoomBoard(
        host=None if room.host is None else people[room.host],
        away=frozenset(seat.player for seat in room.seats if seat.away_since is not None),
        venue=room.venue,
        is_locked=room.is_locked,
        has_chat=room.has_chat,
        has_family_filter=room.has_family_filter,
        language_name=_name_of_words(options.language, options.region),
        packs=room.pack_names,
        difficulties=tuple(str(Difficulty(one).label) for one in options.difficulties),
        notices=tuple(notices_about(room.game, players)) if in_lobby else (),
        news=tuple(
            item for item in room.news if item.deal >= room.game.deals and _holds(item, room)
        ),
        owes_pair=owes_pair(room.game, people),
        awaits_podium=isinstance(phase, Result)
        and not phase.shows_podium
        and match_is_over(room.game),
        audience=audience_board_of(room, people),
    )


def _holds(item: News, room: RoomState) -> bool:
    """In a round that counts for nothing, the roles that were announced were only for show."""
    phase = room.game.phase
    is_void = isinstance(phase, Result) and phase.ending is Ending.VOID
    return not (is_void and item.kind in {"imposter_left", "civilian_left"})


def lines_for_screen(room: RoomState, code: str) -> tuple[ChatLine, ...]:
    """Not those of a muted or removed player, nor any that gives the room's code away."""
    heard = {seat.player for seat in room.seats if not seat.is_muted}
    return tuple(
        line
        for line in room.chat
        if line.player in heard and line.table is None and not gives_away(line.text, code)
    )


def lines_for(room: RoomState, player: int) -> tuple[ChatLine, ...]:
    """A table hears itself and the host. A host who is at none hears them all."""
    table = room.table_number_of(player)
    if table is None:
        return room.chat
    return tuple(line for line in room.chat if line.table in {table, None})


def seat_panel_of(room: RoomState, player: int, people: People) -> SeatPanel:
    game, seat, is_guest = room.game_of(player), room.seat(player), player != room.host
    phase = game.phase
    asked = [open_claim(room, claim, people) for claim in room.claims]
    return SeatPanel(
        claims=tuple(claim for claim in asked if people[player] in claim.waiting_for),
        approved_claims=tuple(claim for claim in asked if people[player] in claim.approved_by),
        take_over_at=hosting.take_over_at(room) if is_guest else None,
        host_is_idle=room.host_is_idle and not hosting.take_over_at(room),
        may_take_back=seat is not None and seat.digest in room.former_hosts,
        is_waiting=isinstance(phase, Live)
        and (player not in phase.round.deal.cast or player in phase.round.left)
        and any(other.id == player for other in game.playing),
        stand_in_name=_stand_in_name(room, player, people),
        computers=None if is_guest or game.is_live or room.tables else controls_of(game),
        is_lesson=not (is_guest or room.tables) and is_lesson(game),
        may_report=is_guest and isinstance(phase, Result) and bool(game.options.lists),
        may_split=not is_guest and may_split(room),
        overview=overview_of(room) if room.tables and not is_guest else None,
        is_at_table=game is not room.game,
        is_in_person=room.venue is Venue.TOGETHER and not room.tables,
    )


def _stand_in_name(room: RoomState, player: int, people: People) -> str:
    seat = room.seat(player)
    if (
        seat is None
        or seat.stand_in is None
        or seat.stand_in.told_until < room.game_of(player).deals
    ):
        return ""
    return seat.stand_in.name if seat.stand_in.name == people[player].name else ""


def open_claim(room: RoomState, claim: Claim, people: People) -> OpenClaim:
    needs = claims.still_needed(room, claim)
    waiting_for = {player for need in needs for player in need.players}
    return OpenClaim(
        serial=claim.serial,
        number=claim.number,
        person=people[claim.player],
        is_seat_in_use=claim.player in waiting_for,
        approved_by=tuple(people[one] for one in sorted(claim.approvals) if one in people),
        missing=max((need.count for need in needs), default=0),
        waiting_for=tuple(people[player] for player in sorted(waiting_for)),
    )


def _name_of_words(code: str, region: str) -> str:
    if not (language := LANGUAGES.get(code)):
        return code
    return language.regions[language.region(region)].name if language.regions else language.name
