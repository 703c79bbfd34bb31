"""Starts a process's background work with its first request: Daphne sends no start-up event."""

import asyncio
import contextvars
from dataclasses import dataclass

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope

from config.server.expiry import keep_deleting_expired
from rooms.live.hub import hub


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
