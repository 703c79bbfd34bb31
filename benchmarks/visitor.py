"""A browser's cookies and requests.

A bare client, because the load shares the machine with the servers: httpx would spend more on a
request than the site does.
"""

import asyncio
import gzip
import re
import secrets
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from urllib.parse import urlencode

HOST = "127.0.0.1"
USER_AGENT = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36"
)


class UnexpectedAnswer(Exception):
    """The site did not do what a run relies on, so its figures would mean nothing."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


@dataclass(frozen=True)
class Response:
    location: str
    text: str


class Visitor:
    def __init__(self, port: int, key: str = "") -> None:
        self.port, self._token = port, secrets.token_hex(16)
        self.headers = {
            "Accept-Encoding": "gzip",
            "Accept-Language": "en-GB,en;q=0.9",
            "Cookie": f"browser={key or secrets.token_urlsafe(32)}; csrftoken={self._token}",
            "Origin": f"http://{HOST}:{port}",
            "User-Agent": USER_AGENT,
        }

    async def request(
        self,
        path: str,
        fields: Mapping[str, object] | None = None,
        *,
        expect: int = 200,
        accept: str = "*/*",
    ) -> Response:
        """GET, or POST if there are fields, on a new connection."""
        body = urlencode(fields or {})
        headers = {
            **self.headers,
            "Accept": accept,
            "Content-Length": len(body),
            "Content-Type": "application/x-www-form-urlencoded",
            "Host": f"{HOST}:{self.port}",
            "X-CSRFToken": self._token,
            "X-Requested-With": "fetch",
        }
        lines = [f"{'GET' if fields is None else 'POST'} {path} HTTP/1.0"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        reader, writer = await asyncio.open_connection(HOST, self.port)
        with closing(writer):
            writer.write("\r\n".join([*lines, "", body]).encode())
            head, _, content = (await reader.read()).partition(b"\r\n\r\n")

        status, *rest = head.decode().split("\r\n")
        answered = dict(line.split(": ", 1) for line in rest)
        if f" {expect} " not in status:
            message = f"{lines[0]} was answered with {status or 'nothing'}."
            raise UnexpectedAnswer(message, float(answered.get("Retry-After", 0)))
        if answered.get("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        return Response(answered.get("Location", ""), content.decode())


def find(pattern: str, text: str) -> str:
    if found := re.search(pattern, text):
        return found[1]
    raise UnexpectedAnswer(f"The site's HTML no longer has {pattern}.")
