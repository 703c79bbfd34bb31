"""Rooms in which computers take the other seats, for one player or for two."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language

from game.engine.commands import BeginRun, Command, SeatComputers, StartRound
from game.engine.constants import FILLED_TABLE
from game.engine.options import Options, Preset
from game.engine.refusals import Refusal
from game.forms.first_options import quick_options
from game.forms.new_game import NewGameForm
from game.forms.options import default_options
from game.storage import shelves
from game.storage.numbered_names import numbered_name
from game.views.setup import render_setup
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from rooms.engine.commands import SetFamilyFilter
from rooms.live.limits import NEW_ROOMS
from rooms.screens.sentences import sentence
from rooms.storage import presence, store
from rooms.storage.viewers import Viewer


@page_with_forms
@for_browser
def play_alone(request: HttpRequest, browser: Browser) -> HttpResponse:
    error = ""
    if request.method == "POST":
        shelf = shelves.read_if_possible(browser.id)
        options = quick_options(request.POST, shelf.room_options or shelf.phone_options)
        try:
            return _open_room(request, browser, options)
        except Refusal as refusal:
            error = sentence(refusal)
    return render(request, "rooms/alone.html", {"error": error}, status=422 if error else 200)


@page_with_forms
@for_browser
def play_as_set_up(request: HttpRequest, browser: Browser) -> HttpResponse:
    """One or two players send one phone's setup here. If it will not do, it is shown again."""
    if request.method != "POST":
        return redirect("play:setup")
    form = NewGameForm(request.POST, default_options(), 0, browser.id)
    # Too few players is an error only for a game on one phone.
    if form.asks_for_few and form.errors.keys() == {"players"}:
        people, name = int(form["players"].value()), form.cleaned_data["name_1"]
        try:
            return _open_room(request, browser, form.chosen_options(), people, name)
        except Refusal as refusal:
            form.add_refusal(refusal, sentence(refusal))
    return render_setup(request, form, action=reverse("play:setup"))


def _open_room(
    request: HttpRequest, browser: Browser, options: Options, people: int = 1, name: str = ""
) -> HttpResponse:
    """One player is dealt to at once, and the first of two waits in the lobby. May be refused."""
    if not NEW_ROOMS.spend(browser.id, limits.address_of(request)):
        return NEW_ROOMS.refuse(request)
    commands: list[Command] = [
        SetFamilyFilter(on=options.preset is Preset.KIDS),
        SeatComputers(count=FILLED_TABLE - people),
    ]
    if people == 1:
        if options.match_length is None:
            commands.append(BeginRun(best=shelves.read_if_possible(browser.id).best_run))
        commands.append(StartRound(step=0))
    code = store.create(browser, name or numbered_name(1), options, *commands)
    presence.note_visit(Viewer.of(browser, code, get_language()))
    return redirect("rooms:room", code)
