"""Reporting a list from the room that deals it.

The page never says which list the live word came from, and holds none of a list's words or links.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.web import limits
from game.web.decorators import page_with_forms
from rooms.forms import RoomReportForm
from rooms.views.visits import Visit, in_room

SENT = "sent"


@page_with_forms
@in_room
def report(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.actor.player is None:
        return redirect(visit.path)
    sent = request.POST if request.method == "POST" else None
    form = RoomReportForm(visit.room, visit.actor.player, sent)
    status = form.send(visit.browser, limits.address_of(request)) if form.is_bound else 200
    if status is None:
        return redirect(f"{request.path}?{SENT}")
    context = {"form": form, "was_sent": SENT in request.GET, "back": visit.path}
    return render(request, "rooms/report.html", context, status=status)
