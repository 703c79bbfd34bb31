"""Telling browsers apart without accounts: one random key in an HttpOnly cookie.

The server stores only digests of the key, a different one for each room.
"""

import hashlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.http import HttpResponseBase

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


def set_private_cookie(response: HttpResponseBase, name: str, value: str, kept: timedelta) -> None:
    response.set_cookie(name, value, kept, secure=settings.HTTPS, httponly=True, samesite="Lax")
