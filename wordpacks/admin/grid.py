"""A whole pack as one grid, whose rows are saved one at a time as they change."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from wordpacks.admin.base import is_id, page, require, retry_after_race
from wordpacks.admin.forms import PairForm
from wordpacks.admin.history import recording
from wordpacks.models import Difficulty, Pack, Pair
from wordpacks.quality.checks import check_entries
from wordpacks.quality.entries import join_aliases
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
        # The blank first row is where pairs are added.
        rows=[(pair.pk or "", _cells(pair), notes[pair.key]) for pair in (Pair(), *pairs)],
        difficulties=[(value, str(label)) for value, label in Difficulty.choices],
    )


@require_POST
@retry_after_race
def save_row(request: HttpRequest, pk: int) -> JsonResponse:
    """Take only the cells that were changed, so two editors can share a row."""
    pair_id = request.POST.get("pair", "")
    require(request, "change_pair" if pair_id else "add_pair")
    pair = Pair.objects.filter(pk=pair_id).first() if is_id(pair_id) else None
    gone = [Note(_("Somebody has moved or deleted this pair. Reload the page."))]
    if pair_id and (pair is None or pair.pack_id != pk):
        return _refusal(gone)

    pair = pair or Pair()
    before = _cells(pair)
    form = PairForm(before | request.POST.dict() | {"pack": pk}, instance=pair)
    if not form.is_valid():
        errors = form.errors.items()
        return _refusal([Note(str(text), field) for field, texts in errors for text in texts])
    changed = [field for field, value in _cells(pair).items() if value != before[field]]
    if changed and not (pair := _store(request, pair, changed)):
        return _refusal(gone)

    notes = [Note(finding.message, finding.field) for finding in check_pair(pair)]
    notes += [Note(str(message)) for message in messages.get_messages(request)]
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


@transaction.atomic
def _store(request: HttpRequest, edited: Pair, fields: list[str]) -> Pair | None:
    stored = Pair.objects.filter(pk=edited.pk, pack=edited.pack_id).select_for_update()
    pair = stored.first() if edited.pk else edited
    if pair is None:
        return None
    for field in fields:
        setattr(pair, field, getattr(edited, field))
    recording.action(request).sign(pair)
    pair.save()
    if pair is not edited and "is_retired" in fields and pair.is_retired:
        recording.unpublish_if_too_small(request, [pair.pack_id])
    return pair


def _refusal(notes: list[Note]) -> JsonResponse:
    return JsonResponse({"notes": [asdict(note) for note in notes]}, status=422)


def _cells(pair: Pair) -> dict[str, Any]:
    cells = {field: getattr(pair, field) for field in PAIR_FIELDS}
    return cells | {field: join_aliases(cells[field]) for field in ("aliases_a", "aliases_b")}


def _notes(pack: Pack, pairs: list[Pair]) -> defaultdict[str, list[Note]]:
    """The checks' findings by pair key, oldest pair first so that the newcomer is blamed."""
    others = Pair.objects.filter(pack__language=pack.language).exclude(
        pk__in=[pair.pk for pair in pairs]
    )
    notes = defaultdict(list)
    for finding in check_entries(map(entry_of, reversed(pairs)), against=outlines_of(others)):
        notes[finding.entry.key].append(Note(finding.message, finding.field))
    return notes
