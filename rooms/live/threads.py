"""The threads that do the sockets' database work.

Channels would send all of it to one shared thread, where a slow query stalls every room.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections, connection

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# SQLite has one writer at a time, so more threads would only queue for it.
_pool = ThreadPoolExecutor(2 if connection.vendor == "sqlite" else 6, thread_name_prefix="rooms")


async def in_worker(job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    def work() -> T:
        try:
            return job(*arguments)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_pool, work)
