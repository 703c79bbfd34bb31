"""Pages that are the same for everyone, answered from memory before Django is troubled."""

import asyncio
import re
import time
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from asgiref.typing import ASGI3Application
from channels.db import database_sync_to_async
from django.db import Error as DatabaseError
from django.urls import is_valid_path

from config.site import addresses
from feedback import legal
from game.views.help import OCCASIONS
from wordpacks.languages import REGIONS
from wordpacks.library.indexing import library_version
from wordpacks.library.regions import region_for

# By the names of their routes. The home page is personal, and the generator and cards are random.
FIXED_PAGES = {"how_to_play", "rules", "imposter_tips", "privacy", "robots", *OCCASIONS}
REGIONAL_PAGES = {"words", "pack"}
LIBRARY_PAGES = {*REGIONAL_PAGES, "sitemap"}
PACK_QUERY = {"page": re.compile("[0-9]{1,4}"), "region": re.compile("|".join(REGIONS))}
UNTRANSLATED = {"/sitemap.xml": "sitemap", "/robots.txt": "robots"}

MAX_BYTES = 16 * 2**20
# Roughly what a page's headers and bookkeeping take.
BYTES_BESIDE_BODY = 4 * 2**10
VERSION_TRUSTED_SECONDS = 1.0

Message = dict[str, Any]


class Request(NamedTuple):
    """All that a shared page may depend on. Django is told nothing else about the visitor."""

    scheme: str
    host: bytes
    path: str
    query: bytes
    accept_language: bytes
    takes_gzip: bool
    shows_library: bool
    links_to_legal_notice: bool

    def as_scope(self, scope: Message) -> Message:
        encoding = b"gzip" if self.takes_gzip else b"identity"
        headers = [(b"host", self.host), (b"accept-encoding", encoding)]
        headers += [(b"accept-language", self.accept_language)] if self.accept_language else []
        return {**scope, "method": "GET", "query_string": self.query, "headers": headers}


@dataclass(frozen=True)
class Page:
    messages: list[Message]
    version: int
    size: int


class PageCache:
    """ASGI middleware. A page is kept until the library changes, or its room is needed."""

    def __init__(self, application: ASGI3Application) -> None:
        self._application: Any = application
        self._pages: OrderedDict[Request, Page] = OrderedDict()
        self._size = 0
        self._version: asyncio.Future[int | None] | None = None
        self._version_read_at = 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        request = _shared_request(scope)
        current = await self._current_version() if request and request.shows_library else 0
        if request is None or current is None:
            await self._application(scope, receive, send)
            return
        page = self._pages.get(request)
        if page and page.version == current:
            self._pages.move_to_end(request)
            messages = page.messages
        else:
            messages = await self._render(request.as_scope(scope), receive)
            if _can_be_shared(messages):
                self._keep(request, messages, current)
        for message in messages:
            await send(message.copy())

    async def _current_version(self) -> int | None:
        """Requests that arrive together share one reading."""
        is_old = time.monotonic() - self._version_read_at > VERSION_TRUSTED_SECONDS
        if self._version is None or (is_old and self._version.done()):
            self._version_read_at = time.monotonic()
            self._version = asyncio.ensure_future(_read_version())
        return await asyncio.shield(self._version)

    async def _render(self, scope: Message, receive: Any) -> list[Message]:
        messages: list[Message] = []

        async def record(message: Message) -> None:
            messages.append(message)

        await self._application(scope, receive, record)
        return messages

    def _keep(self, request: Request, messages: list[Message], current: int) -> None:
        body = sum(len(message.get("body", b"")) for message in messages)
        page = Page(messages, current, body + len(request.host) + BYTES_BESIDE_BODY)
        if outdated := self._pages.pop(request, None):
            self._size -= outdated.size
        self._pages[request] = page
        self._size += page.size
        while self._size > MAX_BYTES:
            self._size -= self._pages.popitem(last=False)[1].size


async def _read_version() -> int | None:
    """None in an outage, which Django then explains to the visitor."""
    try:
        current: int = await database_sync_to_async(library_version, thread_sensitive=False)()
    except DatabaseError:
        return None
    return current


def _shared_request(scope: Message) -> Request | None:
    if scope["method"] not in {"GET", "HEAD"}:
        return None
    name = _route_name(scope["path"])
    if name not in FIXED_PAGES and name not in LIBRARY_PAGES:
        return None
    query, headers = dict(parse_qsl(scope["query_string"].decode("latin-1"))), scope["headers"]
    hosts = [value for header, value in headers if header == b"host"]
    if len(hosts) != 1 or (name == "words" and "q" in query):
        return None
    used = {
        key: query[key] for key, form in PACK_QUERY.items() if form.fullmatch(query.get(key, ""))
    }
    tag = _regions_tag(scope, query.get("region", "")) if name in REGIONAL_PAGES else b""
    return Request(
        scheme=scope["scheme"],
        host=hosts[0],
        path=scope["path"],
        query=urlencode(used).encode() if name == "pack" else b"",
        accept_language=tag,
        takes_gzip=b"gzip" in dict(headers).get(b"accept-encoding", b""),
        shows_library=name in LIBRARY_PAGES,
        links_to_legal_notice=legal.is_written(),
    )


def _regions_tag(scope: Message, asked: str) -> bytes:
    """One Accept-Language for all who get the same region's words."""
    language = addresses.split_language(scope["path"])[0]
    accepted = dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1")
    region = REGIONS.get(region_for(accepted, language, asked))
    return f"{language}-{min(region.countries)}".encode() if region else b""


def _route_name(path: str) -> str | None:
    match = is_valid_path(addresses.split_language(path)[1], addresses.PUBLIC_PAGES)
    return match.url_name if match else UNTRANSLATED.get(path)


def _can_be_shared(messages: list[Message]) -> bool:
    """A visitor who hangs up leaves the answer unfinished."""
    if len(messages) < 2 or messages[-1].get("more_body"):
        return False
    sets_cookie = any(name.lower() == b"set-cookie" for name, _ in messages[0]["headers"])
    return messages[0]["status"] == 200 and not sets_cookie
