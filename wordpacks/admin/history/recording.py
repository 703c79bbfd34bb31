"""An editor's writes, signed for the history and reported with a way to undo them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from wordpacks.history import Action, Rows, batches
from wordpacks.models import MIN_PAIRS_TO_PUBLISH, Pack, Pair


def sign(row: Pack | Pair, request: HttpRequest, reason: str = "", **more: Any) -> None:
    """Say who is behind the row's next save or deletion, for its history."""
    vars(row).update(_history_user=request.user, _change_reason=reason or None, **more)


def action_url(model: type[Pack | Pair], date: datetime) -> str:
    """The list of one action's changes."""
    changes = reverse(f"admin:wordpacks_historical{model._meta.model_name}_changelist")
    return f"{changes}?{urlencode({'history_date': date.isoformat()})}"


def report(request: HttpRequest, message: str, model: type[Pack | Pair], date: datetime) -> None:
    link = (action_url(model, date), _("Review or undo"))
    messages.success(request, format_html('{} <a href="{}">{}</a>', message, *link))


@transaction.atomic
def change(request: HttpRequest, rows: Rows, reason: str, **values: Any) -> datetime:
    """Give every row the same values. Returns the action's date."""
    action = Action(reason, request.user.pk)
    action.change(rows, **values)
    return action.date


@transaction.atomic
def delete(request: HttpRequest, rows: QuerySet[Pack] | QuerySet[Pair]) -> datetime:
    """Delete the rows, and with packs their pairs. Returns the action's date."""
    date = timezone.now()
    for batch in batches(list(rows.values_list("pk", flat=True))):
        rows.model.objects.filter(pk__in=batch).delete()
        # Django deletes its own copies of the rows, so they are signed afterwards.
        records = [rows.model.history.filter(id__in=batch)]
        if rows.model is Pack:
            records.append(Pair.history.filter(pack_id__in=batch))
        for history in records:
            deletions = history.filter(history_type="-", history_date__gte=date)
            deletions.update(history_user=request.user, history_date=date)
    return date


def unpublish_if_too_small(request: HttpRequest, pack_ids: Iterable[int]) -> None:
    """Call with the packs that have just lost pairs."""
    counted = Pack.objects.published().filter(pk__in=set(pack_ids)).with_pair_counts()
    small = [pack for pack in counted if pack.pair_count < MIN_PAIRS_TO_PUBLISH]
    if small:
        change(request, small, gettext_noop("Too few pairs left"), is_draft=True)
        message = _("Now a draft, having fewer than %(minimum)d pairs in play: %(packs)s.")
        values = {"minimum": MIN_PAIRS_TO_PUBLISH, "packs": ", ".join(map(str, small))}
        messages.warning(request, message % values)
