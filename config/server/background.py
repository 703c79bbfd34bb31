"""Starts a process's background work with its first request: Daphne sends no start-up event."""

import asyncio
import contextvars
import logging
from collections.abc import Callable
from dataclasses import dataclass

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from channels.db import database_sync_to_async

from config.server import alerts, nightly
from feedback import legal, notes, visits
from game.storage import counts
from game.storage import expiry as game_expiry
from rooms.live import metrics
from rooms.live.hub import hub
from rooms.storage import expiry as room_expiry

Jobs = list[tuple[str, Callable[[], None]]]

# Seconds between runs, and the jobs, each under its name in the log and the metrics. Every process
# does them all, so no cron is needed.
SCHEDULE: list[tuple[int, Jobs]] = [
    (5, [("counts", visits.store)]),
    (60, [("counts", counts.count_puzzle_players), ("legal", legal.refresh)]),
    (60, [("alerts", alerts.check_reports), ("alerts", alerts.check_disks)]),
    (600, [("expiry", app.delete_expired) for app in (room_expiry, game_expiry, notes)]),
    (600, [("backup", nightly.back_up_if_due)]),
]

logger = logging.getLogger(__name__)


@dataclass
class WithBackgroundWork:
    application: ASGI3Application
    _task: asyncio.Task[None] | None = None

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        if self._task is None:
            hub.start()
            # A fresh context, or the task would keep alive that of the request which began it.
            context = contextvars.Context()
            self._task = asyncio.create_task(_work(), context=context)
        await self.application(scope, receive, send)


async def _work() -> None:
    async with asyncio.TaskGroup() as tasks:
        for seconds, jobs in SCHEDULE:
            tasks.create_task(_repeat(seconds, jobs))


async def _repeat(seconds: int, jobs: Jobs) -> None:
    while True:
        for kind, job in jobs:
            try:
                await database_sync_to_async(job, thread_sensitive=False)()
            except Exception:
                logger.exception("Background work failed: %s", kind)
                metrics.ERRORS.labels(kind).inc()
        await asyncio.sleep(seconds)
