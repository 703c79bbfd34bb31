"""Telling browsers apart without accounts: one random key in an HttpOnly cookie.

The server stores only digests of the key, a different one for each room.
"""

import hashlib
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from game.retention import SHELF_IDLE

COOKIE = "browser"
KEY = re.compile(r"[\w-]{43}", re.ASCII)


@dataclass(frozen=True, slots=True, repr=False)
class Browser:
    key: str

    @classmethod
    def from_cookies(cls, cookies: Mapping[str, str]) -> "Browser":
        key = cookies.get(COOKIE, "")
        return cls(key if KEY.fullmatch(key) else secrets.token_urlsafe(32))

    @property
    def id(self) -> str:
        """Owns this browser's one-phone games and its shelf."""
        return self.digest("")

    def digest(self, scope: str) -> str:
        return hashlib.sha256(f"{scope}:{self.key}".encode()).hexdigest()[:32]


def for_browser(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Pass a view its `Browser`, keep the cookie fresh, and keep the page out of every cache."""

    @wraps(view)
    @never_cache
    def wrapper(request: HttpRequest, /, **kwargs: Any) -> HttpResponse:
        browser = Browser.from_cookies(request.COOKIES)
        response = view(request, browser, **kwargs)
        response.set_cookie(
            COOKIE,
            browser.key,
            max_age=SHELF_IDLE,
            secure=settings.HTTPS,
            httponly=True,
            samesite="Lax",
        )
        return response

    return wrapper
