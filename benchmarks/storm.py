"""Every phone coming back after every process has restarted.

Each does as static/js/line.js does once the server has hung up: it tries again after a growing,
random pause, and waits for a socket that is on its way.
"""

import asyncio
import itertools
import random
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from websockets.exceptions import WebSocketException

from benchmarks.deployment import Deployment
from benchmarks.phone import Phone
from benchmarks.tables import RoomTable

LONGEST_RETRY_SECONDS = 15
# A phone stops waiting in line after this long, so one that is not back by then is not counted.
RESTART_WITHIN_SECONDS = 30


@dataclass(frozen=True)
class Storm:
    sockets: int
    served: int
    # From when the processes listen again until the last phone has its snapshot.
    seconds: float


async def restart(site: Deployment, tables: Sequence[RoomTable], *, all_at_once: bool) -> Storm:
    """`all_at_once` holds the phones back until the site listens, and lets them go together."""
    phones = [phone for table in tables for phone in table.phones]
    served, listening_at = list[Phone](), time.perf_counter()
    restarting = asyncio.gather(*(asyncio.to_thread(one.restart) for one in site.sites))
    if all_at_once:
        await restarting
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as deadline, asyncio.TaskGroup() as returning:
            for phone in phones:
                returning.create_task(_come_back(phone, served, at_once=all_at_once))
            await restarting
            listening_at = time.perf_counter()
            deadline.reschedule(asyncio.get_running_loop().time() + RESTART_WITHIN_SECONDS)
    return Storm(len(phones), len(served), time.perf_counter() - listening_at)


async def _come_back(phone: Phone, served: list[Phone], *, at_once: bool) -> None:
    await phone.wait_until_closed()
    for failures in itertools.count():
        if failures or not at_once:
            ceiling = min(LONGEST_RETRY_SECONDS, 1.5**failures)
            await asyncio.sleep(ceiling * random.uniform(0.25, 1))
        with suppress(OSError, WebSocketException):
            await phone.connect()
            served.append(phone)
            return
        phone.drop()
