"""A room's socket. It parses frames and passes them on; docs/reference.md lists them."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer

from game.engine.refusals import Reason, Refusal
from game.storage.states import UnreadableState
from rooms.live import limits, metrics
from rooms.live.callers import Caller
from rooms.live.commands import carry_out, reply_frame
from rooms.live.connections import CloseCode
from rooms.live.hub import hub
from rooms.live.threads import in_worker
from rooms.storage import store
from rooms.storage.viewers import Viewer

logger = logging.getLogger(__name__)


class RoomConsumer(AsyncWebsocketConsumer):
    # Names no layer: the hub listens once for the whole process, not each socket for itself.
    channel_layer_alias = ""

    viewer: Viewer
    is_open = False
    _frames = 0
    _frames_reset_at = 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._identify(Caller.of(scope), scope["client"][0] if scope.get("client") else "")
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Not in disconnect(), which is skipped when the task fails or is cancelled.
            self.is_open = False
            self._leave()

    async def dispatch(self, message: Any) -> None:
        """As Channels' own, less its hop to the shared database thread before every message."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        if not self._is_same_origin:
            await self.close()
            return
        await self.accept()
        self.is_open = True
        # In a task, so that a phone that gives up while it waits in line is noticed, and skipped.
        self._joining = asyncio.create_task(self._join())

    async def websocket_disconnect(self, message: Any) -> None:
        raise StopConsumer

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self._joining
        if not self.is_open:
            return
        if self._is_flooding():
            await self.hang_up(CloseCode.TOO_FAST)
        elif text_data is None:
            await self.hang_up(CloseCode.BAD_FRAME)
        elif (fields := _read(text_data)) is None:
            await self.write(reply_frame(self.viewer, {}, Refusal(Reason.MALFORMED)))
        elif fields.get("type") == "ping":
            await self.write(json.dumps({"type": "pong", "now": time.time()}))
        else:
            await self._act(fields)

    async def write(self, frame: str) -> None:
        # One socket that is half closed must not stop a fan-out to the rest.
        with suppress(Disconnected):
            if self.is_open:
                await self.send(text_data=frame)

    async def hang_up(self, code: CloseCode) -> None:
        self._leave()
        if self.is_open:
            self.is_open = False
            await self.close(code.value)

    def _identify(self, caller: Caller, address: str) -> None:
        """Keeps only what it needs: a socket lives for hours, and there are thousands."""
        self.viewer, self._caller = caller.viewer, (caller.browser.id, address)
        self._is_same_origin = _is_same_origin(caller.headers)

    async def _join(self) -> None:
        try:
            await self._enter()
        except UnreadableState:
            # The phone asks by HTTP, whose answer can say why.
            await self.hang_up(CloseCode.NO_SEAT)
        except Exception:
            logger.exception("A socket could not be admitted")
            metrics.ERRORS.labels("connect").inc()
            await self.hang_up(CloseCode.UNAVAILABLE)

    async def _enter(self) -> None:
        if self.viewer.is_screen and not await in_worker(self._may_try_code):
            await self.hang_up(CloseCode.TOO_FAST)
        else:
            await hub.join(self)

    def _leave(self) -> None:
        hub.leave(self)

    async def _act(self, fields: dict[str, object]) -> None:
        with hub.spare_time.tap():
            outcome = await in_worker(carry_out, self.viewer, fields)
        await self.write(reply_frame(self.viewer, fields, outcome.refusal))

    def _may_try_code(self) -> bool:
        """A big screen needs no seat, so its socket tells a right code from a wrong one."""
        may_try = limits.WRONG_CODES.has_room(*self._caller)
        if may_try and not store.revisions([self.viewer.code]):
            limits.WRONG_CODES.spend(*self._caller)
        return may_try

    def _is_flooding(self) -> bool:
        if (now := time.monotonic()) >= self._frames_reset_at:
            self._frames, self._frames_reset_at = 0, now + limits.MAX_FRAMES_SECONDS
        self._frames += 1
        return self._frames > limits.MAX_FRAMES


def _is_same_origin(headers: dict[str, str]) -> bool:
    """Channels' own validator would let any site in wherever ALLOWED_HOSTS is "*"."""
    try:
        origin = urlsplit(headers.get("origin", "")).netloc
    except ValueError:
        return False
    return bool(origin) and origin.lower() == headers.get("host", "").lower()


def _read(text: str) -> dict[str, object] | None:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None
