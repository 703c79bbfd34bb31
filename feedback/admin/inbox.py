"""The one page on which editors read players' notes and decide about them."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from feedback.admin import items
from feedback.admin.decisions import BUTTONS, NotSaved
from feedback.admin.forms import ItemForm
from feedback.admin.items import Item
from feedback.models import Decision, Kind, Note
from wordpacks.admin.base import is_id, require, retry_after_race
from wordpacks.admin.history import recording
from wordpacks.models import Pair

PAGE_SIZE = 20
DONE = "done"


def inbox(request: HttpRequest) -> HttpResponse:
    require(request, "change_pair")
    if request.method != "POST":
        return _show(request)
    if not is_id(request.POST.get("note", "")):
        raise BadRequest("The note's id is malformed.")
    return _answer(request, int(request.POST["note"]))


def _show(request: HttpRequest) -> HttpResponse:
    tab = request.GET.get("show", "")
    if tab == DONE:
        notes = Note.objects.exclude(decision="")
        rows = items.decided(notes)
    else:
        tab = tab if tab in Kind.values else ""
        notes = Note.objects.waiting().filter(kind__in=[tab] if tab else Kind.values)
        rows = items.waiting(notes)
    page = Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = [(item, _form_for(item)) for item in items.load(notes, page)]
    return _render(request, tab=tab, page=page, items=shown)


def _form_for(item: Item) -> ItemForm | None:
    return None if item.latest.decision or item.latest.kind == Kind.REPORT else ItemForm(item)


@retry_after_race
@transaction.atomic
def _answer(request: HttpRequest, newest_shown: int) -> HttpResponse:
    """A decision covers only the notes that the editor saw. Any that came since go on waiting."""
    subject = request.POST.get("subject", "").replace("\0", "")
    notes = Note.objects.filter(subject=subject, pk__lte=newest_shown).order_by("-pk")
    latest = next(iter(notes.select_for_update()), None)
    if latest and latest.pair_id:
        Pair.objects.filter(pk=latest.pair_id).select_for_update().first()

    if latest and "reopen" in request.POST:
        notes.filter(decided_at=latest.decided_at).reopen()
        messages.success(request, f"“{latest}” is back in the inbox.")
    elif waiting := list(notes.waiting()):
        item, decision = Item(waiting), request.POST.get("decision", "")
        if (item.latest.kind, decision) not in BUTTONS:
            raise BadRequest("That cannot be done to this item.")
        try:
            BUTTONS[item.latest.kind, decision](request, item)
        except NotSaved as refused:
            # Afresh, because a form writes what was typed on its instance.
            return _render(request, items=[(Item(waiting), refused.form)], is_refusal=True)
        # With the date of the change that it made, so that undoing the one undoes the other.
        date = recording.action(request).date
        notes.filter(decision="").decide(Decision(decision), request.user.pk, date)
    elif latest and latest.decision:
        done = latest.get_decision_display().lower()
        messages.info(request, f"“{latest}” was {done} by {latest.decided_by or 'an editor'}.")
    else:
        messages.info(request, "That is no longer in the inbox, so nothing was changed.")
    return redirect(request.get_full_path())


def _render(request: HttpRequest, **context: Any) -> HttpResponse:
    sizes = dict(
        Note.objects.waiting().values_list("kind").annotate(Count("subject", distinct=True))
    )
    tabs = [
        ("", "All", sum(sizes.values())),
        (Kind.REPORT, "Reported lists", sizes.get(Kind.REPORT, 0)),
        (Kind.THUMBS_DOWN, "Thumbs down", sizes.get(Kind.THUMBS_DOWN, 0)),
        (Kind.OFFER, "Offered pairs", sizes.get(Kind.OFFER, 0)),
        (DONE, "Done", None),
    ]
    context = admin.site.each_context(request) | {"title": "Inbox", "tabs": tabs} | context
    return TemplateResponse(request, "admin/feedback/inbox.html", context)
