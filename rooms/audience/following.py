"""One room's audience on this process: who is in it, and keeping them up to date.

A player's tap does nothing here. The audience looks for a new revision a few times a second, and
hands it out in slices, so viewers skip revisions and players never wait for them.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from uuid import UUID

from game.engine.phases import Result
from game.engine.refusals import Reason, Refusal
from game.web.parsing import parse, vocabulary
from rooms.audience.writing import (
    BETWEEN_SLICES_SECONDS,
    SLICE,
    Writer,
    in_own_thread,
    show_reactions,
)
from rooms.engine import constants
from rooms.engine.commands import AskForSeat, PickSuspect, React
from rooms.engine.refusals import RoomReason
from rooms.engine.state import RoomState
from rooms.live import metrics
from rooms.live.connections import CloseCode, Socket
from rooms.live.hub import hub
from rooms.screens.snapshots import Snapshot
from rooms.storage import audience as stored
from rooms.storage.audience import Record
from rooms.storage.store import Saved
from rooms.storage.viewers import Viewer

logger = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 0.2
REACTIONS_EVERY_SECONDS = 2
RENEW_EVERY_SECONDS = 10
# A viewer who reloads, or loses signal, finds their place still free.
PLACE_KEPT_SECONDS = 30
MAX_TAPS = 30
MAX_TAPS_SECONDS = 10

VIEWER_COMMANDS = vocabulary({PickSuspect, AskForSeat, React})


@dataclass(slots=True)
class Place:
    """One browser's, however many tabs it has."""

    record: Record
    seen_at: float
    sockets: list[Socket] = field(default_factory=list)
    taps: int = 0
    taps_reset_at: float = 0

    def may_tap(self) -> bool:
        if (now := time.monotonic()) >= self.taps_reset_at:
            self.taps, self.taps_reset_at = 0, now + MAX_TAPS_SECONDS
        self.taps += 1
        return self.taps <= MAX_TAPS


