"""Finding the audience that a watch link names, and giving a browser its place there."""

import asyncio
from uuid import UUID

from game.engine.refusals import Refusal
from game.web.browser import Browser
from rooms.audience.following import Audience
from rooms.audience.writing import in_own_thread
from rooms.engine.constants import MAX_VIEWERS
from rooms.engine.refusals import RoomReason
from rooms.live.hub import hub
from rooms.storage import audience as stored
from rooms.storage import store
from rooms.storage.audience import Record
from rooms.storage.store import Saved

# So many wait for the audience's thread at once, and a batch of picks waits behind no more.
ADMITTING_AT_ONCE = 2


class Audiences:
    """Those of this process, by the key of their watch link."""

    def __init__(self) -> None:
        self._by_key: dict[UUID, Audience] = {}
        self._admitting = asyncio.Semaphore(ADMITTING_AT_ONCE)

    def get(self, key: UUID) -> Audience | None:
        audience = self._by_key.get(key)
        return None if audience is None or audience.is_over else audience

    def require_place(self, key: UUID, browser: Browser) -> None:
        """Takes none, and may be called from any thread."""
        audience = self.get(key)
        if audience and not audience.has_place_for(browser.digest(audience.code)):
            raise Refusal(RoomReason.AUDIENCE_FULL, limit=MAX_VIEWERS)

    async def admit(self, key: UUID, browser: Browser, *, takes_place: bool = True) -> Audience:
        """Raises a `Refusal` if the link is off or the audience is full."""
        self.require_place(key, browser)
        async with self._admitting:
            known = self.get(key)
            saved, record = await in_own_thread(_read, key, known.code if known else "", browser)
        audience = self.get(key) or self._open(key, saved)
        # The viewer's page may have come from a newer revision than this process has heard of.
        await audience.connections.show(saved)
        self.require_place(key, browser)
        if takes_place:
            audience.give_place(browser.digest(saved.code), record)
        await audience.catch_up()
        return audience

    def _open(self, key: UUID, saved: Saved) -> Audience:
        if audience := self._by_key.get(key):
            # Its link was off for a moment, and it has yet to notice.
            return audience
        audience = self._by_key[key] = Audience(key, saved)
        hub.spawn(self._run(audience))
        return audience

    async def _run(self, audience: Audience) -> None:
        await audience.run()
        del self._by_key[audience.key]
        audience.connections.has_audience = False
        await audience.hang_up()


def _read(key: UUID, known_code: str, browser: Browser) -> tuple[Saved, Record]:
    saved = store.read(known_code or store.code_watched_with(key))
    if saved is None or not saved.room.has_watch_link:
        raise Refusal(RoomReason.NOTHING_TO_WATCH)
    return saved, stored.read_record(saved.code, saved.room, browser.digest(saved.code))


audiences = Audiences()
