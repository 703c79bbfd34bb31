"""Daphne, set up for many small sockets. Importing this module installs Twisted's reactor."""

import gc
import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.server import Server  # isort: skip - it must choose the reactor before Twisted does.
from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from django.core.signals import request_finished
from django.db import connections
from django.urls import get_resolver
from twisted.internet import reactor

from config.asgi import application
from config.logs import log_request

# After a restart every phone reconnects at once. Twisted's default queue holds 50.
BACKLOG = 4096
OPEN_FILES = 65_536
GC_THRESHOLDS = (20_000, 20, 50)
# Closing while a browser is still sending would replace our answer with "connection reset".
LINGER_SECONDS = 10

logger = logging.getLogger(__name__)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """A request that is refused as soon as its body is known to be too large.

    This cannot be ASGI middleware: Daphne stores the whole body before it calls the application.
    """

    refused = False
    received = 0

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        # Twisted does not give the request its path until the body has arrived.
        in_admin = self.channel._path.startswith(b"/admin/")
        self.limit = settings.MAX_ADMIN_BODY_SIZE if in_admin else settings.MAX_BODY_SIZE
        self._refuse_beyond_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._refuse_beyond_limit(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self.refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _refuse_beyond_limit(self, size: int) -> None:
        if self.refused or size <= self.limit:
            return
        self.refused = True
        text = f"That is too much to send at once: the limit is {self.limit // 1024} KB.\n"
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: text/plain\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (len(text), text.encode())
        )
        reactor.callLater(LINGER_SECONDS, self.transport.loseConnection)  # type: ignore[attr-defined]
        logger.info("Refused a body of more than %d bytes", self.limit)


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:  # noqa: N802
        channel = super().buildProtocol(addr)
        channel.requestFactory = BoundedRequest
        return channel


class BoundedServer(Server):  # type: ignore[misc]
    def listen_success(self, port: Any) -> None:
        port.factory = BoundedFactory(self)


def run(host: str, port: int, *, on_ready: Callable[[], None]) -> bool:
    """Serve until the process is told to stop. Return False if the port could not be opened."""
    interface = host.replace(":", r"\:")
    server = BoundedServer(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog={BACKLOG}"],
        websocket_max_message_size=settings.MAX_FRAME_SIZE,
        websocket_max_frame_size=settings.MAX_FRAME_SIZE,
        action_logger=log_request,
        ready_callable=on_ready,
    )
    request_finished.connect(_close_connections)
    _allow_many_open_files()
    # Import every view now, rather than during the first request.
    get_resolver().check()
    # Start-up's objects live for ever. Scanning them paused 2,000 sockets for 160 ms at a time.
    gc.collect()
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    server.run()
    return not server.abort_start


def _close_connections(**kwargs: object) -> None:
    """A request's thread ends with it, so its connection cannot be reused as a room worker's is."""
    connections.close_all()


def _allow_many_open_files() -> None:
    """Each socket is an open file, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
