"""The socket of a watch link. With `play` in its query it has a panel, and takes picks."""

from uuid import UUID

from game.engine.refusals import Refusal
from rooms.audience.admitting import audiences
from rooms.audience.following import Audience
from rooms.engine.refusals import RoomReason
from rooms.live.callers import Caller
from rooms.live.commands import reply_frame
from rooms.live.connections import CloseCode
from rooms.live.consumer import RoomConsumer
from rooms.storage.viewers import Viewer


class WatchConsumer(RoomConsumer):
    _audience: Audience | None = None

    def _identify(self, caller: Caller, address: str) -> None:
        super()._identify(caller, address)
        self._browser, self._plays = caller.browser, "play" in caller.query
        # Without its cookie it would be a new browser each time, and could pick again and again.
        self._has_cookie = caller.has_cookie

    async def _enter(self) -> None:
        try:
            key = UUID(self.scope["url_route"]["kwargs"]["key"])
            audience = await audiences.admit(key, self._browser)
        except Refusal:
            await self.hang_up(CloseCode.NO_SEAT)
            return
        if audience.is_over or (self._plays and not self._has_cookie):
            await self.hang_up(CloseCode.NO_SEAT)
        elif self.is_open:
            self.viewer = Viewer.of(
                self._browser, audience.code, self.viewer.language, is_screen=not self._plays
            )
            self._audience = audience
            await audience.add(self)

    def _leave(self) -> None:
        if self._audience:
            self._audience.remove(self)

    async def _act(self, fields: dict[str, object]) -> None:
        refusal: Refusal | None = Refusal(RoomReason.NO_SEAT)
        if self._audience and self._plays:
            refusal = await self._audience.act(self.viewer.digest, fields)
        await self.write(reply_frame(self.viewer, fields, refusal))
