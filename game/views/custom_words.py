"""A browser's custom words: paste a list, see how it was understood, then fix or remove."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.words import Pair
from game.forms.custom_words import FixForm, PasteForm
from game.storage import shelves
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from game.web.next_page import next_page

MAX_NEXT_LENGTH = 500


@page_with_forms
@for_browser
def custom_words(request: HttpRequest, browser: Browser) -> HttpResponse:
    """Each button has a name of its own, which says what was asked."""
    saved = shelves.read(browser.id).custom_words
    if request.method != "POST":
        return _render(request, saved)
    if not limits.WORD_LISTS.spend(browser.id, limits.address_of(request)):
        return limits.WORD_LISTS.refuse(request)
    if "cancel" in request.POST:
        return redirect(_own_address(request))
    if "fix" in request.POST or "save" in request.POST:
        return _fix(request, browser, saved)
    if "remove" in request.POST or "clear" in request.POST:
        return _remove(request, browser)
    return _paste(request, browser, saved)


def _paste(request: HttpRequest, browser: Browser, saved: tuple[Pair, ...]) -> HttpResponse:
    form = PasteForm(request.POST)
    if form.is_valid() and "drop" in request.POST:
        form = form.without_errors(form.preview(saved))
    if not form.is_valid():
        return _render(request, saved, paste=form, status=422)
    preview = form.preview(saved)
    # A list edited since its preview is shown again, so that nothing is added unseen.
    if preview.can_be_added and request.POST.get("add") == preview.digest:
        with shelves.changing(browser.id) as contents:
            # Another tab may have added words since they were read.
            if contents.custom_words != saved:
                saved, preview = contents.custom_words, form.preview(contents.custom_words)
            if preview.can_be_added:
                contents.add_words(preview.pairs)
                count = len(preview.pairs)
                added = ngettext("Added %(count)d entry.", "Added %(count)d entries.", count)
                return _finish(request, added % {"count": count})
    status = 422 if preview.errors or preview.overflow else 200
    return _render(request, saved, paste=form, preview=preview, status=status)


def _fix(request: HttpRequest, browser: Browser, saved: tuple[Pair, ...]) -> HttpResponse:
    if "save" not in request.POST:
        pair = _find(saved, request.POST["fix"])
        return _render(request, saved, fix=FixForm(None, pair, saved)) if pair else _gone(request)
    with shelves.changing(browser.id) as contents:
        saved = contents.custom_words
        pair = _find(saved, request.POST["save"])
        if not pair:
            return _gone(request)
        form = FixForm(request.POST, pair, saved)
        if not form.is_valid():
            return _render(request, saved, fix=form, status=422)
        contents.custom_words = form.fixed_words()
    return _finish(request, _("Your change is saved."))


def _remove(request: HttpRequest, browser: Browser) -> HttpResponse:
    with shelves.changing(browser.id) as contents:
        key = request.POST.get("remove")
        kept = () if key is None else (pair for pair in contents.custom_words if pair.key != key)
        contents.custom_words = tuple(kept)
    return _finish(request, _("Removed."))


def _find(saved: tuple[Pair, ...], key: str) -> Pair | None:
    return next((pair for pair in saved if pair.key == key), None)


def _gone(request: HttpRequest) -> HttpResponse:
    return _finish(request, _("That entry has already been changed or removed."))


def _finish(request: HttpRequest, message: str) -> HttpResponse:
    messages.info(request, message)
    return redirect(_own_address(request))


def _next(request: HttpRequest) -> str:
    address = next_page(request)
    return address if len(address) <= MAX_NEXT_LENGTH else ""


def _own_address(request: HttpRequest) -> str:
    address = _next(request)
    return reverse("play:words") + (f"?{urlencode({'next': address})}" if address else "")


def _render(
    request: HttpRequest, saved: tuple[Pair, ...], status: int = 200, **context: object
) -> HttpResponse:
    context = {
        "paste": PasteForm(),
        "preview": None,
        "fix": None,
        "saved": saved,
        "limit": shelves.MAX_CUSTOM_WORDS,
        "notices": messages.get_messages(request),
        "here": _own_address(request),
        "next": _next(request) or reverse("play:setup"),
    } | context
    return render(request, "play/custom_words.html", context, status=status)
