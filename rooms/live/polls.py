"""Stands before the poll view: answers what the hub knows, and turns away what cannot be served.

A phone's first poll reaches the view, which admits it and tells the hub. Its later ones are
answered here from memory, with no thread, query or template of their own.
"""

import asyncio
import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from asgiref.typing import ASGI3Application

from rooms.live import metrics
from rooms.live.callers import Caller
from rooms.live.hub import hub

# The rest wait here, so that pages and cards need not queue behind them.
IN_VIEW_AT_ONCE = 8
# By then the phone would have asked again.
STALE_AFTER_SECONDS = 2
RETRY_AFTER_SECONDS = 5

REVISION = re.compile(r"[0-9]{1,18}")
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Type": "application/json",
    "X-Content-Type-Options": "nosniff",
}


class Polls:
    def __init__(self, pages: ASGI3Application) -> None:
        self._pages = pages
        self._places = asyncio.Semaphore(IN_VIEW_AT_ONCE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # A POST carries a player's tap, which is worth more than anybody's socket.
        is_asking = scope["method"] == "GET"
        if is_asking and hub.is_crowded:
            await _turn_away(send)
        elif is_asking and (frames := _recall(Caller.of(scope))):
            metrics.POLLS.labels("memory").inc()
            await answer(send, HTTPStatus.OK, HEADERS, frames)
        else:
            await self._pass_on(scope, receive, send)

    async def _pass_on(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            async with asyncio.timeout(STALE_AFTER_SECONDS):
                await self._places.acquire()
        except TimeoutError:
            await _turn_away(send)
            return
        try:
            metrics.POLLS.labels("view").inc()
            await self._pages(scope, receive, send)
        finally:
            self._places.release()


def _recall(caller: Caller) -> str | None:
    connections, revision = hub.connections_to(caller.viewer.code), caller.query.get("revision", "")
    if connections is None or not REVISION.fullmatch(revision):
        return None
    return connections.answer_poll(caller.viewer, int(revision))


async def _turn_away(send: Any) -> None:
    metrics.POLLS.labels("turned_away").inc()
    headers = {**HEADERS, "Retry-After": str(RETRY_AFTER_SECONDS)}
    await answer(send, HTTPStatus.SERVICE_UNAVAILABLE, headers, "[]")


async def answer(send: Any, status: HTTPStatus, headers: Mapping[str, str], text: str) -> None:
    body = text.encode()
    fields = [(name.encode(), value.encode()) for name, value in headers.items()]
    fields.append((b"Content-Length", b"%d" % len(body)))
    await send({"type": "http.response.start", "status": status.value, "headers": fields})
    await send({"type": "http.response.body", "body": body})
