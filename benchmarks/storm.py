"""Every phone coming back in the same instant after a restart.

Each then behaves as static/js/line.js does: it gives up on a slow socket, tries again later, and
polls in the meantime. That is harder on the server than waiting in line would be.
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

ANSWER_WITHIN_SECONDS = 4
POLL_SECONDS = 1.5
REQUEST_TIMEOUT_SECONDS = 8
LONGEST_RETRY_SECONDS = 15
GIVE_UP_SECONDS = 60


@dataclass(frozen=True)
class Storm:
    sockets: int
    served: int
    seconds: float
    retries: int
    polls: int


async def restart_under(deployment: Deployment, tables: Sequence[RoomTable]) -> Storm:
    for site in deployment.sites:
        await asyncio.to_thread(site.restart)
    phones = [phone for table in tables for phone in table.phones]
    counts, began_at = Counter[str](), time.perf_counter()
    with suppress(TimeoutError):
        async with asyncio.timeout(GIVE_UP_SECONDS), asyncio.TaskGroup() as returning:
            for phone in phones:
                returning.create_task(_come_back(phone, counts))
    seconds = time.perf_counter() - began_at
    return Storm(len(phones), counts["served"], seconds, counts["retries"], counts["polls"])


async def _come_back(phone: Phone, counts: Counter[str]) -> None:
    polling = asyncio.create_task(_poll(phone, counts))
    try:
        for failures in itertools.count():
            with suppress(OSError, WebSocketException):
                async with asyncio.timeout(ANSWER_WITHIN_SECONDS):
                    await phone.connect()
                counts["served"] += 1
                return
            phone.drop()
            counts["retries"] += 1
            ceiling = min(LONGEST_RETRY_SECONDS, 1.5**failures)
            await asyncio.sleep(ceiling * random.uniform(0.25, 1))
    finally:
        polling.cancel()


async def _poll(phone: Phone, counts: Counter[str]) -> None:
    path = f"/r/{phone.code}/poll/?{phone.query}&revision={phone.revision}"
    while True:
        await asyncio.sleep(POLL_SECONDS)
        counts["polls"] += 1
        with suppress(OSError, UnexpectedAnswer):
            async with asyncio.timeout(REQUEST_TIMEOUT_SECONDS):
                await phone.visitor.request(path)
