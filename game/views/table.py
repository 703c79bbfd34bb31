"""Playing on one phone: POST, redirect, GET, with or without JavaScript."""

import re
import time
from dataclasses import replace
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.backends.utils import csrf_input
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from game.engine import constants
from game.engine.commands import Command, Configure, TakePhone
from game.engine.context import SHARED_PHONE
from game.engine.refusals import Reason, Refusal
from game.forms.options import PhoneOptionsForm
from game.screens import rendering
from game.screens.boards import board_of
from game.screens.cards import card_in_hand
from game.screens.panels import panel_of
from game.screens.sentences import sentence
from game.storage import shelves, store
from game.views.setup import render_setup
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from game.web.parsing import parse

PIN = re.compile(f"[0-9]{{{constants.PIN_DIGITS}}}")


@page_with_forms
@for_browser
def table(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    if request.method == "POST":
        return _act(request, browser, game_id)
    saved = store.read(browser.id, game_id)
    board, panel = board_of(saved.game), panel_of(saved.game, SHARED_PHONE)
    context = {
        "board": rendering.render_board(board),
        "panel": rendering.render_panel(panel, _hidden_fields(request, saved)),
        "revision": saved.revision,
        "now": time.time(),
        "ends_at": board.ends_at,
        "refusals": messages.get_messages(request),
    }
    return render(request, "play/table.html", context)


@require_POST
@for_browser
def show_card(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    """The card's face for a script, or a page of its own without one."""
    saved = store.read(browser.id, game_id)
    wants_page = request.headers.get("X-Requested-With") != "fetch"
    try:
        face = rendering.render_card(card_in_hand(saved.game, request.POST.get("step", "")))
    except Refusal as refusal:
        if wants_page:
            return redirect("play:table", game_id)
        return HttpResponse(sentence(refusal), "text/plain; charset=utf-8", status=409)
    if not wants_page:
        return HttpResponse(face)
    context = {
        "face": face,
        "panel": panel_of(saved.game, SHARED_PHONE),
        "hidden_fields": _hidden_fields(request, saved),
        "back": reverse("play:table", args=[game_id]),
    }
    return render(request, "play/card.html", context)


@page_with_forms
@for_browser
def edit_players(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    error = ""
    if request.method == "POST":
        error = _carry_out(request, browser, game_id)
        if not error:
            return redirect("play:players", game_id)
    saved = store.read(browser.id, game_id)
    context = {
        "board": board_of(saved.game),
        "hidden_fields": _hidden_fields(request, saved),
        "editable": {player.id for player in saved.game.members},
        "error": error,
        "back": reverse("play:table", args=[game_id]),
    }
    return render(request, "play/players.html", context, status=422 if error else 200)


@page_with_forms
@for_browser
def edit_options(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    game, back = store.read(browser.id, game_id).game, reverse("play:table", args=[game_id])
    posted = PhoneOptionsForm(request.POST if request.method == "POST" else None, game.options)
    form = posted.after_preset() or posted
    if form.is_valid():
        try:
            store.change(browser.id, game_id, Configure(options=form.chosen_options()))
            return redirect(back)
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
    shelf = shelves.read_if_possible(browser.id)
    return render_setup(request, form, shelf, players=len(game.playing), back=back)


def _act(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    if error := _carry_out(request, browser, game_id):
        messages.error(request, error)
    return redirect("play:table", game_id)


def _carry_out(request: HttpRequest, browser: Browser, game_id: UUID) -> str:
    """Carry out the posted command, or say why not. A double tap needs no explaining."""
    if not limits.COMMANDS.spend(browser.id):
        return str(limits.COMMANDS.message)
    try:
        store.change(browser.id, game_id, _seal_pin(parse(request.POST.dict()), browser))
    except Refusal as refusal:
        return "" if refusal.reason is Reason.STALE else sentence(refusal)
    return ""


def _seal_pin(command: Command, browser: Browser) -> Command:
    """Key the PIN with the browser's cookie, so that the database alone cannot give it up."""
    if not isinstance(command, TakePhone):
        return command
    if not PIN.fullmatch(command.pin):
        return replace(command, pin="")
    seal = salted_hmac("pin", command.pin, secret=browser.key, algorithm="sha256")
    return replace(command, pin=seal.hexdigest()[:16])


def _hidden_fields(request: HttpRequest, saved: store.Saved) -> str:
    # Both halves of a double tap come from one revision, and so carry one id.
    return format_html(
        '{}<input type="hidden" name="id" value="r{}">', csrf_input(request), saved.revision
    )
