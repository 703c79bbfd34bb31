"""The two ways to start a game on one phone: Quick Play, and the whole setup."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.engine import constants
from game.engine.refusals import Reason, Refusal
from game.forms.first_options import first_options, quick_options, with_linked_list
from game.forms.new_game import NewGameForm, QuickPlayForm
from game.forms.option_fields import PACK_IS_GONE
from game.screens.sentences import sentence
from game.storage import shelves, store
from game.storage.numbered_names import fill_names, without_numbered
from game.views.setup import open_list_editor, read_setup, render_setup
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms

USUAL_PLAYERS = 5


@page_with_forms
@for_browser
def quick_play(request: HttpRequest, browser: Browser) -> HttpResponse:
    shelf = shelves.read_if_possible(browser.id)
    data = request.POST if request.method == "POST" else None
    form = QuickPlayForm(data, initial={"players": _last_count(shelf)})
    if form.asks_for_few:
        form = QuickPlayForm(initial={"players": form["players"].value()})
    if form.is_valid():
        if not limits.NEW_GAMES.spend(browser.id, limits.address_of(request)):
            return limits.NEW_GAMES.refuse(request)
        names = fill_names(without_numbered(shelf.names), form.cleaned_data["players"])
        options = quick_options(request.POST, shelf.phone_options)
        try:
            return redirect("play:table", store.start(browser.id, names, options))
        except Refusal as refusal:
            is_gone = options.packs and refusal.reason is Reason.NO_WORDS
            form.add_error(None, PACK_IS_GONE if is_gone else sentence(refusal))
    context = {"form": form, "rules": constants}
    return render(request, "play/start.html", context, status=422 if form.errors else 200)


@page_with_forms
@for_browser
def set_up_game(request: HttpRequest, browser: Browser) -> HttpResponse:
    if editor := open_list_editor(request, browser):
        return editor
    shelf = shelves.read_if_possible(browser.id)
    options = first_options(request.GET, shelf.phone_options, shelf.phone_read_in)
    options = with_linked_list(options, request.GET, browser.id)
    names = {f"name_{n}": name for n, name in enumerate(without_numbered(shelf.names), start=1)}
    players = _asked_count(request) or _last_count(shelf)
    form = read_setup(request, browser, NewGameForm, options, 0, players=players, **names)
    if form.is_valid():
        if not limits.NEW_GAMES.spend(browser.id, limits.address_of(request)):
            return limits.NEW_GAMES.refuse(request)
        try:
            return redirect("play:table", _start(browser, form))
        except Refusal as refusal:
            form.add_refusal(refusal, sentence(refusal))
    return render_setup(request, form)


def _start(browser: Browser, form: NewGameForm) -> UUID:
    game_id = store.start(browser.id, form.names(), form.chosen_options())
    with shelves.changing(browser.id) as contents:
        contents.keep_phone_options(form.chosen_options())
    return game_id


def _asked_count(request: HttpRequest) -> int | None:
    """What the home page's stepper showed, if it is enough for a game."""
    form = QuickPlayForm(request.GET)
    return form.cleaned_data["players"] if form.is_valid() else None


def _last_count(shelf: shelves.Contents) -> int:
    return max(len(shelf.names), constants.MIN_PLAYERS) if shelf.names else USUAL_PLAYERS
