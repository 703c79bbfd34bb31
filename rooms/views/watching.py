"""The big screen, the pages of the watch link, and the host's page for the audience."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.refusals import Refusal
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from game.web.links import full_link
from rooms.audience.admitting import audiences
from rooms.engine.commands import OfferSeat
from rooms.engine.constants import MAX_SPECTATORS
from rooms.live.commands import carry_out
from rooms.screens.sentences import sentence
from rooms.screens.snapshots import Snapshots
from rooms.storage import audience, store
from rooms.storage.viewers import Viewer
from rooms.views.playing import render_live
from rooms.views.visits import Visit, in_room, invitation_to, render_qr_code, watch_path

# In the query of a watch link: the viewer's page, in place of the big screen.
PLAY = "play"


@require_safe
@in_room
def screen(request: HttpRequest, visit: Visit) -> HttpResponse:
    invitation = invitation_to(request, visit)
    if invitation.watch_link:
        return redirect(invitation.screen_path)
    visit = replace(visit, viewer=replace(visit.viewer, is_screen=True))
    if not store.lets_in(visit.saved, visit.viewer):
        message = _("This room already has %(count)s big screens. Close one, then try again.")
        refusal = {"message": message % {"count": MAX_SPECTATORS}}
        return render(request, "errors/429.html", refusal, status=429)
    return render_live(
        request, visit, "rooms/screen.html", address=visit.path, invitation=invitation
    )


@require_safe
@for_browser
def watch(request: HttpRequest, browser: Browser, key: UUID) -> HttpResponse:
    """Its templates are given nothing that holds the code."""
    try:
        audiences.require_place(key, browser)
    except Refusal as refusal:
        return render(request, "rooms/audience/full.html", {"why": sentence(refusal)}, status=429)
    saved = store.read(store.code_watched_with(key))
    if saved is None or not saved.room.has_watch_link:
        context = {"may_resume": saved is not None}
        return render(request, "rooms/off_air.html", context, status=404)
    viewer = Viewer.of(browser, saved.code, get_language(), is_screen=PLAY not in request.GET)
    # A crowd arrives together, and its board has been rendered already.
    live = audiences.get(key)
    snapshots = live.snapshots if live and live.snapshots.saved == saved else Snapshots(saved)
    record = audience.read_record(saved.code, saved.room, viewer.digest)
    return render_live(
        request,
        Visit(browser, viewer, saved),
        "rooms/audience/screen.html" if viewer.is_screen else "rooms/audience/page.html",
        address=request.path,
        invitation=None,
        snapshot=snapshots.for_audience(viewer, record),
        has_seat=saved.room.seat_of(viewer.digest) is not None,
    )


@require_safe
def watch_qr_code(request: HttpRequest, key: UUID) -> HttpResponse:
    return _qr_code_of(request, reverse("rooms:watch", args=[key]))


@require_safe
@in_room
def screen_qr_code(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not visit.room.has_watch_link:
        raise Http404
    return _qr_code_of(request, watch_path(visit.code))


def _qr_code_of(request: HttpRequest, path: str) -> HttpResponse:
    return render_qr_code(f"{full_link(request, path)}?{PLAY}")


@page_with_forms
@in_room
def edit_audience(request: HttpRequest, visit: Visit) -> HttpResponse:
    room, error = visit.room, ""
    if not visit.actor.is_host:
        return redirect(visit.path)
    asking = audience.asking_for_seat(visit.code, room)
    if request.method == "POST":
        if request.POST.get("command") == "offer_seat":
            error = _offer_seat(visit, asking)
        else:
            error = visit.act(request.POST.dict())
        if not error:
            return redirect("rooms:audience", visit.code)
    context = {
        "code": visit.code,
        "back": visit.path,
        "revision": visit.saved.revision,
        "is_streamed": room.is_streamed,
        "watch_link": room.has_watch_link and full_link(request, watch_path(visit.code)),
        "asking": len(asking),
        "offers": min(len(room.audience.offers), room.free_seats),
        "error": error,
    }
    return render(request, "rooms/audience/settings.html", context, status=422 if error else 200)


def _offer_seat(visit: Visit, asking: tuple[str, ...]) -> str:
    outcome = carry_out(visit.viewer, OfferSeat(asking=asking))
    if outcome.refusal:
        return sentence(outcome.refusal)
    assert outcome.saved
    # Somebody who lets an offer pass must ask again.
    audience.write_requests(visit.code, dict.fromkeys(outcome.saved.room.audience.offers, False))
    return ""
