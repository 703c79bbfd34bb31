"""Starts a process's background work with its first request: Daphne sends no start-up event."""

import asyncio
import contextvars
import logging
from dataclasses import dataclass

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from channels.db import database_sync_to_async

from feedback import notes
from game.storage import expiry as game_expiry
from rooms.live import metrics
from rooms.live.hub import hub
from rooms.storage import expiry as room_expiry

EXPIRE_EVERY_SECONDS = 10 * 60

logger = logging.getLogger(__name__)


@dataclass
class WithBackgroundWork:
    application: ASGI3Application
    _expiry: asyncio.Task[None] | None = None

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        if self._expiry is None:
            hub.start()
            # A fresh context, or the task would keep alive that of the request which began it.
            context = contextvars.Context()
            self._expiry = asyncio.create_task(keep_deleting_expired(), context=context)
        await self.application(scope, receive, send)


async def keep_deleting_expired() -> None:
    """Every process does it, so no cron is needed."""
    while True:
        for app in (room_expiry, game_expiry, notes):
            try:
                await database_sync_to_async(app.delete_expired, thread_sensitive=False)()
            except Exception:
                logger.exception("What has expired could not be deleted")
                metrics.ERRORS.labels("expiry").inc()
        await asyncio.sleep(EXPIRE_EVERY_SECONDS)
