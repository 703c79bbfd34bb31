"""The home page, and the two ways to start a game on one phone."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from game.engine import constants
from game.engine.refusals import Refusal
from game.forms.new_game import NewGameForm, QuickPlayForm, numbered_name
from game.forms.options import default_options
from game.screens.sentences import sentence
from game.storage import shelves, store
from game.views.setup import render_setup
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from wordpacks.language.text import fold_name

USUAL_PLAYERS = 5
# Set by rooms, so that this page can lead back to the last one.
LAST_ROOM_COOKIE = "last_room"


@dataclass(frozen=True, slots=True)
class GameToResume:
    id: UUID
    round_number: int
    player_count: int


@require_safe
@for_browser
def home(request: HttpRequest, browser: Browser) -> HttpResponse:
    return _render_home(request, browser)


@require_POST
@for_browser
def quick_play(request: HttpRequest, browser: Browser) -> HttpResponse:
    form = QuickPlayForm(request.POST)
    if not form.is_valid():
        return _render_home(request, browser, str(next(iter(form.errors.values()))[0]))
    if not limits.NEW_GAMES.spend(browser.id, limits.address_of(request)):
        return limits.NEW_GAMES.refuse(request)
    names = _fill_names(shelves.read_if_possible(browser.id).names, form.cleaned_data["players"])
    options = default_options(form.cleaned_data["pack"])
    try:
        return redirect("play:table", store.start(browser.id, names, options))
    except Refusal as refusal:
        return _render_home(request, browser, sentence(refusal))


@page_with_forms
@for_browser
def set_up_game(request: HttpRequest, browser: Browser) -> HttpResponse:
    shelf = shelves.read_if_possible(browser.id)
    options = shelf.phone_options or default_options()
    if pack := request.GET.get("pack"):
        linked = default_options(pack)
        options = replace(
            options,
            language=linked.language,
            packs=linked.packs,
            custom_words=False,
            difficulties=(),
        )
    names = {f"name_{number}": name for number, name in enumerate(shelf.names, start=1)}
    data = request.POST if request.method == "POST" else None
    form = NewGameForm(data, options, players=_last_count(shelf), **names)

    if preset_form := form.after_preset():
        return render_setup(request, preset_form, shelf)
    if form.is_valid():
        if not limits.NEW_GAMES.spend(browser.id, limits.address_of(request)):
            return limits.NEW_GAMES.refuse(request)
        try:
            return redirect("play:table", _start(browser, form))
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
    return render_setup(request, form, shelf)


def _start(browser: Browser, form: NewGameForm) -> UUID:
    names = _fill_names(form.typed_names(), form.cleaned_data["players"])
    game_id = store.start(browser.id, names, form.chosen_options())
    with shelves.changing(browser.id) as contents:
        contents.phone_options = form.chosen_options()
    return game_id


def _render_home(request: HttpRequest, browser: Browser, error: str = "") -> HttpResponse:
    resume, players = None, USUAL_PLAYERS
    if saved := store.latest(browser.id):
        game = saved.game
        resume = GameToResume(saved.id, game.banked_wins.rounds + 1, len(game.playing))
        players = max(resume.player_count, constants.MIN_PLAYERS)
    room_code = request.COOKIES.get(LAST_ROOM_COOKIE, "")
    context = {
        "players": players,
        "min_players": constants.MIN_PLAYERS,
        "max_players": constants.MAX_PLAYERS_ON_ONE_PHONE,
        "game": resume,
        "room_code": room_code if room_code.isascii() and room_code.isalpha() else "",
        "error": error,
    }
    return render(request, "home.html", context, status=422 if error else 200)


def _last_count(shelf: shelves.Contents) -> int:
    return max(len(shelf.names), constants.MIN_PLAYERS) if shelf.names else USUAL_PLAYERS


def _fill_names(given: Sequence[str], count: int) -> list[str]:
    """`count` names: those given, and in the gaps "Player 4" or the next number that is free."""
    names = [*given[:count], *[""] * (count - len(given))]
    for place, name in enumerate(names):
        if not name:
            taken = set(map(fold_name, names))
            numbered = map(numbered_name, itertools.count(place + 1))
            names[place] = next(free for free in numbered if fold_name(free) not in taken)
    return names
