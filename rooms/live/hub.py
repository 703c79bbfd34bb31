"""The one hub of this process. It fans each room's revisions out to that room's sockets here.

One tick a second heals lost messages, fires timers and keeps presence, for all rooms at once.
"""

import asyncio
import contextvars
import logging
import time
from collections.abc import Callable, Collection, Coroutine, Mapping, Set

from django.conf import settings

from game.storage.states import UnreadableState
from rooms.engine.rules import timers
from rooms.live import metrics
from rooms.live.audience import Audience, CloseCode, Poller, Socket
from rooms.live.relay import Relay
from rooms.live.threads import in_worker
from rooms.storage import presence, store
from rooms.storage.store import Saved
from rooms.storage.viewers import Viewer

logger = logging.getLogger(__name__)

TICK_SECONDS = 1
# A closed socket keeps its lease this long, so that a refresh does not show its player as away.
GRACE_SECONDS = 3
# A crowd of new sockets waits here, so that taps and the tick need not queue behind all of it.
ADMITTING_AT_ONCE = 4
# More than any one room brings: a process or a network has come back, and sockets go first.
CROWD = 50


class Hub:
    def __init__(self) -> None:
        self._audiences: dict[str, Audience] = {}
        # The leases of sockets that have closed, and when the grace of each ends.
        self._closed: dict[int, float] = {}
        self._admitting = asyncio.Semaphore(ADMITTING_AT_ONCE)
        self._arriving = 0
        self._renewed_at = 0.0
        self._loop: asyncio.AbstractEventLoop | None = None
        self._relay: Relay | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        metrics.ROOMS.set_function(self._audiences.__len__)

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._spawn(self._keep_ticking())
        # With the in-memory layer there is no other process to tell.
        if settings.REDIS_URL:
            self._relay = Relay(self._audiences.keys(), self._hear)
            self._spawn(self._relay.run())

    @property
    def is_crowded(self) -> bool:
        return self._arriving > CROWD

    def audience_of(self, code: str) -> Audience | None:
        return self._audiences.get(code)

    async def join(self, socket: Socket) -> None:
        """Send a socket its first snapshot, and every later one until it leaves."""
        self._arriving += 1
        try:
            async with self._admitting:
                admitted = await in_worker(self._admit, socket.viewer) if socket.is_open else None
        finally:
            self._arriving -= 1
        if admitted is None:
            await socket.hang_up(CloseCode.NO_SEAT)
            return
        saved, lease = admitted
        audience = self._open(saved)
        audience.leases[socket] = lease
        metrics.SOCKETS.inc()
        await audience.show(saved, newcomer=socket)
        if not socket.is_open:
            self.leave(socket)

    def leave(self, socket: Socket) -> None:
        audience = self._audiences.get(socket.viewer.code)
        if audience is None or socket not in audience.leases:
            return
        self._closed[audience.leases.pop(socket)] = time.time() + GRACE_SECONDS
        metrics.SOCKETS.dec()
        self._close_if_empty(socket.viewer.code)

    def publish(self, saved: Saved | None) -> None:
        """Tell everyone of a revision that has been committed. Call it from any thread.

        The loop takes this up before it hears that the thread's job is done, so a phone gets the
        snapshot ahead of its command's reply.
        """
        if saved:
            self._spawn_from_thread(lambda: self.fan_out(saved))

    def expect_polls(self, viewer: Viewer, saved: Saved, lease: int) -> None:
        """Follow a room for a phone whose poll was admitted. Call it from any thread."""
        self._spawn_from_thread(lambda: self.add_poller(viewer, saved, lease))

    async def add_poller(self, viewer: Viewer, saved: Saved, lease: int) -> None:
        audience = self._open(saved)
        audience.pollers[viewer] = Poller(lease, time.time())
        await audience.show(saved)

    async def fan_out(self, saved: Saved) -> None:
        if self._relay:
            self._relay.announce(saved.code, saved.revision)
        if audience := self._audiences.get(saved.code):
            await audience.show(saved)

    def _open(self, saved: Saved) -> Audience:
        if saved.code not in self._audiences:
            self._audiences[saved.code] = Audience(saved)
            self._wake_relay()
        return self._audiences[saved.code]

    def _close_if_empty(self, code: str) -> None:
        if (audience := self._audiences.get(code)) and audience.is_empty:
            del self._audiences[code]
            self._wake_relay()

    def _admit(self, viewer: Viewer) -> tuple[Saved, int] | None:
        saved = store.read(viewer.code)
        if saved is None or not store.lets_in(saved, viewer):
            return None
        lease = presence.open_lease(viewer, self._closed)
        seat = saved.room.seat_of(viewer.digest)
        if seat and seat.away_since is not None:
            saved = store.settle(viewer.code) or saved
            self.publish(saved)
        return saved, lease

    def _hear(self, code: str, revision: int) -> None:
        audience = self._audiences.get(code)
        if audience and revision > audience.saved.revision:
            audience.heard = max(audience.heard, revision)
            if not audience.is_fetching:
                audience.is_fetching = True
                self._spawn(self._fetch(audience))

    async def _fetch(self, audience: Audience) -> None:
        """One read at a time for a room, however many messages come meanwhile."""
        try:
            while audience.heard > audience.saved.revision:
                audience.heard = 0
                if saved := await in_worker(store.read, audience.saved.code):
                    await audience.show(saved)
        except UnreadableState:
            await audience.dismiss(audience.lease_ids(), CloseCode.NO_SEAT)
        finally:
            audience.is_fetching = False

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await _log_failure(self.tick())

    async def tick(self) -> None:
        now = time.time()
        ended = [lease for lease, ends_at in self._closed.items() if ends_at <= now]
        # Phones that arrive during the query are not in its answer, so they wait a tick.
        known = {code: audience.lease_ids() for code, audience in self._audiences.items()}
        if not known and not ended:
            return
        revisions, held = await in_worker(self._sync_with_database, known, ended)
        for lease in ended:
            del self._closed[lease]

        settling = []
        for code, leases in known.items():
            if not (audience := self._audiences.get(code)):
                continue
            if code not in revisions:
                await audience.dismiss(leases, CloseCode.NO_SEAT)
            else:
                await audience.dismiss(leases - held.ids, CloseCode.SUPERSEDED)
                self._hear(code, revisions[code])
                if timers.is_due(audience.saved.room, held.digests[code], time.time()):
                    settling.append(_log_failure(self._settle(audience.saved)))
            audience.forget_pollers(quiet_since=now - presence.RENEW_EVERY_SECONDS)
            self._close_if_empty(code)
        await asyncio.gather(*settling)

    def _sync_with_database(
        self, known: Mapping[str, Set[int]], ended: Collection[int]
    ) -> tuple[dict[str, int], presence.Leases]:
        presence.end_leases(ended)
        if time.time() >= self._renewed_at + presence.RENEW_EVERY_SECONDS:
            presence.renew_leases([lease for room in known.values() for lease in room])
            self._renewed_at = time.time()
        return store.revisions(list(known)), presence.read_leases(list(known))

    async def _settle(self, due: Saved) -> None:
        if saved := await in_worker(store.settle_with_moves, due):
            await self.fan_out(saved)

    def _wake_relay(self) -> None:
        if self._relay:
            self._relay.wake()

    def _spawn_from_thread(self, work: Callable[[], Coroutine[object, object, None]]) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(lambda: self._spawn(work()))

    def _spawn(self, work: Coroutine[object, object, None]) -> None:
        # A fresh context, or the task would keep alive that of the request which began it.
        task = asyncio.create_task(_log_failure(work), context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _log_failure(work: Coroutine[object, object, None]) -> None:
    """One failure, such as a database restart, must not end the tick that will heal it."""
    try:
        await work
    except Exception:
        logger.exception("The hub's background work failed")
        metrics.ERRORS.labels("hub").inc()


hub = Hub()
