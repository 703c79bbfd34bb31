"""One room's sockets on this process."""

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

    async def write(self, frame: str) -> None: ...

    async def hang_up(self, code: CloseCode) -> None: ...


class Audience:
    def __init__(self, saved: Saved) -> None:
        self.saved = saved
        # Kept for newcomers: after a restart, a whole room asks for one revision in turn.
        self._snapshots = Snapshots(saved)
        # Each socket, and the id of its presence lease.
        self.leases: dict[Socket, int] = {}
        # The highest revision that another process has spoken of.
        self.heard = 0
        self.is_fetching = False

    async def show(self, saved: Saved, newcomer: Socket | None = None) -> None:
        """Send a new revision to every socket. A newcomer gets the latest, new or not."""
        sockets = [newcomer] if newcomer else []
        if saved.revision > self.saved.revision:
            self.saved, self._snapshots, sockets = saved, Snapshots(saved), list(self.leases)
        saved, snapshots = self.saved, self._snapshots
        for socket in sockets:
            if socket.viewer.may_see(saved.room):
                await socket.write(snapshots.for_viewer(socket.viewer).frame())
            else:
                await socket.hang_up(CloseCode.NO_SEAT)
