"""The limit on the size of a request's body."""

import asyncio
import logging
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings

# Closing while a browser is still sending would replace our answer with "connection reset".
LINGER_SECONDS = 10

logger = logging.getLogger(__name__)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """A request that is refused as soon as its body is known to be too large.

    This cannot be ASGI middleware: Daphne stores the whole body before it calls the application.
    """

    refused = False
    received = 0

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        # Twisted does not give the request its path until the body has arrived.
        in_admin = self.channel._path.startswith(b"/admin/")
        self.limit = settings.MAX_ADMIN_BODY_SIZE if in_admin else settings.MAX_BODY_SIZE
        self._refuse_beyond_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._refuse_beyond_limit(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self.refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _refuse_beyond_limit(self, size: int) -> None:
        if self.refused or size <= self.limit:
            return
        self.refused = True
        text = f"That is too much to send at once: the limit is {self.limit // 1024} KB.\n"
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: text/plain\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (len(text), text.encode())
        )
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.loseConnection)
        logger.info("Refused a body of more than %d bytes", self.limit)


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:  # noqa: N802
        channel = super().buildProtocol(addr)
        channel.requestFactory = BoundedRequest
        return channel
