"""A room's socket. It parses frames and passes them on; docs/rooms.md lists them."""

import json
import logging
import time
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError
from django.http import parse_cookie

from game.engine.refusals import Reason, Refusal
from game.storage.states import UnreadableState
from game.web.browser import Browser
from rooms.live import limits, metrics
from rooms.live.audience import CloseCode
from rooms.live.commands import carry_out, reply_frame
from rooms.live.hub import hub
from rooms.live.threads import in_worker
from rooms.storage import store
from rooms.storage.viewers import Viewer

logger = logging.getLogger(__name__)


class RoomConsumer(AsyncWebsocketConsumer):
    # Names no layer: the hub listens once for the whole process, not each socket for itself.
    channel_layer_alias = ""

    viewer: Viewer
    _is_open = False
    _frames = 0
    _frames_reset_at = 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = {
            name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]
        }
        query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
        self._is_same_origin = _is_same_origin(headers)
        browser = Browser.from_cookies(parse_cookie(headers.get("cookie", "")))
        self._caller = browser.id, scope["client"][0] if scope.get("client") else ""
        self.viewer = Viewer.of(
            browser,
            scope["url_route"]["kwargs"]["code"],
            query.get("language", ""),
            is_screen="screen" in query,
        )
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Not in disconnect(), which is skipped when the task fails or is cancelled.
            hub.leave(self)

    async def dispatch(self, message: Any) -> None:
        """As Channels' own, less its hop to the shared database thread before every message."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        if not self._is_same_origin:
            await self.close()
            return
        await self.accept()
        self._is_open = True
        try:
            if self.viewer.is_screen and not await in_worker(self._may_try_code):
                await self.hang_up(CloseCode.TOO_FAST)
            else:
                await hub.join(self)
        except UnreadableState:
            # The phone asks by HTTP, whose answer can say why.
            await self.hang_up(CloseCode.NO_SEAT)
        except DatabaseError:
            logger.exception("A socket could not be admitted")
            metrics.ERRORS.labels("connect").inc()
            await self.hang_up(CloseCode.UNAVAILABLE)

    async def websocket_disconnect(self, message: Any) -> None:
        self._is_open = False
        raise StopConsumer

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_open:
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
            if self._is_open:
                await self.send(text_data=frame)

    async def hang_up(self, code: CloseCode) -> None:
        hub.leave(self)
        if self._is_open:
            self._is_open = False
            await self.close(code.value)

    async def _act(self, fields: dict[str, object]) -> None:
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
