"""The live pages of a room, its cards, and polling for networks that block sockets."""

import time

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from game.engine.refusals import Refusal
from game.screens.boards import rules_of
from game.screens.cards import card_of
from game.screens.rendering import render_card
from game.web.decorators import page_with_forms
from rooms.live.commands import bring_up_to_date, carry_out, reply_frame
from rooms.live.hub import hub
from rooms.screens.sentences import sentence
from rooms.screens.snapshots import Snapshots
from rooms.storage import presence, store
from rooms.storage.viewers import Viewer
from rooms.views.recent import remember_room
from rooms.views.visits import Visit, in_room, invitation_to


def render_room(request: HttpRequest, visit: Visit) -> HttpResponse:
    context = {"address": visit.path, "invitation": invitation_to(request, visit)}
    response = render_live(request, visit, "rooms/room.html", **context)
    remember_room(request, response, visit.code)
    return response


@require_POST
@in_room
def show_card(request: HttpRequest, visit: Visit) -> HttpResponse:
    try:
        card = card_of(visit.game, visit.actor.player, request.POST.get("step", ""))
    except Refusal as refusal:
        return HttpResponse(sentence(refusal), "text/plain; charset=utf-8", status=409)
    return HttpResponse(render_card(card))


@page_with_forms
@in_room
def poll(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Answer with the frames that a socket would have been sent. A POST carries one command.

    `rooms.live.polls` answers a phone's later GETs, once this has let it in.
    """
    language = request.GET.get("language", visit.viewer.language)
    viewer = Viewer.of(visit.browser, visit.code, language, is_screen="screen" in request.GET)
    if not store.lets_in(visit.saved, viewer):
        return HttpResponse(status=403)
    lease = presence.note_visit(viewer)
    saved = bring_up_to_date(visit.saved)

    frames = []
    if request.method == "POST":
        fields = request.POST.dict()
        outcome = carry_out(viewer, fields)
        saved = outcome.saved or saved
        frames.append(reply_frame(viewer, fields, outcome.refusal))
    if saved is None:
        return HttpResponse(status=410)
    hub.expect_polls(viewer, saved, lease)
    if viewer.may_see(saved.room) and request.GET.get("revision") != str(saved.revision):
        frames.insert(0, Snapshots(saved).for_viewer(viewer).frame())
    return HttpResponse(f"[{','.join(frames)}]", content_type="application/json")


def render_live(
    request: HttpRequest, visit: Visit, template: str, **context: object
) -> HttpResponse:
    """The `context` holds `invitation`, and the `address` that the socket and polls go to."""
    if "snapshot" not in context:
        context["snapshot"] = Snapshots(visit.saved).for_viewer(visit.viewer)
    context |= {
        "is_streamed": visit.room.is_streamed,
        "is_screen": visit.viewer.is_screen,
        "revision": visit.saved.revision,
        "now": time.time(),
        "game_rules": rules_of(visit.game),
    }
    return render(request, template, context)
