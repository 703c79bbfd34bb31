"""A phone's socket, which keeps the habits of static/js/line.js."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.moves import Fields
from benchmarks.visitor import HOST, UnexpectedAnswer, Visitor, find

PING_AFTER_SECONDS = 20


class Phone:
    def __init__(self, visitor: Visitor, code: str, query: str = "language=en") -> None:
        self.visitor, self.code, self.query = visitor, code, query
        self.snapshot: dict[str, Any] = {"revision": 0}
        self.reply: dict[str, Any] | None = None
        self.snapshots = self.snapshot_bytes = 0
        self.updated_at = 0.0
        self._socket: ClientConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()

    @property
    def revision(self) -> int:
        return int(self.snapshot["revision"])

    @property
    def step(self) -> str:
        return find(r'data-turn="(\d+)"', self.snapshot["board"])

    async def connect(self) -> None:
        """Open a socket and wait for its first snapshot."""
        self._socket = await connect(
            f"ws://{HOST}:{self.visitor.port}/r/{self.code}/socket/?{self.query}",
            additional_headers=self.visitor.headers,
            user_agent_header=None,
            proxy=None,
            open_timeout=None,
            ping_interval=None,
        )
        self.take(await self._socket.recv(decode=False))
        self._reader = asyncio.create_task(self._read(self._socket))

    async def wait_until_closed(self) -> None:
        assert self._socket
        await self._socket.wait_closed()

    def drop(self) -> None:
        """Vanish, without waiting for the server to agree."""
        if self._socket:
            self._socket.transport.abort()

    async def close(self) -> None:
        if self._socket:
            await self._socket.close()

    async def send(self, fields: Fields) -> None:
        assert self._socket
        self.reply = None
        try:
            await self._socket.send(json.dumps({**fields, "id": secrets.token_hex(10)}))
        except ConnectionClosed as closed:
            raise UnexpectedAnswer(f"The server closed a socket: {closed}.") from None

    async def wait(self, condition: Callable[["Phone"], object]) -> None:
        while not condition(self):
            self._changed.clear()
            await self._changed.wait()

    def take(self, data: bytes) -> None:
        frame = json.loads(data)
        if frame["type"] == "reply":
            self.reply = frame
        elif frame["type"] == "snapshot" and frame["revision"] >= self.revision:
            self.snapshot, self.updated_at = frame, time.perf_counter()
            self.snapshots += 1
            self.snapshot_bytes += len(data)
        self._changed.set()

    async def _read(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                try:
                    async with asyncio.timeout(PING_AFTER_SECONDS):
                        data = await socket.recv(decode=False)
                except TimeoutError:
                    await socket.send('{"type":"ping"}')
                else:
                    self.take(data)
