"""A room with an audience, beside ordinary rooms: what its viewers cost, and how far they lag."""

import asyncio
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median

from benchmarks import load, viewers
from benchmarks.deployment import Deployment
from benchmarks.runs import Figures, Plan
from benchmarks.tables import RoomTable, Tally
from benchmarks.visitor import find

# Viewers pick in this much of a vote's time, so that a late one still finds it open.
PICKING_SHARE = 0.75
# The last change has this long to reach every viewer.
SETTLING_SECONDS = 3


@dataclass(frozen=True)
class Taps:
    watched_p50_ms: float
    # Those of the other rooms, during the watched room's votes.
    others_p50_ms: float
    # Of one core, during the votes and between them.
    cpu_share_in_votes: float
    cpu_share_between: float
    lost: int


class WatchedRoom:
    def __init__(self, table: RoomTable) -> None:
        self.table, self.host = table, table.phones[0]
        # Each revision that changed the board, and when the players had it.
        self.changes: list[tuple[int, float]] = []

    @property
    def is_voting(self) -> bool:
        return 'data-phase="voting"' in self.host.snapshot["board"]

    async def turn_link_on(self) -> str:
        await self.host.send({"command": "set_watch_link", "on": "true"})
        await self.host.wait(lambda phone: phone.reply)
        page = await self.host.visitor.request(f"/r/{self.table.code}/audience/")
        return find(r"/r/watch/([\w-]+)/", page.text)

    async def play_stretch(self, tally: Tally, seconds: float) -> None:
        """A vote, or all that lies between two, with its taps spread over about `seconds`."""
        was_voting, players = self.is_voting, len(self.table.phones)
        taps = players if was_voting else 2 * players + 4
        while self.is_voting == was_voting:
            await asyncio.sleep(seconds / taps)
            before = self.host.snapshot["board"]
            await self.table.play(tally)
            if self.host.snapshot["board"] != before:
                self.changes.append((self.host.revision, self.host.updated_at))


async def figures(site: Deployment, plan: Plan) -> Figures:
    """The same rounds without viewers, with them, and without them again."""
    (table,), others = site.seat((1, plan.players), (plan.neighbour_rooms, plan.players))
    await load.connect([table, *others])
    room = WatchedRoom(table)
    key = await room.turn_link_on()
    await room.play_stretch(Tally(), 0)
    await room.play_stretch(Tally(), 0)
    await load.steady(site, others, plan.rate, plan.warm_up_seconds)

    before = await _rounds(site, room, others, plan)
    within = PICKING_SHARE * plan.vote_seconds
    async with viewers.watching(site.ports[0], key, plan.viewers, within) as logs:
        room.changes.clear()
        beside = await _rounds(site, room, others, plan)
        await asyncio.sleep(min(SETTLING_SECONDS, plan.vote_seconds))
    lags = [_lag(log, *change) for change in room.changes for log in logs]
    after = await _rounds(site, room, others, plan)
    await load.disconnect([table, *others])

    in_room = beside.watched_p50_ms / fmean([before.watched_p50_ms, after.watched_p50_ms])
    in_others = beside.others_p50_ms / fmean([before.others_p50_ms, after.others_p50_ms])
    picks = [seconds for log in logs for seconds in log.pick_seconds]
    return {
        "audience_slowdown": max(in_room, in_others),
        "audience_lag_seconds": max(lag for lag in lags if lag < math.inf),
        "audience_lost": lags.count(math.inf) + plan.viewers * plan.audience_rounds - len(picks),
        "audience": {
            "slowdown": {"watched_room": in_room, "other_rooms": in_others},
            "viewers": {
                "count": len(logs),
                "lag_p50_seconds": median(lags),
                "picks": len(picks),
                "pick_p50_seconds": median(picks or [0]),
            },
            "before": vars(before),
            "beside_viewers": vars(beside),
            "after": vars(after),
        },
    }


async def _rounds(
    site: Deployment, room: WatchedRoom, others: Sequence[RoomTable], plan: Plan
) -> Taps:
    tally, rate = Tally(), plan.taps_per_room * len(others)

    async def stretch(seconds: float) -> tuple[load.Measurement, float]:
        began_at, cpu = time.perf_counter(), site.cpu_seconds()
        measured, _ = await asyncio.gather(
            load.steady(site, others, rate, seconds), room.play_stretch(tally, seconds)
        )
        return measured, (site.cpu_seconds() - cpu) / (time.perf_counter() - began_at)

    between, votes = [], []
    for _ in range(plan.audience_rounds):
        between.append(await stretch(plan.between_votes_seconds))
        votes.append(await stretch(plan.vote_seconds))
    return Taps(
        watched_p50_ms=1000 * median(tally.latencies),
        others_p50_ms=fmean(measured.p50_ms for measured, _ in votes),
        cpu_share_in_votes=fmean(share for _, share in votes),
        cpu_share_between=fmean(share for _, share in between),
        lost=tally.lost + sum(measured.lost for measured, _ in (*between, *votes)),
    )


def _lag(log: viewers.Log, revision: int, players_had_it_at: float) -> float:
    reached = log.reached(revision)
    return math.inf if reached is None else max(0, reached - players_had_it_at)
