"""The page on which a superuser closes a room by its code."""

import logging
import re
from contextlib import suppress
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.urls.converters import UUIDConverter

from game.storage.numbered_names import in_active_language
from game.storage.states import UnreadableState
from rooms.models import ExpiredCode, Room
from rooms.storage import codes, expiry, store

logger = logging.getLogger(__name__)

_WATCH_KEY = re.compile(UUIDConverter.regex, re.IGNORECASE)


@admin.register(Room)
class RoomAdmin(admin.ModelAdmin[Room]):
    """There is no list of rooms: a room is found only by its code."""

    def get_urls(self) -> list[URLPattern]:
        return [path("close/", self.admin_site.admin_view(close_room), name="rooms_close")]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False  # The home page links here.


def close_room(request: HttpRequest) -> HttpResponse:
    """A GET shows who is in the room, and a POST closes it."""
    if not request.user.is_superuser:
        raise PermissionDenied
    typed = request.GET.get("code", "")
    code = _code_in(typed)
    if request.method == "POST" and expiry.close(code):
        logger.info("Admin %s closed a room", request.user.pk)
        messages.success(request, f"Closed the room {code}. Its players are being told.")
        return redirect(request.path)
    is_open = Room.objects.filter(pk=code).exists()
    context = admin.site.each_context(request) | {
        "title": "Close a room",
        "typed": typed,
        "code": code if is_open else "",
        "names": _names_in(code) if is_open else [],
        "ended": ExpiredCode.objects.filter(pk=code).first(),
    }
    return TemplateResponse(request, "admin/rooms/close.html", context)


def _code_in(typed: str) -> str:
    """Whoever reports a streamed room has only its watch link, which hides the code."""
    if key := _WATCH_KEY.search(typed):
        return store.code_watched_with(UUID(key[0]))
    return codes.find_code(typed)


def _names_in(code: str) -> list[str]:
    with suppress(UnreadableState):
        if saved := store.read(code):
            return [player.name for player in in_active_language(saved.room.game).members]
    return []
