"""Every socket coming back after an orderly restart, with no polls and no taps in its way."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from benchmarks import line
from benchmarks.deployment import Deployment
from benchmarks.patience import CONNECT_WITHIN_SECONDS
from benchmarks.phone import Phone
from benchmarks.tables import RoomTable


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
            deadline.reschedule(asyncio.get_running_loop().time() + CONNECT_WITHIN_SECONDS)
    return Storm(len(phones), len(served), time.perf_counter() - listening_at)


async def _come_back(phone: Phone, served: list[Phone], *, at_once: bool) -> None:
    await phone.wait_until_closed()
    await (phone.connect() if at_once else line.reconnect(phone))
    served.append(phone)
