"""Tells other processes "room X is at revision N" through the channel layer, and hears the same.

The layer carries nothing else, and nothing depends on it: the hub's tick finds whatever is lost.
"""

import asyncio
import logging
from collections.abc import Callable, Set
from contextlib import suppress
from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from rooms.live import metrics

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 3
RETRY_SECONDS = 2


class Relay:
    def __init__(self, rooms: Set[str], on_revision: Callable[[str, int], None]) -> None:
        """`rooms` is a live view of the codes to listen for; call `wake` when it changes."""
        self._rooms, self._on_revision = rooms, on_revision
        self._outbox: dict[str, int] = {}
        self._has_work = asyncio.Event()
        self._rooms_changed = False

    def announce(self, code: str, revision: int) -> None:
        self._outbox[code] = max(revision, self._outbox.get(code, 0))
        self._has_work.set()

    def wake(self) -> None:
        self._rooms_changed = True
        self._has_work.set()

    async def run(self) -> None:
        """After any failure, start again with a new layer: a broken one stays half subscribed."""
        while True:
            layer: Any = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    channel = await layer.new_channel()
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._listen(layer, channel))
                    tasks.create_task(self._speak(layer, channel))
            except Exception:  # Whatever it was, the cure is the same.
                message = "The channel layer is unreachable: rooms update once a tick"
                logger.warning(message, exc_info=True)
                metrics.ERRORS.labels("channel_layer").inc()
            with suppress(Exception):
                await asyncio.wait_for(layer.flush(), TIMEOUT_SECONDS)
            self._outbox.clear()
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, layer: Any, channel: str) -> None:
        while True:
            message = await layer.receive(channel)
            self._on_revision(message["room"], message["revision"])

    async def _speak(self, layer: Any, channel: str) -> None:
        subscribed: set[str] = set()
        self.wake()
        while await self._has_work.wait():
            self._has_work.clear()
            if self._rooms_changed:
                self._rooms_changed, wanted = False, set(self._rooms)
                for code in wanted ^ subscribed:
                    change = layer.group_add if code in wanted else layer.group_discard
                    async with asyncio.timeout(TIMEOUT_SECONDS):
                        await change(f"room.{code}", channel)
                subscribed = wanted
            outbox, self._outbox = self._outbox, {}
            for code, revision in outbox.items():
                message = {"type": "revision", "room": code, "revision": revision}
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await layer.group_send(f"room.{code}", message)
