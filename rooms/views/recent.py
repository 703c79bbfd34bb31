"""The rooms that a browser was last in. Only its own cookie links them to each other."""

from dataclasses import dataclass
from datetime import datetime

from django.http import HttpRequest, HttpResponse

from game.storage import states
from game.storage.numbered_names import in_active_language
from game.web.browser import Browser, set_private_cookie
from rooms.engine.state import RoomState
from rooms.models import Room
from rooms.storage import codes
from rooms.storage.expiry import ROOM_IDLE

COOKIE = "last_room"
MAX_ROOMS_LISTED = 5


@dataclass(frozen=True, slots=True)
class RecentRoom:
    code: str
    used_at: datetime
    names: tuple[str, ...]
    is_streamed: bool


def remember_room(request: HttpRequest, response: HttpResponse, code: str) -> None:
    latest = list(dict.fromkeys([code, *_codes(request)]))[:MAX_ROOMS_LISTED]
    set_private_cookie(response, COOKIE, ".".join(latest), ROOM_IDLE)


def recent_rooms(request: HttpRequest, browser: Browser) -> list[RecentRoom]:
    """Those that are still open, and in which it still has a seat."""
    rows = Room.objects.filter(pk__in=_codes(request))
    return [
        RecentRoom(
            row.code,
            row.used_at,
            tuple(player.name for player in in_active_language(room.game).members),
            room.is_streamed,
        )
        for row, room in states.load_readable(RoomState, rows)
        if room.seat_of(browser.digest(row.code))
    ]


def _codes(request: HttpRequest) -> list[str]:
    kept = request.COOKIES.get(COOKIE, "").split(".")[:MAX_ROOMS_LISTED]
    return list(filter(codes.is_code, kept))
