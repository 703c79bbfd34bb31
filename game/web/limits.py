"""Rate limits, shared between processes through Redis when there is one.

Each has a tight count for one browser and a loose one for an address, because a whole school can
sit behind one address and a script can throw its cookie away. docs/reference.md lists them.
"""

import ipaddress
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from limits import RateLimitItem, parse
from limits.errors import StorageError
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter

from game.web.memory_storage import LocalCounts

logger = logging.getLogger(__name__)

REDIS_TIMEOUT_SECONDS = 0.5
REDIS_RETRY_SECONDS = 10


class Counters:
    """Counts in Redis, and in this process for as long as Redis is missing or down."""

    def __init__(self, redis_url: str) -> None:
        self._local = FixedWindowRateLimiter(LocalCounts())
        self._shared: RateLimiter | None = None
        self._retry_at = 0.0
        if redis_url:
            storage = RedisStorage(
                redis_url,
                wrap_exceptions=True,
                socket_timeout=REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
            )
            self._shared = FixedWindowRateLimiter(storage)

    def ask(self, question: Callable[[RateLimiter], bool]) -> bool:
        if self._shared and time.monotonic() >= self._retry_at:
            try:
                return question(self._shared)
            except StorageError:
                message = "Redis is unreachable: rate limits are counted per process"
                logger.warning(message, exc_info=True)
                self._retry_at = time.monotonic() + REDIS_RETRY_SECONDS
        return question(self._local)


@cache
def counters() -> Counters:
    return Counters(settings.REDIS_URL)


@dataclass(frozen=True)
class Limit:
    name: str
    message: StrOrPromise
    per_browser: RateLimitItem
    per_address: RateLimitItem | None = None

    def spend(self, browser: str, address: str = "") -> bool:
        """Count one use, and say whether it is allowed."""
        return self._ask(browser, address, lambda on, rate, key: on.hit(rate, self.name, key))

    def has_room(self, browser: str, address: str = "") -> bool:
        return self._ask(browser, address, lambda on, rate, key: on.test(rate, self.name, key))

    def refuse(self, request: HttpRequest) -> HttpResponse:
        response = render(request, "errors/429.html", {"message": self.message}, status=429)
        response["Retry-After"] = self.per_browser.get_expiry()
        return response

    def _ask(
        self, browser: str, address: str, ask: Callable[[RateLimiter, RateLimitItem, str], bool]
    ) -> bool:
        def question(limiter: RateLimiter) -> bool:
            # The browser first: one that is over its limit must not use up its neighbours'.
            return ask(limiter, self.per_browser, browser) and (
                self.per_address is None or ask(limiter, self.per_address, _subscriber(address))
            )

        return not settings.RATE_LIMITS or counters().ask(question)


def address_of(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    return address


def subscriber_of(request: HttpRequest) -> str:
    """The address that the admin's lock-out counts against."""
    return _subscriber(address_of(request))


def _subscriber(address: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from. Its first stands for them all."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False)[0])


NEW_GAMES = Limit(
    "games",
    _("That’s a lot of new games. Carry on with the last one, or try again in ten minutes."),
    per_browser=parse("30 per 10 minutes"),
    per_address=parse("1000 per 10 minutes"),
)
WORD_LISTS = Limit(
    "words",
    _("That’s a lot of changes to your words. Try again in a minute."),
    per_browser=parse("120 per minute"),
    per_address=parse("1000 per minute"),
)
NEW_LISTS = Limit(
    "lists",
    _("That’s a lot of new lists. Try again in an hour."),
    per_browser=parse("60 per hour"),
    per_address=parse("600 per hour"),
)
LIST_DOWNLOADS = Limit(
    "downloads",
    _("That’s a lot of downloads. Try again in a minute."),
    per_browser=parse("20 per minute"),
    per_address=parse("120 per minute"),
)
NOTES = Limit(
    "notes",
    _("That’s a lot to send the editors at once. Try again in an hour."),
    per_browser=parse("20 per hour"),
    per_address=parse("200 per hour"),
)
DAILY_PUZZLE = Limit(
    "daily",
    _("That’s a lot of taps on the puzzle. Your moves are kept: try again in a minute."),
    per_browser=parse("60 per minute"),
    per_address=parse("3000 per minute"),
)
PRACTICE = Limit(
    "practice",
    _("That’s a lot of new puzzles. Try again in a minute."),
    per_browser=parse("10 per minute"),
    per_address=parse("200 per minute"),
)
BUNDLES = Limit(
    "bundles",
    _("That’s too many taps at once. Wait a few seconds."),
    per_browser=parse("60 per 10 seconds"),
    per_address=parse("2000 per 10 seconds"),
)
COMMANDS = Limit(
    "commands",
    _("That’s too many taps at once. Wait a few seconds."),
    per_browser=parse("60 per 10 seconds"),
)
