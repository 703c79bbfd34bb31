"""The ways into a room that its pages offer."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from game.web.links import full_link
from rooms.storage import streams
from rooms.views.visits import Visit


@dataclass(frozen=True, slots=True)
class Invitation:
    code: str
    link: str
    screen_path: str
    # A streamed room has one, and keeps its code out of sight.
    watch_link: str = ""


def invitation_to(request: HttpRequest, visit: Visit) -> Invitation:
    code, link = visit.code, visit.link(request)
    if key := visit.room.is_streamed and streams.watch_key(code):
        path = reverse("rooms:watch", args=[key])
        return Invitation(code, link, path, full_link(request, path))
    return Invitation(code, link, reverse("rooms:screen", args=[code]))
