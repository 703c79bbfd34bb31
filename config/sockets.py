"""Daphne's WebSocket protocol, with a size limit on incoming messages alone."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol


class InboundLimitedProtocol(WebSocketProtocol):  # type: ignore[misc]
    maxMessagePayloadSize: int  # noqa: N815

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """Autobahn holds both directions to one limit, and a snapshot outgrows any command."""
        limit, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = limit
