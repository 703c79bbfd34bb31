"""One room's sockets and polling phones on this process."""

import time
from collections.abc import Container
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from rooms.screens.snapshots import Snapshots
from rooms.storage.store import Saved
from rooms.storage.viewers import Viewer


class CloseCode(IntEnum):
    """Daphne refuses to send most of the standard codes, so these are all private ones."""

    SUPERSEDED = 4001
    BAD_FRAME = 4002
    NO_SEAT = 4003
    TOO_FAST = 4029
    UNAVAILABLE = 4503


class Socket(Protocol):
    viewer: Viewer
    is_open: bool

    async def write(self, frame: str) -> None: ...

    async def hang_up(self, code: CloseCode) -> None: ...


@dataclass(slots=True)
class Poller:
    """A phone with no socket. The hub renews its lease for as long as it keeps asking."""

    lease: int
    seen_at: float


class Connections:
    def __init__(self, saved: Saved) -> None:
        self.saved = saved
        # Kept for newcomers: after a restart, a whole room asks for one revision in turn.
        self.snapshots = Snapshots(saved)
        # Each socket, and the id of its presence lease.
        self.leases: dict[Socket, int] = {}
        self.pollers: dict[Viewer, Poller] = {}
        # The highest revision that another process has spoken of.
        self.heard = 0
        self.is_fetching = False
        # The audience looks after itself. It reads `snapshots` at its own pace, until `is_gone`.
        self.has_audience = False
        self.is_gone = False

    @property
    def is_empty(self) -> bool:
        return not (self.leases or self.pollers or self.has_audience)

    def answer_poll(self, viewer: Viewer, revision: int) -> str | None:
        """The frames for a phone that shows `revision`, or None if the database must be asked."""
        poller = self.pollers.get(viewer)
        if poller is None or revision > self.saved.revision or not viewer.may_see(self.saved.room):
            return None
        poller.seen_at = time.time()
        if revision == self.saved.revision:
            return "[]"
        return f"[{self.snapshots.for_viewer(viewer).frame()}]"

    def lease_ids(self) -> set[int]:
        return {*self.leases.values(), *(poller.lease for poller in self.pollers.values())}

    def forget_pollers(self, quiet_since: float) -> None:
        """Their leases are left to lapse, since they may be asking another process by now."""
        self.pollers = {who: one for who, one in self.pollers.items() if one.seen_at > quiet_since}

    async def dismiss(self, leases: Container[int], code: CloseCode) -> None:
        """Drop whoever has these leases. A poller finds out why from the view."""
        self.pollers = {who: one for who, one in self.pollers.items() if one.lease not in leases}
        for socket in [socket for socket, lease in self.leases.items() if lease in leases]:
            await socket.hang_up(code)

    async def show(self, saved: Saved, newcomer: Socket | None = None) -> None:
        """Send a new revision to every socket. A newcomer gets the latest, new or not."""
        sockets = [newcomer] if newcomer else []
        if saved.revision > self.saved.revision:
            self.saved, self.snapshots, sockets = saved, Snapshots(saved), list(self.leases)
        saved, snapshots = self.saved, self.snapshots
        for socket in sockets:
            if socket.viewer.may_see(saved.room):
                await socket.write(snapshots.for_viewer(socket.viewer).frame())
            else:
                await socket.hang_up(CloseCode.NO_SEAT)
