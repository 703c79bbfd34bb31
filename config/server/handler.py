"""Django's ASGI handler, arranged for a site whose views and middleware are all synchronous.

Django's own gives each request a new thread, and so a new database connection, and crosses between
that thread and the event loop twice for every middleware. That was most of the cost of a card.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase

# Enough that a few slow requests, such as imports, hold up nobody.
THREADS = 16


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="pages")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Without the context that would start a thread for this request alone."""
        await self.handle(scope, receive, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        respond = sync_to_async(self._respond, thread_sensitive=False, executor=self._pool)
        return await respond(request)

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            # Django's own clean-up comes later, on a thread that does not hold this connection.
            close_old_connections()
