"""Daphne's WebSocket protocol, with limits on what one socket can make this process hold.

Daphne queues both directions without end. Its ping drops a silent peer, but a peer that keeps
sending is never pinged, so one that also never reads could fill the memory with snapshots.
"""

import logging
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

MAX_UNSENT_BYTES = 1024 * 1024
MAX_UNHANDLED_FRAMES = 256

logger = logging.getLogger(__name__)


class InboundLimitedProtocol(WebSocketProtocol):  # type: ignore[misc]
    maxMessagePayloadSize: int  # noqa: N815
    # What has been written since Twisted's buffer filled up; None while the peer keeps up.
    _unsent: int | None = None

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        # Take the finished HTTP channel's place, to be told when the buffer fills and drains.
        self.unregisterProducer()
        self.registerProducer(self, streaming=True)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N802, N803
        if self.application_queue.qsize() < MAX_UNHANDLED_FRAMES:
            super().onMessage(payload, isBinary)
        else:
            self._drop("sends faster than it is served")

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """Autobahn holds both directions to one limit, and a snapshot outgrows any command."""
        limit, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = limit

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """Every frame comes through here, the protocol's own pongs too."""
        super().sendData(data, *args, **kwargs)
        if self._unsent is not None:
            self._unsent += len(data)
            if self._unsent > MAX_UNSENT_BYTES:
                self._drop("does not read")

    def pauseProducing(self) -> None:  # noqa: N802
        self._unsent = self._unsent or 0

    def resumeProducing(self) -> None:  # noqa: N802
        self._unsent = None

    stopProducing = resumeProducing  # noqa: N815

    def _drop(self, why: str) -> None:
        if self.state != self.STATE_CLOSED:
            logger.warning("Dropped a socket that %s", why)
            self.dropConnection(abort=True)
