"""The threads that do the sockets' database work.

By default Channels sends all of it to one shared thread, where a slow query stalls every room.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from channels.db import database_sync_to_async
from django.db import connection

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# SQLite has one writer at a time, so more threads would only queue for it.
_pool = ThreadPoolExecutor(2 if connection.vendor == "sqlite" else 6, thread_name_prefix="rooms")


async def in_worker(job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    run = database_sync_to_async(job, thread_sensitive=False, executor=_pool)
    return await run(*arguments)
