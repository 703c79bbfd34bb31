"""A whole pack as one grid, whose rows are saved one at a time as they change."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Max
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from wordpacks.admin.base import is_id, page, require, retry_after_race
from wordpacks.admin.forms import PairForm
from wordpacks.admin.history import recording
from wordpacks.language.text import pair_key, tidy
from wordpacks.models import Difficulty, Pack, Pair
from wordpacks.quality.checks import check_entries
from wordpacks.quality.entries import LIST_FIELDS, join_aliases
from wordpacks.quality.pairs import PAIR_FIELDS, check_pair, entry_of, outlines_of

PAGE_SIZE = 500


@dataclass(frozen=True)
class Note:
    text: str
    field: str = ""


def grid(request: HttpRequest, pk: int) -> HttpResponse:
    require(request, "view_pair")
    pack = get_object_or_404(Pack.objects.with_pair_counts(), pk=pk)
    pairs = Paginator(pack.pairs.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    notes = _notes(pack, list(pairs))
    return page(
        request,
        "grid",
        title=f"{pack.icon} {pack.name}",
        pack=pack,
        page=pairs,
        newest=pack.pairs.aggregate(pk=Max("pk", default=0))["pk"],
        # The blank first row is where pairs are added.
        rows=[(pair.pk or "", _cells(pair), notes[pair.key]) for pair in (Pair(), *pairs)],
        difficulties=[(value, str(label)) for value, label in Difficulty.choices],
    )


@require_POST
def save_row(request: HttpRequest, pk: int) -> JsonResponse:
    """Take only the cells that were changed, so two editors can share a row."""
    require(request, "change_pair" if request.POST.get("pair") else "add_pair")
    if not Pack.objects.filter(pk=pk).exists():
        return _refusal([Note(_("Somebody has deleted this pack."))])
    pair = _store(request, pk)
    if isinstance(pair, JsonResponse):
        return pair

    notes = [Note(finding.message, finding.field) for finding in check_pair(pair)]
    # A report, with its button, can only have come from a page in another tab.
    news = (one for one in messages.get_messages(request) if one.level != messages.SUCCESS)
    notes += [Note(str(message)) for message in news]
    pack = Pack.objects.with_pair_counts().get(pk=pk)
    return JsonResponse(
        {
            "pair": pair.pk,
            "cells": _cells(pair),
            "notes": [asdict(note) for note in notes],
            "pairCount": pack.pair_count,
            "isDraft": pack.is_draft,
        }
    )


@retry_after_race
@transaction.atomic
def _store(request: HttpRequest, pack_id: int) -> Pair | JsonResponse:
    """The pair as it is now stored, or a refusal."""
    pair = Pair()
    if pair_id := request.POST.get("pair"):
        found = is_id(pair_id) and Pair.objects.filter(pk=pair_id).select_for_update().first()
        if not found or found.pack_id != pack_id:
            return _refusal([Note(_("Somebody has moved or deleted this pair. Reload the page."))])
        pair = found

    before = _cells(pair)
    form = PairForm(before | request.POST.dict() | {"pack": pack_id}, instance=pair)
    if form.conflicts:
        notes = [
            {"text": str(c), "field": c.field, "theirs": before[c.field]} for c in form.conflicts
        ]
        return JsonResponse({"notes": notes}, status=409)
    if not form.is_valid():
        errors = [Note(str(text), field) for field, texts in form.errors.items() for text in texts]
        return _added_already(request, pack_id) or _refusal(errors)

    if _cells(pair) != before:
        recording.action(request).sign(pair)
        pair.save()
        form.tell(request)
    if pair_id and pair.is_retired and not before["is_retired"]:
        recording.unpublish_if_too_small(request, [pack_id])
    elif before["is_retired"]:
        recording.republish_if_mended(request)
    return pair


def _added_already(request: HttpRequest, pack_id: int) -> Pair | None:
    """The pair that an earlier try at this addition stored, if its answer was lost.

    `newest` is the highest id that the page knew of when it first tried.
    """
    newest = request.POST.get("newest", "")
    if request.POST.get("pair") or not is_id(newest):
        return None
    key = pair_key(*(tidy(request.POST.get(field, "")) for field in ("word_a", "word_b")))
    newer = Pair.objects.filter(pack=pack_id, pk__gt=int(newest), key=key)
    sent = {field: request.POST[field] for field in PAIR_FIELDS if field in request.POST}
    for pair in newer:
        if not PairForm(_cells(pair) | sent | {"pack": pack_id}, instance=pair).has_changed():
            return pair
    return None


def _refusal(notes: list[Note]) -> JsonResponse:
    return JsonResponse({"notes": [asdict(note) for note in notes]}, status=422)


def _cells(pair: Pair) -> dict[str, Any]:
    cells = {field: getattr(pair, field) for field in PAIR_FIELDS}
    return cells | {field: join_aliases(cells[field]) for field in LIST_FIELDS}


def _notes(pack: Pack, pairs: list[Pair]) -> defaultdict[str, list[Note]]:
    """The checks' findings by pair key, oldest pair first so that the newcomer is blamed."""
    others = Pair.objects.filter(pack__language=pack.language).exclude(
        pk__in=[pair.pk for pair in pairs]
    )
    notes = defaultdict(list)
    for finding in check_entries(map(entry_of, reversed(pairs)), against=outlines_of(others)):
        notes[finding.entry.key].append(Note(finding.message, finding.field))
    return notes
