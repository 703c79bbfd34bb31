"""The bundle and its pages. They hold no game: scripts fill them from the phone's own storage."""

from collections import Counter
from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.engine import constants
from game.engine.refusals import Refusal
from game.forms.new_game import NewGameForm
from game.forms.options import OptionsForm, PhoneOptionsForm, default_options
from game.offline import bundle, copies, moving, words
from game.offline.copies import MAX_DEALT_AT_ONCE, PAIR_KEY
from game.offline.definitions import needing_signal
from game.screens.handover import handover_of
from game.screens.sentences import sentence
from game.views.starting import USUAL_PLAYERS
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser

View = Callable[..., HttpResponse]


def limited(view: View) -> View:
    @for_browser
    @wraps(view)
    def wrapper(request: HttpRequest, browser: Browser, **kwargs: object) -> HttpResponse:
        if not limits.BUNDLES.spend(browser.id, limits.address_of(request)):
            return limits.BUNDLES.refuse(request)
        return view(request, browser, **kwargs)

    return wrapper


@require_safe
@limited
def index(request: HttpRequest, browser: Browser) -> HttpResponse:
    return JsonResponse(bundle.index(browser.id, request.LANGUAGE_CODE))


@require_safe
@cache_control(no_cache=True)
def definitions(request: HttpRequest) -> HttpResponse:
    return HttpResponse(bundle.definitions_json(request.LANGUAGE_CODE), "application/json")


@require_safe
@limited
def library(request: HttpRequest, browser: Browser) -> HttpResponse:
    return HttpResponse(words.library(request.LANGUAGE_CODE).json, "application/json")


@require_safe
@limited
def own_lists(request: HttpRequest, browser: Browser) -> HttpResponse:
    return HttpResponse(words.own_lists(browser.id).json, "application/json")


@require_POST
@limited
def note_dealt(request: HttpRequest, browser: Browser) -> HttpResponse:
    keys = tuple(request.POST.getlist("key"))
    if len(keys) > MAX_DEALT_AT_ONCE or not all(map(PAIR_KEY.fullmatch, keys)):
        message = f"Send up to {MAX_DEALT_AT_ONCE} pairs' keys, each in a field named key."
        return HttpResponse(message, "text/plain", status=400)
    moving.keep_dealt(browser.id, keys)
    return HttpResponse(status=204)


@require_http_methods(["GET", "POST"])
@limited
def move(request: HttpRequest, browser: Browser) -> HttpResponse:
    """Take a phone's copy of a game. A GET gives the CSRF token, which a kept page lacks."""
    if request.method == "GET":
        return JsonResponse({"token": get_token(request)})
    try:
        copy = copies.read(request.POST.get("copy", ""))
        game_id, is_stored = moving.place_of(browser.id, copy.game_id)
        if not (is_stored or limits.NEW_GAMES.spend(browser.id, limits.address_of(request))):
            return limits.NEW_GAMES.refuse(request)
        answer = moving.receive(browser.id, game_id, copy)
    except copies.BadCopy as fault:
        return HttpResponse(str(fault), "text/plain; charset=utf-8", status=400)
    except Refusal as refusal:
        return HttpResponse(sentence(refusal), "text/plain; charset=utf-8", status=409)
    return JsonResponse({"handover": handover_of(game_id, answer.game), "base": answer.base})


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest, template: str) -> HttpResponse:
    return _render(request, template, usual_players=USUAL_PLAYERS)


@require_safe
@limited
def set_up(request: HttpRequest, browser: Browser, *, is_new: bool) -> HttpResponse:
    """The usual setup page, offering only the words that the phone keeps."""
    language = request.LANGUAGE_CODE
    own = words.own_lists(browser.id)
    kept = words.library(language)
    form = (NewGameForm if is_new else PhoneOptionsForm)(None, default_options(), 0, browser.id)
    _offer_only(form, language, Counter(row.source for row in kept.rows))
    return _render(
        request,
        "offline/setup.html",
        form=form,
        back="" if is_new else "../",
        need_signal=[label for _option, _value, label in needing_signal()],
        library=kept,
        own_lists=own,
    )


def _offer_only(form: OptionsForm, language: str, pair_counts: Counter[str]) -> None:
    form.fields["language"].choices = [one for one in settings.LANGUAGES if one[0] == language]  # type: ignore[attr-defined]
    form.pack_choices["question_packs"].packs = []
    offered = form.pack_choices["packs"]
    offered.packs = [p for p in offered.packs if p.language == language and pair_counts[p.slug]]
    for pack in offered.packs:
        pack.pair_count = pair_counts[pack.slug]


def _render(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    return render(request, template, {"rules": constants, "is_offline": True, **context})
