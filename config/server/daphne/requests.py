"""What is refused before it reaches Django: oversized bodies and headers that would crash it."""

import asyncio
import logging
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.utils.http import parse_header_parameters

from config.server.body_sizes import TOO_LARGE_PAGE, limit_for
from wordpacks.admin.files.uploads import PERMIT_COOKIE

# Closing while a browser is still sending would replace our answer with "connection reset".
LINGER_SECONDS = 10
# A browser shows no answer until it has sent everything, so this much is read and thrown away.
MAX_DISCARDED_BYTES = 64 * 1024 * 1024

logger = logging.getLogger(__name__)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """A request that is refused as soon as its body is known to be too large.

    This cannot be ASGI middleware: Daphne stores the whole body before it calls the application.
    """

    refused = False
    received = 0

    def __init__(self, *args: Any) -> None:
        # Twisted would parse every form on the event loop, for nobody: Django does it again.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        permit = (self.getCookie(PERMIT_COOKIE.encode()) or b"").decode("latin-1")
        # Twisted does not give the request its path until the body has arrived.
        self.limit = limit_for(self.channel._path.decode("latin-1"), permit)
        self._refuse_beyond_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._refuse_beyond_limit(self.received)
        if not self.refused and self.received <= self.limit:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self.refused:
            self.channel.loseConnection()
        elif self.received > self.limit:
            self.content.truncate(0)
            self.requestHeaders.removeHeader("Content-Length")
            super().requestReceived(b"GET", TOO_LARGE_PAGE.encode(), version)
        else:
            super().requestReceived(command, path, version)

    def process(self) -> None:
        # Daphne would let any visitor use this header to move every link on a page.
        self.requestHeaders.removeHeader("Daphne-Root-Path")
        content_type = b",".join(self.requestHeaders.getRawHeaders(b"Content-Type", []))
        if _is_readable(content_type.decode("latin-1")):
            super().process()
        else:
            self.basic_error(400, b"Bad Request", "Content-Type must be well formed, and UTF-8.")

    def _refuse_beyond_limit(self, size: int) -> None:
        if self.refused or size <= self.limit:
            return
        wants_page = b"text/html" in (self.getHeader(b"Accept") or b"")
        if wants_page and size <= MAX_DISCARDED_BYTES:
            return
        self.refused = True
        text = f"That is too much to send at once: the limit is {self.limit // 1024} KB.\n"
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: text/plain\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (len(text), text.encode())
        )
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.loseConnection)
        logger.info("Refused a body of more than %d bytes", self.limit)


def _is_readable(content_type: str) -> bool:
    """Django raises on some parameters as it builds a request, and on a charset such as hex."""
    try:
        _, parameters = parse_header_parameters(content_type)
    except (LookupError, ValueError):
        return False
    return parameters.get("charset", "utf-8").lower() in {"utf-8", "utf8"}


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:  # noqa: N802
        channel = super().buildProtocol(addr)
        channel.requestFactory = BoundedRequest
        return channel
