"""Every phone coming back after every process has restarted.

Each does as static/js/line.js does once the server has hung up: it tries again after a growing,
random pause, waits long for a socket that is on its way, and polls while none is.
"""

import asyncio
import itertools
import random
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from websockets.exceptions import WebSocketException

from benchmarks.deployment import Deployment
from benchmarks.phone import Phone
from benchmarks.tables import RoomTable
from benchmarks.visitor import UnexpectedAnswer

POLL_SECONDS = 1.5
REQUEST_TIMEOUT_SECONDS = 8
LONGEST_RETRY_SECONDS = 15
# A phone stops waiting in line after this long, so one that is not back by then is not counted.
RESTART_WITHIN_SECONDS = 30


@dataclass(frozen=True)
class Storm:
    sockets: int
    served: int
    # From when the processes listen again until the last phone has its snapshot.
    seconds: float
    polls_answered: int


async def restart(site: Deployment, tables: Sequence[RoomTable], *, all_at_once: bool) -> Storm:
    """`all_at_once` holds the phones back until the site listens, and lets them go together."""
    phones = [phone for table in tables for phone in table.phones]
    counts, listening_at = Counter[str](), time.perf_counter()
    restarting = asyncio.gather(*(asyncio.to_thread(one.restart) for one in site.sites))
    if all_at_once:
        await restarting
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as deadline, asyncio.TaskGroup() as returning:
            for phone in phones:
                returning.create_task(_Line(phone, counts).come_back(at_once=all_at_once))
            await restarting
            listening_at = time.perf_counter()
            deadline.reschedule(asyncio.get_running_loop().time() + RESTART_WITHIN_SECONDS)
    return Storm(len(phones), counts["served"], time.perf_counter() - listening_at, counts["polls"])


class _Line:
    def __init__(self, phone: Phone, counts: Counter[str]) -> None:
        self._phone, self._counts, self._is_connecting = phone, counts, False

    async def come_back(self, *, at_once: bool) -> None:
        await self._phone.wait_until_closed()
        polling = asyncio.create_task(self._poll())
        try:
            for failures in itertools.count():
                if failures or not at_once:
                    ceiling = min(LONGEST_RETRY_SECONDS, 1.5**failures)
                    await asyncio.sleep(ceiling * random.uniform(0.25, 1))
                if await self._connect():
                    self._counts["served"] += 1
                    return
        finally:
            polling.cancel()

    async def _connect(self) -> bool:
        self._is_connecting = True
        try:
            await self._phone.connect()
        except (OSError, WebSocketException):
            self._phone.drop()
            self._is_connecting = False
        return self._is_connecting

    async def _poll(self) -> None:
        phone = self._phone
        path = f"/r/{phone.code}/poll/?{phone.query}&revision={phone.revision}"
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if not self._is_connecting:
                with suppress(OSError, UnexpectedAnswer):
                    async with asyncio.timeout(REQUEST_TIMEOUT_SECONDS):
                        await phone.visitor.request(path)
                    self._counts["polls"] += 1
