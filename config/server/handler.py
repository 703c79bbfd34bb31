"""Django's ASGI handler, arranged for a site whose views and middleware are all synchronous.

Django's own gives each request a new thread, and so a new database connection. It crosses between
a thread and the event loop for each of its two signals, and twice for every middleware. That was
most of the cost of a card.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, cast

from asgiref.sync import sync_to_async
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.core.signals import request_started
from django.db import close_old_connections
from django.http import HttpResponseBase
from django.urls import set_script_prefix

# Enough that a few slow requests, such as imports, hold up nobody.
THREADS = 16


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        pool = ThreadPoolExecutor(THREADS, thread_name_prefix="pages")
        self._respond_in_pool = sync_to_async(self._respond, thread_sensitive=False, executor=pool)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        answering = asyncio.ensure_future(self._respond_in_pool(scope, body))
        # After the body, a visitor can only hang up. If no thread has begun, none will.
        hanging_up = asyncio.ensure_future(receive())
        hanging_up.add_done_callback(lambda _: answering.cancel())
        try:
            response = await answering
        finally:
            hanging_up.cancel()
        await self.send_response(response, send)
        response.close()

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        request_started.send(sender=type(self), scope=scope)
        try:
            with body:
                request, refusal = self.create_request(scope, body)
                return self.get_response(request) if request else cast(HttpResponseBase, refusal)
        finally:
            # Django's own clean-up comes later, on a thread that does not hold this connection.
            close_old_connections()