class Audience:
    def __init__(self, key: UUID, saved: Saved) -> None:
        self.key, self.code = key, saved.code
        self.connections = hub.follow(saved)
        # The revision that viewers are shown, which their records agree with.
        self.snapshots = self.connections.snapshots
        self.places: dict[str, Place] = {}
        self._shown: dict[Socket, Snapshot | None] = {}
        self._writer = Writer(saved.code)
        self._catching_up = asyncio.Lock()
        self._reactions = Counter[str]()
        self._swept = 0
        self._reacted_at = 0.0
        self._renewed_at = self._opened_at = time.monotonic()

    @property
    def is_over(self) -> bool:
        return self.connections.is_gone or not self.connections.saved.room.has_watch_link

    def has_place_for(self, digest: str) -> bool:
        """Viewers cannot crowd out a player's own big screen."""
        return (
            digest in self.places
            or len(self.places) < constants.MAX_VIEWERS
            or self.connections.saved.room.seat_of(digest) is not None
        )

    def give_place(self, digest: str, record: Record) -> None:
        place = self.places.setdefault(digest, Place(record, 0))
        place.record, place.seen_at = record, time.monotonic()

    def snapshot_for(self, viewer: Viewer) -> Snapshot:
        place = self.places.get(viewer.digest)
        return self.snapshots.for_audience(viewer, place.record if place else Record())

    async def add(self, socket: Socket) -> None:
        sockets = self.places[socket.viewer.digest].sockets
        sockets.append(socket)
        self._shown[socket] = None
        metrics.VIEWER_SOCKETS.inc()
        await self._show(socket)
        for oldest in sockets[: -constants.MAX_SOCKETS_PER_SEAT]:
            await oldest.hang_up(CloseCode.SUPERSEDED)

    def remove(self, socket: Socket) -> None:
        if socket in self._shown:
            del self._shown[socket]
            place = self.places[socket.viewer.digest]
            place.sockets.remove(socket)
            place.seen_at = time.monotonic()
            metrics.VIEWER_SOCKETS.dec()

    async def act(self, digest: str, fields: Mapping[str, object]) -> Refusal | None:
        """Carry out what a viewer with a place asks, and show it in each of their tabs."""
        place = self.places[digest]
        if not place.may_tap():
            return Refusal(RoomReason.TOO_FAST)
        try:
            command = parse(fields, VIEWER_COMMANDS)
        except Refusal as refusal:
            return refusal
        if isinstance(command, React):
            if command.emoji not in constants.REACTIONS:
                return Refusal(Reason.MALFORMED)
            self._reactions[command.emoji] += 1
            return None
        assert isinstance(command, PickSuspect | AskForSeat)
        answer = await self._writer.write(digest, command)
        if isinstance(answer, Refusal):
            return answer
        if isinstance(command, AskForSeat):
            place.record = place.record._replace(wants_seat=command.on)
        else:
            place.record = place.record._replace(pick=answer)
        for socket in list(place.sockets):
            await self._show(socket)
        return None

    async def catch_up(self) -> None:
        """Move on to the players' revision. Records are read again only when scores change."""
        if self.snapshots is self.connections.snapshots:
            return
        async with self._catching_up:
            latest = self.connections.snapshots
            room = latest.saved.room
            if _scored(room) != _scored(self.snapshots.saved.room):
                records = await in_own_thread(stored.read_records, self.code, room)
                for digest, place in self.places.items():
                    place.record = records.get(digest, Record())
            if room.audience.first_deal != self.snapshots.saved.room.audience.first_deal:
                hub.spawn(in_own_thread(stored.forget_earlier_matches, self.code, room))
            for digest in self.places.keys() & room.audience.offers:
                self.places[digest].record = self.places[digest].record._replace(wants_seat=False)
            self.snapshots = latest

    async def run(self) -> None:
        """Until the watch link stops working, or nobody is left."""
        while not self.is_over and (self.places or _age(self._opened_at) < PLACE_KEPT_SECONDS):
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            try:
                await self._sweep()
                self._keep_house()
            except Exception:  # Such as a database restart, which must not end the audience.
                logger.exception("An audience could not be brought up to date")
                metrics.ERRORS.labels("audience").inc()
                await asyncio.sleep(1)

    async def hang_up(self) -> None:
        for count, socket in enumerate(list(self._shown), start=1):
            await socket.hang_up(CloseCode.NO_SEAT)
            if count % SLICE == 0:
                await asyncio.sleep(BETWEEN_SLICES_SECONDS)

    async def _sweep(self) -> None:
        """Each slice gets the newest revision, so nobody is more than one sweep behind."""
        await self.catch_up()
        if self._swept == (revision := self.snapshots.saved.revision):
            return
        # Big screens first: a whole stream may be looking at one.
        sockets = sorted(self._shown, key=lambda socket: not socket.viewer.is_screen)
        for start in range(0, len(sockets), SLICE):
            for socket in sockets[start : start + SLICE]:
                await self._show(socket)
            await asyncio.sleep(BETWEEN_SLICES_SECONDS)
            await self.catch_up()
        self._swept = revision

    async def _show(self, socket: Socket) -> None:
        """A phone is spared a revision that changes nothing on it."""
        if socket not in self._shown or not self.snapshots.saved.room.has_watch_link:
            return
        old, new = self._shown[socket], self.snapshot_for(socket.viewer)
        if old and not socket.viewer.is_screen:
            old = old._replace(revision=new.revision)
        if new != old:
            self._shown[socket] = new
            await socket.write(new.frame())

    def _keep_house(self) -> None:
        if self._reactions and _age(self._reacted_at) >= REACTIONS_EVERY_SECONDS:
            reactions, self._reactions, self._reacted_at = (
                self._reactions,
                Counter(),
                time.monotonic(),
            )
            hub.spawn(in_own_thread(show_reactions, self.code, reactions))
        if _age(self._renewed_at) >= RENEW_EVERY_SECONDS:
            self._renewed_at = time.monotonic()
            self.places = {
                digest: place
                for digest, place in self.places.items()
                if place.sockets or _age(place.seen_at) < PLACE_KEPT_SECONDS
            }
            asking = [
                digest
                for digest, place in self.places.items()
                if place.record.wants_seat
                and (place.sockets or _age(place.seen_at) < RENEW_EVERY_SECONDS)
            ]
            hub.spawn(in_own_thread(stored.renew_requests, self.code, asking))


def _scored(room: RoomState) -> tuple[int, int]:
    """The match, and its last deal that is over."""
    is_over = isinstance(room.game.phase, Result)
    return room.audience.first_deal, room.game.deals - (not is_over)


def _age(moment: float) -> float:
    return time.monotonic() - moment
