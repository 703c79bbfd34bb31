"""What anybody with a list's share link can do: play it, print it, copy it or report it."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from feedback import notes
from game.engine.options import Options
from game.forms.notes import ReportForm
from game.lists.views.access import for_share_link, too_many_lists
from game.storage import lists
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import page_with_forms
from wordpacks.models import WordList
from wordpacks.pages.forms import CutoutsForm


@require_safe
@for_share_link
def shared(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    return _render(request, browser, word_list)


@require_POST
@for_share_link
def play(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    """From here on the list goes by its id, so that no game or room ever holds its key."""
    if not limits.WORD_LISTS.spend(browser.id, limits.address_of(request)):
        return limits.WORD_LISTS.refuse(request)
    lists.grant_playing(browser.id, word_list)
    page = "rooms:create" if "room" in request.POST else "play:setup"
    return redirect(reverse(page, query={"list": str(word_list.pk)}))


@require_POST
@for_share_link
def copy(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    if not limits.NEW_LISTS.spend(browser.id, limits.address_of(request)):
        return limits.NEW_LISTS.refuse(request)
    name = _("Copy of %(name)s") % {"name": word_list.title}
    try:
        own = lists.create(
            browser.id,
            name[: WordList.MAX_NAME_LENGTH].strip(),
            lists.entries_of(word_list),
            word_list.holds_meanings,
        )
    except lists.TooManyLists:
        return _render(request, browser, word_list, too_many_lists())
    messages.info(request, _("This copy is yours to change."))
    return redirect("lists:list", own.pk)


@require_safe
@for_share_link
def print_cards(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    query = request.GET.copy()
    if not word_list.pair_count:
        query.setdefault("mode", Options().dealing("words", has_pairs=False).mode)
    form = CutoutsForm(query)
    rounds = form.deal(lists.entries_of(word_list))
    context = {"word_list": word_list, "form": form, "rounds": rounds}
    return render(request, "lists/print.html", context)


@require_POST
@for_share_link
def let_go(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    lists.let_go(browser.id, word_list)
    return redirect("lists:index")


@page_with_forms
@for_share_link
def report(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    form = ReportForm(word_list, request.POST if request.method == "POST" else None)
    status = form.send(browser, limits.address_of(request)) if form.is_bound else 200
    if status is None:
        messages.info(request, _("Thank you. Your report has been sent."))
        return redirect(word_list)
    context = {"word_list": word_list, "form": form}
    return render(request, "notes/report.html", context, status=status)


@require_POST
@for_share_link
def take_down(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    notes.take_down(word_list, request.user.pk)
    return redirect(word_list)


def _render(
    request: HttpRequest, browser: Browser, word_list: WordList, error: str = ""
) -> HttpResponse:
    context = {
        "word_list": word_list,
        "entries": lists.entries_of(word_list),
        "grant": word_list.grants.filter(browser=browser.id).first(),
        "can_take_down": request.user.is_superuser,
        "notices": list(messages.get_messages(request)),
        "error": error,
    }
    return render(request, "lists/shared.html", context, status=422 if error else 200)
