"""How soon every phone is back after the site has been killed or frozen."""

import asyncio
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle

from benchmarks import connection, load, patience
from benchmarks.deployment import Deployment
from benchmarks.phone import Phone
from benchmarks.tables import RoomTable
from benchmarks.visitor import UnexpectedAnswer

# Twice the target. A phone that is not back by then is not counted.
GIVE_UP_SECONDS = 120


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


async def after_each(
    outages: Sequence[Outage], site: Deployment, tables: Sequence[RoomTable]
) -> dict[Outage, Recovery]:
    phones, results = [phone for table in tables for phone in table.phones], {}
    await load.connect(tables)
    connections = [asyncio.create_task(connection.stay_connected(phone)) for phone in phones]
    try:
        for outage, is_locked in zip(outages, cycle(("true", "false"))):
            if outage.is_freeze:
                site.signal(signal.SIGSTOP)
            else:
                site.kill()
            # In every room, the host taps just too late.
            for table in tables:
                with suppress(UnexpectedAnswer):
                    await table.phones[0].send({"command": "lock", "on": is_locked})
            await asyncio.sleep(outage.seconds)
            results[outage] = await _come_back(outage, site, phones)
        return results
    finally:
        for one, phone in zip(connections, phones, strict=True):
            one.cancel()
            phone.drop()


async def _come_back(outage: Outage, site: Deployment, phones: Sequence[Phone]) -> Recovery:
    if outage.is_freeze:
        site.signal(signal.SIGCONT)
    else:
        await asyncio.to_thread(site.start)
    began_at, cpu_before = time.perf_counter(), site.cpu_seconds()
    if outage.is_freeze:
        # A phone that looks connected may be about to give up on its ping.
        await asyncio.sleep(patience.ANSWER_WITHIN_SECONDS)
    while (seconds := time.perf_counter() - began_at) < GIVE_UP_SECONDS:
        if _back(phones) == len(phones):
            seconds = max(began_at, *(phone.opened_at for phone in phones)) - began_at
            break
        await asyncio.sleep(0.2)
    return Recovery(len(phones), _back(phones), seconds, site.cpu_seconds() - cpu_before)


def _back(phones: Sequence[Phone]) -> int:
    return sum(phone.is_open and not phone.command for phone in phones)
