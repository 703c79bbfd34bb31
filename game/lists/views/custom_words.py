"""A browser's custom words, an entry at a time: paste some, check them, then fix or remove."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.lists.forms import FixForm, PasteForm
from game.lists.previews import Preview
from game.lists.views.access import render_unavailable
from game.storage import lists, shelves
from game.web import limits, trips
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from wordpacks.models import WordList
from wordpacks.quality.entries import Entry


@page_with_forms
@for_browser
def custom_words(request: HttpRequest, browser: Browser) -> HttpResponse:
    """Each button has a name of its own, which says what was asked."""
    # A shelf that cannot be read may still hold custom words, so this page says so instead.
    shelves.read(browser.id)
    word_list, asked = lists.custom_words(browser.id), request.POST
    if word_list and word_list.is_taken_down:
        return render_unavailable(request, word_list, can_delete=True)
    if request.method != "POST":
        return _render(request, browser)
    if not limits.WORD_LISTS.spend(browser.id, limits.address_of(request)):
        return _render(request, browser, status=429, error=limits.WORD_LISTS.message)
    if "cancel" in asked:
        return _finish(request, browser)
    if "fix" in asked or "save" in asked:
        return _fix(request, browser, word_list)
    if "remove" in asked or "clear" in asked:
        return _remove(request, browser, word_list)
    if "done" in asked and not asked.get("text", "").strip():
        return redirect(_way_back(request))
    return _paste(request, browser, lists.entries_of(word_list))


def _paste(request: HttpRequest, browser: Browser, saved: list[Entry]) -> HttpResponse:
    form = PasteForm(request.POST)
    if form.is_valid() and "drop" in request.POST:
        form = form.without_errors(form.preview(saved))
    if not form.is_valid():
        return _render(request, browser, paste=form, status=422)
    preview = form.preview(saved)
    if _is_settled(request, preview):
        with lists.changing_custom_words(browser.id) as contents:
            # Again, under the lock: another tab may have added words since they were read.
            preview = form.preview(contents.entries)
            if preview.can_be_saved:
                contents.entries += preview.entries
                return _after_adding(request, len(preview.entries))
    if not preview.entries and not preview.errors and request.POST.get("done") == preview.digest:
        return redirect(_way_back(request, chosen=trips.CUSTOM_WORDS))
    status = 422 if preview.errors or preview.overflow else 200
    return _render(request, browser, paste=form, preview=preview, status=status)


def _is_settled(request: HttpRequest, preview: Preview) -> bool:
    """Add takes only the list that was shown. Done also takes one that raises no doubt."""
    was_shown = preview.digest in {request.POST.get("add"), request.POST.get("done")}
    return preview.can_be_saved and (was_shown or ("done" in request.POST and not preview.notes))


def _after_adding(request: HttpRequest, count: int) -> HttpResponse:
    if "done" in request.POST:
        return redirect(_way_back(request, chosen=trips.CUSTOM_WORDS))
    added = ngettext("Added %(count)d entry.", "Added %(count)d entries.", count)
    messages.info(request, added % {"count": count})
    back = _way_back(request, chosen=trips.CUSTOM_WORDS)
    return redirect(reverse("play:words", query={"next": back}))


def _fix(request: HttpRequest, browser: Browser, word_list: WordList | None) -> HttpResponse:
    gone = _("That entry has already been changed or removed.")
    if "save" not in request.POST or not word_list:
        saved = lists.entries_of(word_list)
        if entry := _find(saved, request.POST.get("fix", "")):
            return _render(request, browser, fix=FixForm(None, entry, saved))
        return _finish(request, browser, gone)
    with lists.changing_custom_words(browser.id) as contents:
        entry = _find(contents.entries, request.POST["save"])
        if not entry:
            return _finish(request, browser, gone)
        form = FixForm(request.POST, entry, contents.entries)
        if not form.is_valid():
            return _render(request, browser, fix=form, status=422)
        contents.entries = form.fixed_entries()
    return _finish(request, browser, _("Your change is saved."))


def _remove(request: HttpRequest, browser: Browser, word_list: WordList | None) -> HttpResponse:
    if word_list:
        with lists.changing_custom_words(browser.id) as contents:
            key = request.POST.get("remove")
            contents.entries = [e for e in contents.entries if key is not None and e.key != key]
    return _finish(request, browser, _("Removed."))


def _find(saved: list[Entry], key: str) -> Entry | None:
    return next((entry for entry in saved if entry.key == key), None)


def _finish(request: HttpRequest, browser: Browser, message: str = "") -> HttpResponse:
    if message:
        messages.info(request, message)
    # A redirect would empty the box.
    if request.POST.get("text"):
        return _render(request, browser)
    return redirect(trips.onward(request, "play:words"))


def _way_back(request: HttpRequest, chosen: str = "") -> str:
    return trips.way_back(request, chosen=chosen, otherwise=reverse("play:setup"))


def _render(
    request: HttpRequest, browser: Browser, status: int = 200, **context: object
) -> HttpResponse:
    context = {
        "paste": PasteForm(initial={"text": request.POST.get("text", "")}),
        "preview": None,
        "fix": None,
        "error": "",
        "saved": lists.entries_of(lists.custom_words(browser.id)),
        "limit": lists.MAX_ENTRIES,
        "notices": messages.get_messages(request),
        "here": trips.onward(request, "play:words"),
        "back": _way_back(request),
    } | context
    return render(request, "lists/custom_words.html", context, status=status)
