"""Daphne, set up for many small sockets. Importing this module installs Twisted's reactor."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from asgiref.typing import ASGI3Application
from daphne.http_protocol import WebRequest
from daphne.server import Server
from django.conf import settings
from django.urls import get_resolver
from twisted.internet.defer import Deferred

from config.jinja import compile_boards
from config.server.daphne import garbage
from config.server.daphne.requests import BoundedFactory
from config.server.daphne.sockets import InboundLimitedProtocol
from config.server.logs import log_request

# After a restart every phone reconnects at once. Twisted's default queue holds 50.
BACKLOG = 4096
# The rest wait in that queue, where no handshake's timeout is running yet.
ACCEPTS_AT_ONCE = 4
OPEN_FILES = 65_536
DRAIN_SECONDS = 5
# Python would wait for every thread before it exits, even one that the database has left hanging.
EXIT_WITHIN_SECONDS = 2
# A thread gives up the GIL at every call to the database. While the event loop is busy, it waits
# this long to get it back, and Python's 5 ms let a crowd at the door starve the workers.
GIL_SWITCH_SECONDS = 0.0005


class SiteServer(Server):  # type: ignore[misc]
    """Daphne's server, but it limits bodies, and finishes its requests before it stops."""

    def listen_success(self, port: Any) -> None:
        self.port, self._turnover = port, garbage.Turnover()
        port.factory = BoundedFactory(self)
        self.ws_factory.protocol = InboundLimitedProtocol
        accept = port.doRead

        def accept_a_few() -> None:
            # Twisted raises this number under load, until it starts more than it can finish.
            port.numberAccepts = ACCEPTS_AT_ONCE
            accept()

        port.doRead = accept_a_few

    def protocol_connected(self, protocol: object) -> None:
        super().protocol_connected(protocol)
        self._count_if_socket(protocol)

    def protocol_disconnected(self, protocol: object) -> None:
        super().protocol_disconnected(protocol)
        self._count_if_socket(protocol)

    def _count_if_socket(self, protocol: object) -> None:
        if not isinstance(protocol, WebRequest):
            self._turnover.count_one(len(self.connections))

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(asyncio.ensure_future(self._drain()))

    async def _drain(self) -> None:
        self.port.stopListening()
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                # The first pause lets a connection that was just accepted send its request.
                await asyncio.sleep(0.05)
                while self._is_answering():  # noqa: ASYNC110 - Daphne has no event for this.
                    await asyncio.sleep(0.05)
        running = (details.get("application_instance") for details in self.connections.values())
        if cancelled := [task for task in running if task and task.cancel()]:
            await asyncio.wait(cancelled, timeout=DRAIN_SECONDS)

    def _is_answering(self) -> bool:
        return any(
            isinstance(protocol, WebRequest) and "disconnected" not in details
            for protocol, details in self.connections.items()
        )


def run(application: ASGI3Application, host: str, port: int, on_ready: Callable[[], None]) -> bool:
    """Serve until the process is told to stop. Return False if the port could not be opened."""
    interface = host.replace(":", r"\:")
    server = SiteServer(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog={BACKLOG}"],
        websocket_max_message_size=settings.MAX_FRAME_SIZE,
        websocket_max_frame_size=settings.MAX_FRAME_SIZE,
        action_logger=log_request,
        ready_callable=on_ready,
    )
    _allow_many_open_files()
    # Import every view now, rather than during the first request.
    get_resolver().check()
    compile_boards()
    garbage.settle()
    sys.setswitchinterval(GIL_SWITCH_SECONDS)
    server.run()
    deadline = threading.Timer(EXIT_WITHIN_SECONDS, os._exit, [int(server.abort_start)])
    deadline.daemon = True
    deadline.start()
    return not server.abort_start


def _allow_many_open_files() -> None:
    """Each socket is an open file, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
