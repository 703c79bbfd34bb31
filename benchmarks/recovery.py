"""How soon every phone is back after the site has been killed or frozen."""

import asyncio
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle

from benchmarks import line, load, patience
from benchmarks.deployment import Deployment
from benchmarks.tables import RoomTable
from benchmarks.visitor import UnexpectedAnswer

# Twice the target. A phone that is not back by then is not counted.
GIVE_UP_SECONDS = 120
# Long enough for another site to be measured meanwhile.
LONG_SECONDS = 120


@dataclass(frozen=True)
class Outage:
    seconds: float
    is_freeze: bool = False

    @property
    def name(self) -> str:
        return f"{'frozen' if self.is_freeze else 'down'}_{self.seconds:g}_s"


@dataclass(frozen=True)
class Recovery:
    sockets: int
    # Phones with an open socket and no unanswered tap.
    back: int
    # From when the process runs again until the last of them opened.
    seconds: float
    cpu_seconds: float


class Trial:
    """One site and its phones. It holds `machine` while it needs the processors."""

    def __init__(
        self, site: Deployment, tables: Sequence[RoomTable], machine: asyncio.Lock
    ) -> None:
        self._site, self._tables, self._machine = site, tables, machine
        self._phones = [phone for table in tables for phone in table.phones]
        self._switch = cycle(("true", "false"))

    async def run(self, outages: Sequence[Outage]) -> dict[Outage, Recovery]:
        async with self._machine:
            await load.connect(self._tables)
        lines = [asyncio.create_task(line.stay_connected(phone)) for phone in self._phones]
        try:
            return {outage: await self._suffer(outage) for outage in outages}
        finally:
            for one in lines:
                one.cancel()
            for phone in self._phones:
                phone.drop()

    async def _suffer(self, outage: Outage) -> Recovery:
        if outage.seconds < LONG_SECONDS:
            async with self._machine:
                await self._go_down(outage)
                return await self._come_back(outage)
        await self._go_down(outage)
        async with self._machine:
            return await self._come_back(outage)

    async def _go_down(self, outage: Outage) -> None:
        """In every room, the host taps just too late."""
        if outage.is_freeze:
            self._site.signal(signal.SIGSTOP)
        else:
            self._site.kill()
        tap = {"command": "lock", "on": next(self._switch)}
        for table in self._tables:
            with suppress(UnexpectedAnswer):
                await table.phones[0].send({**tap})
        await asyncio.sleep(outage.seconds)

    async def _come_back(self, outage: Outage) -> Recovery:
        if outage.is_freeze:
            self._site.signal(signal.SIGCONT)
        else:
            await asyncio.to_thread(self._site.start)
        began_at, cpu_before = time.perf_counter(), self._site.cpu_seconds()
        if outage.is_freeze:
            # A phone that looks connected may be about to give up on its ping.
            await asyncio.sleep(patience.ANSWER_WITHIN_SECONDS)
        while (seconds := time.perf_counter() - began_at) < GIVE_UP_SECONDS:
            if self._back() == len(self._phones):
                seconds = max(began_at, *(phone.opened_at for phone in self._phones)) - began_at
                break
            await asyncio.sleep(0.2)
        cpu_seconds = self._site.cpu_seconds() - cpu_before
        return Recovery(len(self._phones), self._back(), seconds, cpu_seconds)

    def _back(self) -> int:
        return sum(phone.is_open and not phone.command for phone in self._phones)
