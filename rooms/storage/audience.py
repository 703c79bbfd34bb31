"""Viewers' picks and their requests for a seat. Each is a row, outside the room's state.

So nothing that is rendered from the state can hold a pick before the round's result.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db.models import Count, Q

from game.engine.phases import Result
from game.storage import sql
from rooms.engine.rules import audience
from rooms.engine.state import Pick, RoomState
from rooms.models import SeatRequest, ViewerPick

# A request lapses by itself, so that a seat is offered only to somebody who is still watching.
REQUEST_SECONDS = 30


class Record(NamedTuple):
    """What is stored of one viewer."""

    # Their picks in this match's finished rounds, and how many of those were imposters.
    judged: int = 0
    right: int = 0
    # Their latest in this round.
    pick: Pick | None = None
    wants_seat: bool = False


def read_records(code: str, room: RoomState, digest: str = "") -> dict[str, Record]:
    """Those of every viewer, or of one."""
    # The statements are written out because a thousand viewers may arrive together.
    whose, values = ("room_id = %s AND digest = %s", [code, digest])
    if not digest:
        whose, values = "room_id = %s", [code]
    records = defaultdict[str, Record](Record)
    picks, deal = f"FROM rooms_viewerpick WHERE {whose}", room.game.deals
    scores = "SELECT digest, COUNT(is_right), COUNT(CASE WHEN is_right THEN 1 END)"
    statement = f"{scores} {picks} AND deal >= %s GROUP BY digest"
    for who, judged, right in sql.run(statement, *values, room.audience.first_deal):
        records[who] = Record(judged, right)
    statement = f"SELECT digest, vote, target {picks} AND deal = %s ORDER BY vote"
    for who, vote, target in sql.run(statement, *values, deal):
        records[who] = records[who]._replace(pick=Pick(deal, vote, target))
    for (who,) in sql.run(f"SELECT digest FROM rooms_seatrequest WHERE {whose}", *values):  # noqa: S608
        records[who] = records[who]._replace(wants_seat=True)
    return dict(records)


def read_record(code: str, room: RoomState, digest: str) -> Record:
    return read_records(code, room, digest).get(digest, Record())


def write_picks(code: str, picks: Mapping[str, Pick]) -> None:
    """One statement for all. A browser's later pick replaces its earlier one in the same vote."""
    if picks:
        rows = ", ".join(["(%s, %s, %s, %s, %s)"] * len(picks))
        sql.run(
            f"INSERT INTO rooms_viewerpick (room_id, digest, deal, vote, target) VALUES {rows}"  # noqa: S608
            " ON CONFLICT (room_id, digest, deal, vote) DO UPDATE SET target = excluded.target",
            *(value for digest, pick in picks.items() for value in (code, digest, *pick)),
        )


def count_picks(code: str, before: RoomState, room: RoomState) -> RoomState:
    """The room with the audience's shares, if this change ends a round. Call it under the lock."""
    phase, game = room.game.phase, before.game
    had_ended = isinstance(game.phase, Result) and game.deals == room.game.deals
    if had_ended or not (isinstance(phase, Result) and room.has_watch_link):
        return room
    picks = ViewerPick.objects.filter(room=code, deal=room.game.deals)
    shares = defaultdict[int, dict[int, int]](dict)
    counted = picks.values_list("vote", "target").annotate(count=Count("*"))
    for vote, target, count in counted.order_by("vote", "target"):
        shares[vote][target] = count
    imposters = phase.round.deal.imposters if phase.ending.winner else frozenset()
    if shares and imposters:
        picks.update(is_right=Q(target__in=imposters))
    return audience.with_shares(room, dict(shares), imposters)


def forget_earlier_matches(code: str, room: RoomState) -> None:
    ViewerPick.objects.filter(room=code, deal__lt=room.audience.first_deal).delete()


def write_requests(code: str, wishes: Mapping[str, bool]) -> None:
    """By browser, whether it wants a seat."""
    if wishes:
        SeatRequest.objects.filter(room=code, digest__in=wishes).delete()
        until = time.time() + REQUEST_SECONDS
        SeatRequest.objects.bulk_create(
            SeatRequest(room_id=code, digest=digest, until=until)
            for digest, is_wanted in wishes.items()
            if is_wanted
        )


def renew_requests(code: str, digests: Collection[str]) -> None:
    statement = "UPDATE rooms_seatrequest SET until = %s WHERE room_id = %s AND digest"
    sql.run_in(statement, time.time() + REQUEST_SECONDS, code, among=digests)


def asking_for_seat(code: str, room: RoomState) -> tuple[str, ...]:
    requests = SeatRequest.objects.filter(room=code, until__gt=time.time())
    digests = requests.values_list("digest", flat=True)
    return tuple(digest for digest in digests if audience.may_ask_for_seat(room, digest))
