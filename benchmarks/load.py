"""Commands sent at a steady rate or flat out, and what they cost the server."""

import asyncio
import math
import random
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from benchmarks.deployment import Deployment
from benchmarks.tables import RoomTable, Table, Tally

CONNECTING_AT_ONCE = 32
# Enough to keep every process busy. More would only lengthen the queue.
COMMANDS_IN_FLIGHT = 32


@dataclass(frozen=True)
class Measurement:
    commands: int
    cards: int
    rounds: int
    lost: int
    per_second: float
    cpu_ms: float
    stores_cpu_ms: float
    p50_ms: float
    p99_ms: float
    snapshot_bytes: int


async def in_batches(jobs: Iterable[Callable[[], Awaitable[object]]], at_once: int) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job()

    await asyncio.gather(*(work() for _ in range(at_once)))


async def connect(tables: Sequence[Table]) -> None:
    jobs = (phone.connect for table in tables for phone in table.phones)
    await in_batches(jobs, CONNECTING_AT_ONCE)


async def disconnect(tables: Sequence[Table]) -> None:
    jobs = (phone.close for table in tables for phone in table.phones)
    await in_batches(jobs, CONNECTING_AT_ONCE)


async def at_random(
    job: Callable[[], Coroutine[object, object, object]], rate: float, seconds: float
) -> None:
    """Start jobs at random moments. They do not wait for each other."""
    began_at = time.perf_counter()
    moments = sorted(random.uniform(0, seconds) for _ in range(round(rate * seconds)))
    async with asyncio.TaskGroup() as jobs:
        for moment in moments:
            await asyncio.sleep(began_at + moment - time.perf_counter())
            jobs.create_task(job())


async def steady(
    deployment: Deployment, tables: Sequence[Table], rate: float, seconds: float
) -> Measurement:
    """Commands at random moments in random rooms."""
    meter, rooms = _Meter(deployment, tables), _Rooms(tables)
    await at_random(partial(rooms.play, meter.tally), rate, seconds)
    return meter.read()


async def flat_out(deployment: Deployment, tables: Sequence[Table], seconds: float) -> Measurement:
    meter, rooms = _Meter(deployment, tables), _Rooms(tables)
    is_over = iter(lambda: meter.elapsed() >= seconds, True)
    await in_batches((partial(rooms.play, meter.tally) for _ in is_over), COMMANDS_IN_FLIGHT)
    return meter.read()


async def through(deployment: Deployment, tables: Sequence[RoomTable], phase: str) -> Measurement:
    """Every command of one whole phase in each room, one at a time."""
    for table in tables:
        # A room that is in the middle of that phase goes round to its beginning.
        while table.phase == phase:
            await table.play(Tally())
        while table.phase != phase:
            await table.play(Tally())
    meter = _Meter(deployment, tables)
    for table in tables:
        while table.phase == phase:
            await table.play(meter.tally)
    return meter.read()


class _Rooms:
    """Picks a room with no command in flight, so that each update answers a known command."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._idle, self._vacancy = list(tables), asyncio.Semaphore(len(tables))

    async def play(self, tally: Tally) -> None:
        async with self._vacancy:
            table = self._idle.pop(random.randrange(len(self._idle)))
            try:
                await table.play(tally)
            finally:
                self._idle.append(table)


class _Meter:
    def __init__(self, deployment: Deployment, tables: Sequence[Table]) -> None:
        self.tally, self._deployment = Tally(), deployment
        self._phones = [phone for table in tables for phone in table.phones]
        self._before, self._began_at = self._totals(), time.perf_counter()

    def elapsed(self) -> float:
        return time.perf_counter() - self._began_at

    def read(self) -> Measurement:
        seconds, latencies = self.elapsed(), sorted(self.tally.latencies)
        cpu, stores_cpu, snapshots, size = (
            after - before for before, after in zip(self._before, self._totals(), strict=True)
        )
        commands = len(latencies)
        return Measurement(
            commands=commands,
            cards=self.tally.cards,
            rounds=self.tally.rounds,
            lost=self.tally.lost,
            per_second=commands / seconds,
            cpu_ms=1000 * cpu / commands,
            stores_cpu_ms=1000 * stores_cpu / commands,
            p50_ms=1000 * latencies[math.ceil(0.5 * commands) - 1],
            p99_ms=1000 * latencies[math.ceil(0.99 * commands) - 1],
            snapshot_bytes=round(size / max(snapshots, 1)),
        )

    def _totals(self) -> tuple[float, float, float, float]:
        return (
            self._deployment.cpu_seconds(),
            self._deployment.stores_cpu_seconds(),
            sum(phone.snapshots for phone in self._phones),
            sum(phone.snapshot_bytes for phone in self._phones),
        )
