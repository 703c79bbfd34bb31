"""The big screen: at the room's own address, or for a stream at one that lacks the code."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.web.browser import Browser
from game.web.decorators import for_browser
from rooms.engine.constants import MAX_SPECTATORS
from rooms.storage import store
from rooms.storage.viewers import Viewer
from rooms.views.playing import answer_poll, render_live
from rooms.views.visits import Visit, in_room, invitation_to


def in_stream(view: Callable[[HttpRequest, Visit], HttpResponse]) -> Callable[..., HttpResponse]:
    """Pass a view the `Visit` of somebody who has a watch link, for as long as it works."""

    @wraps(view)
    @for_browser
    def wrapper(request: HttpRequest, browser: Browser, key: UUID) -> HttpResponse:
        saved = store.read(store.code_watched_with(key))
        if saved is None or not saved.room.is_streamed:
            context = {"may_resume": saved is not None}
            return render(request, "rooms/off_air.html", context, status=404)
        language = request.GET.get("language", get_language())
        return view(request, Visit(browser, Viewer.watching(browser, saved.code, language), saved))

    return wrapper


@require_safe
@in_room
def screen(request: HttpRequest, visit: Visit) -> HttpResponse:
    invitation = invitation_to(request, visit)
    if invitation.watch_link:
        return redirect(invitation.screen_path)
    visit = replace(visit, viewer=replace(visit.viewer, is_screen=True))
    return _render_screen(request, visit, visit.path, invitation=invitation)


@require_safe
@in_stream
def watch(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Its template is given nothing that holds the code."""
    return _render_screen(request, visit, request.path, invitation=None)


@require_safe
@in_stream
def poll(request: HttpRequest, visit: Visit) -> HttpResponse:
    return answer_poll(request, visit, visit.viewer)


def _render_screen(
    request: HttpRequest, visit: Visit, address: str, **context: object
) -> HttpResponse:
    if not store.lets_in(visit.saved, visit.viewer):
        message = _("This room already has %(count)s big screens. Close one, then try again.")
        refusal = {"message": message % {"count": MAX_SPECTATORS}}
        return render(request, "errors/429.html", refusal, status=429)
    return render_live(request, visit, "rooms/screen.html", address=address, **context)
