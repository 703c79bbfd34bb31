"""Play alone: a new room with one person and four computers, dealt at once."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language

from game.engine.commands import SeatComputers, StartRound
from game.engine.constants import FILLED_TABLE
from game.engine.refusals import Refusal
from game.forms.first_options import first_options
from game.storage.numbered_names import numbered_name
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from rooms.live.limits import NEW_ROOMS
from rooms.screens.sentences import sentence
from rooms.storage import presence, store
from rooms.storage.viewers import Viewer


@page_with_forms
@for_browser
def play_alone(request: HttpRequest, browser: Browser) -> HttpResponse:
    error = ""
    if request.method == "POST":
        if not NEW_ROOMS.spend(browser.id, limits.address_of(request)):
            return NEW_ROOMS.refuse(request)
        options = first_options(request.POST)
        commands = SeatComputers(count=FILLED_TABLE - 1), StartRound(step=0)
        try:
            code = store.create(browser, numbered_name(1), options, *commands)
        except Refusal as refusal:
            error = sentence(refusal)
        else:
            presence.note_visit(Viewer.of(browser, code, get_language()))
            return redirect("rooms:room", code)
    return render(request, "rooms/alone.html", {"error": error}, status=422 if error else 200)
