"""Finding the room that an address names, and the addresses that lead to a room."""

import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language

from game.engine.commands import Command
from game.engine.context import Actor
from game.engine.state import Game
from game.web.browser import Browser
from game.web.decorators import for_browser
from game.web.limits import address_of
from game.web.links import full_link
from rooms.engine.state import RoomState
from rooms.live.commands import carry_out
from rooms.live.limits import WRONG_CODES
from rooms.models import ExpiredCode
from rooms.screens.names import in_active_language
from rooms.screens.sentences import sentence
from rooms.storage import codes, store
from rooms.storage.store import Saved
from rooms.storage.viewers import Viewer


@dataclass(frozen=True, slots=True)
class Visit:
    browser: Browser
    viewer: Viewer
    saved: Saved

    @property
    def code(self) -> str:
        return self.saved.code

    @property
    def room(self) -> RoomState:
        """As this visitor reads it."""
        return in_active_language(self.saved.room)

    @property
    def game(self) -> Game:
        """The one that this visitor plays in: their table's, if they are at one."""
        return self.room.game_of(self.actor.player)

    @property
    def actor(self) -> Actor:
        return self.saved.room.actor(self.viewer.digest)

    @property
    def path(self) -> str:
        return reverse("rooms:room", args=[self.code])

    def link(self, request: HttpRequest) -> str:
        """The room's address as other phones can reach it."""
        return full_link(request, self.path)

    def act(self, *asked: Command | Mapping[str, object]) -> str:
        """Carry out commands, all or none. Return why not, if they are refused."""
        refusal = carry_out(self.viewer, *asked).refusal
        return sentence(refusal) if refusal else ""


def in_room(view: Callable[[HttpRequest, Visit], HttpResponse]) -> Callable[..., HttpResponse]:
    """Pass a view its `Visit`, or say why there is no such room."""

    @wraps(view)
    @for_browser
    def wrapper(request: HttpRequest, browser: Browser, code: str) -> HttpResponse:
        typed, code = code, codes.read_code(code)
        if typed != code and codes.is_code(code) and request.resolver_match:
            return redirect(request.resolver_match.view_name, code)
        viewer = Viewer.of(browser, code, get_language())
        saved = store.read(code) if codes.is_code(code) else None
        is_seated = saved is not None and saved.room.admits(viewer.digest)
        # Past the limit right codes are refused too, or guessing would go on working.
        if not is_seated and not WRONG_CODES.has_room(browser.id, address_of(request)):
            return WRONG_CODES.refuse(request)
        if saved is None:
            WRONG_CODES.spend(browser.id, address_of(request))
            return render_missing(request, code)
        return view(request, Visit(browser, viewer, saved))

    return wrapper


def render_missing(request: HttpRequest, code: str) -> HttpResponse:
    ended = ExpiredCode.objects.filter(pk=code).first() if codes.is_code(code) else None
    if ended and ended.was_closed:
        return render(request, "rooms/closed.html", status=410)
    has_expired = ended is not None
    context = {"code": code[:20], "has_expired": has_expired, "code_length": codes.LENGTH}
    return render(request, "rooms/missing.html", context, status=410 if has_expired else 404)


@dataclass(frozen=True, slots=True)
class Invitation:
    """The ways into a room that its pages offer."""

    code: str
    link: str
    screen_path: str
    # A streamed room has one, and keeps its code out of sight.
    watch_link: str = ""


def invitation_to(request: HttpRequest, visit: Visit) -> Invitation:
    code, link = visit.code, visit.link(request)
    if visit.room.is_streamed:
        path = watch_path(code)
        return Invitation(code, link, path, full_link(request, path))
    return Invitation(code, link, reverse("rooms:screen", args=[code]))


def watch_path(code: str) -> str:
    if key := store.watch_key(code):
        return reverse("rooms:watch", args=[key])
    raise Http404


def render_qr_code(link: str) -> HttpResponse:
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")
