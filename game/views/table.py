"""Playing on one phone. A tap is a POST, a redirect and a GET, or for a script just the POST."""

import re
import secrets
import time
from collections.abc import Mapping
from dataclasses import replace
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.backends.utils import csrf_input
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.html import format_html
from django.views.decorators.http import require_http_methods

from game.engine import constants
from game.engine.commands import Command, Configure, TakePhone
from game.engine.context import SHARED_PHONE
from game.engine.refusals import Reason, Refusal
from game.forms.options import PhoneOptionsForm
from game.forms.players import PlayersForm
from game.screens import rendering
from game.screens.boards import board_of, rules_of
from game.screens.cards import card_in_hand
from game.screens.handover import handover_of
from game.screens.panels import panel_of
from game.screens.sentences import sentence
from game.storage import store
from game.views.players import render_players
from game.views.setup import open_list_editor, read_setup, render_setup
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from game.web.parsing import parse

PIN = re.compile(f"[0-9]{{{constants.PIN_DIGITS}}}")


@page_with_forms
@for_browser
def table(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    error, refusal, is_tap = "", None, request.method == "POST"
    wants_page = request.headers.get("Accept") != "application/json"
    if is_tap:
        error, refusal = _carry_out(browser, game_id, request.POST.dict())
    if is_tap and wants_page:
        if error:
            messages.error(request, error)
        return redirect("play:table", game_id)

    saved = store.read(browser.id, game_id)
    board, panel = board_of(saved.game), panel_of(saved.game, SHARED_PHONE)
    snapshot = {
        "board": rendering.render_board(board),
        "panel": rendering.render_panel(panel, _hidden_fields(request)),
        "handover": handover_of(game_id, saved.game),
        "revision": saved.revision,
        "now": time.time(),
    }
    if not wants_page:
        return JsonResponse({**snapshot, "error": error, "reason": refusal and refusal.reason})
    context = {
        **snapshot,
        "ends_at": board.ends_at,
        "game_rules": rules_of(saved.game),
        "refusals": messages.get_messages(request),
    }
    return render(request, "play/table.html", context)


@require_http_methods(["GET", "POST"])
@for_browser
def show_card(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    """The card's face for a script, or a page of its own without one."""
    if request.method == "GET":
        return _put_card_away(request, browser, game_id)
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
        "now": time.time(),
        "game_rules": rules_of(saved.game),
        "panel": panel_of(saved.game, SHARED_PHONE),
    }
    return render(request, "play/card.html", context)


def _put_card_away(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    """Leave the card's page, and pass the phone unless its holder has an answer to type.

    Over plain HTTP, WebKit shows even a `no-store` page again on Back. Only a GET of the page's
    own address takes it out of the history, so this one tap is not a POST. Its step makes it safe
    to repeat.
    """
    panel = panel_of(store.read(browser.id, game_id).game, SHARED_PHONE)
    may_pass = panel.has_card and panel.phone and not panel.phone.gives_clue
    if may_pass and request.GET.get("step") == str(panel.step):
        error, _refusal = _carry_out(
            browser, game_id, {"command": "pass_phone", "step": panel.step}
        )
        if error:
            messages.error(request, error)
    return redirect("play:table", game_id)


@page_with_forms
@for_browser
def edit_players(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    form, error = PlayersForm(request.POST), ""
    if request.method == "POST":
        error, form.refusal = _carry_out(browser, game_id, *form.asked())
        if not error:
            return redirect("play:table" if form.is_finished else "play:players", game_id)
    saved = store.read(browser.id, game_id)
    return render_players(
        request,
        "play/players.html",
        saved.game,
        form,
        editable={player.id for player in saved.game.members},
        error=error,
        hidden_fields=_hidden_fields(request),
        revision=saved.revision,
        back=reverse("play:table", args=[game_id]),
    )


@page_with_forms
@for_browser
def edit_options(request: HttpRequest, browser: Browser, game_id: UUID) -> HttpResponse:
    game, back = store.read(browser.id, game_id).game, reverse("play:table", args=[game_id])
    if editor := open_list_editor(request, browser):
        return editor
    form = read_setup(request, browser, PhoneOptionsForm, game.options, len(game.playing))
    if form.is_valid():
        try:
            store.change(browser.id, game_id, Configure(options=form.chosen_options()))
            return redirect(back)
        except Refusal as refusal:
            form.add_refusal(refusal, sentence(refusal))
    return render_setup(request, form, back=back)


def _carry_out(
    browser: Browser, game_id: UUID, *asked: Command | Mapping[str, object]
) -> tuple[str, Refusal | None]:
    """Carry out what was posted, or say why not. A double tap needs no explaining."""
    if not limits.COMMANDS.spend(browser.id):
        return str(limits.COMMANDS.message), None
    try:
        commands = [one if isinstance(one, Command) else _parse(one, browser) for one in asked]
        store.change(browser.id, game_id, *commands)
    except Refusal as refusal:
        return "" if refusal.reason is Reason.STALE else sentence(refusal), refusal
    return "", None


def _parse(fields: Mapping[str, object], browser: Browser) -> Command:
    """A PIN is keyed with the browser's cookie, so that the database alone cannot give it up."""
    command = parse(fields)
    if not isinstance(command, TakePhone):
        return command
    if fields.get("pin_again", command.pin) != command.pin:
        raise Refusal(Reason.PINS_DIFFER)
    if not PIN.fullmatch(command.pin):
        return replace(command, pin="")
    seal = salted_hmac("pin", command.pin, secret=browser.key, algorithm="sha256")
    return replace(command, pin=seal.hexdigest()[:16])


def _hidden_fields(request: HttpRequest) -> str:
    # Both halves of a double tap come from one page, and so carry one id. Two tabs do not.
    return format_html(
        '{}<input type="hidden" name="id" value="{}">', csrf_input(request), secrets.token_hex(6)
    )
