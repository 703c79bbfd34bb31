"""Who is calling a room, for the sockets and polls that are answered without a Django request."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl

from django.http import parse_cookie

from game.web.browser import COOKIE, Browser
from rooms.storage.viewers import Viewer


@dataclass(frozen=True, slots=True)
class Caller:
    headers: dict[str, str]
    query: dict[str, str]
    browser: Browser
    viewer: Viewer
    has_cookie: bool

    @classmethod
    def of(cls, scope: Any) -> "Caller":
        headers = {
            name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]
        }
        query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
        cookies = parse_cookie(headers.get("cookie", ""))
        browser = Browser.from_cookies(cookies)
        # A watch link holds none.
        code = scope["url_route"]["kwargs"].get("code", "")
        viewer = Viewer.of(browser, code, query.get("language"), is_screen="screen" in query)
        return cls(headers, query, browser, viewer, cookies.get(COOKIE) == browser.key)
