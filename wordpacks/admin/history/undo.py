"""Taking back recorded changes, a few or a whole action's, in one transaction."""

from dataclasses import dataclass
from functools import partial

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext
from django.views.decorators.http import require_POST

from wordpacks.admin.base import require, retry_after_race
from wordpacks.admin.forms import is_name_taken, obstacle_to_kind, too_small
from wordpacks.admin.history import recording
from wordpacks.admin.history.unwinding import Unwinding, Values
from wordpacks.history import Action, Among, Record, changes_undone, writing_after
from wordpacks.models import MIN_PAIRS_TO_PUBLISH, Pack, Pair
from wordpacks.quality.checks import find_errors
from wordpacks.quality.entries import Entry
from wordpacks.text import pair_key

REASON = gettext_noop("Undone")
Records = QuerySet[Record]


class ActionForm(forms.Form):
    date = forms.DateTimeField()


@require_POST
def undo_action(request: HttpRequest) -> HttpResponse:
    form = ActionForm(request.POST)
    if not form.is_valid():
        raise BadRequest("The action's date is malformed.")
    pairs = Pair.history.filter(history_date=form.cleaned_data["date"])
    packs = Pack.history.filter(history_date=form.cleaned_data["date"])
    # These followed from the number of pairs, and will follow it back.
    packs = packs.exclude(history_change_reason__in=(recording.TOO_FEW_PAIRS, recording.MENDED))
    for name, records in (("pair", pairs), ("pack", packs)):
        if records.exists():
            require(request, f"add_{name}", f"change_{name}", f"delete_{name}")
    undo(request, pairs=pairs, packs=packs)

    # The page that offered the button may have been that of a pack which is now gone.
    page = request.headers.get("Referer", "")
    has_lost_pack = packs.exclude(id__in=Pack.objects.values("pk")).exists()
    if has_lost_pack or not url_has_allowed_host_and_scheme(page, request.get_host()):
        return redirect("admin:wordpacks_pack_changelist")
    return HttpResponseRedirect(page)


def undo(request: HttpRequest, *, pairs: Records, packs: Records) -> None:
    """Undo all that can be undone, and tell the editor about the rest."""
    parts, touched = _write(recording.action(request, REASON), pairs, packs)
    if count := sum(part.undone.total() for part in parts):
        message = ngettext("Undid %(count)d change.", "Undid %(count)d changes.", count)
        model = Pair if any(part.undone for part in parts if part.model is Pair) else Pack
        recording.report(request, message % {"count": count}, model, recording.action(request).date)
    elif not any(part.is_obstructed for part in parts):
        messages.info(request, _("That has already been undone."))
    for part in parts:
        for why, rows in part.refused.items():
            message = ngettext(
                "Could not undo %(count)d change, to “%(first)s”. %(reason)s",
                "Could not undo %(count)d changes, such as to “%(first)s”. %(reason)s",
                len(rows),
            )
            values = {"count": len(rows), "first": part.model(**rows[0]), "reason": why}
            messages.warning(request, message % values)
    recording.unpublish_if_too_small(request, touched)
    recording.republish_if_mended(request)


def restore_pairs_of(request: HttpRequest, pack_id: int) -> None:
    """If the pack is deleted, bring back the pairs that went with it. The pack must follow."""
    latest = Pack.history.filter(id=pack_id).order_by("-pk").first()
    if latest and latest.history_type == "-":
        deletions = _deleted_with(Pack.history.filter(pk=latest.pk))
        deletions = deletions.exclude(id__in=Pair.objects.values("pk"))
        recording.action(request, gettext_noop("Reverted")).restore(deletions)


@dataclass(frozen=True)
class _PairWrites:
    unwinding: Unwinding
    changed: list[Pair]
    columns: set[str]
    restored: list[Pair]
    deleted: list[int]


@retry_after_race
def _write(action: Action, pairs: Records, packs: Records) -> tuple[list[Unwinding], set[int]]:
    """Returns what was unwound, and the packs whose pairs changed."""
    # A pack must be there before its pairs come back, and empty before it can go.
    deletions = packs.filter(history_type="-")
    with transaction.atomic():
        # A trial, because one pack that returns may stand in the way of another.
        trial = _undo_packs(action, deletions)
        transaction.set_rollback(True)
    returning = {pk: row["kind"] for pk, row in trial.wanted.items() if row}
    if returning:
        companions = _deleted_with(deletions.filter(id__in=returning))
        ids = [*pairs.values_list("pk", flat=True), *companions.values_list("pk", flat=True)]
        pairs = Pair.history.filter(pk__in=Among(ids))
    actions = list(pairs.values_list("id", "history_date"))
    with writing_after(partial(_plan, pairs, returning), {pk for pk, _date in actions}) as plan:
        restored, words = _undo_packs(action, deletions), plan.unwinding
        action.delete(Pair.objects.filter(pk__in=Among(plan.deleted)))
        action.update(plan.changed, plan.columns)
        action.add(plan.restored)
        changes_undone.send(Pair, dates={date for pk, date in actions if pk in words.undone})
        others = _undo_packs(action, packs.exclude(history_type="-"))

    rows = (row for pk, new in words.wanted.items() for row in (new, words.stored.get(pk)) if row)
    touched = {*restored.wanted, *(row["pack_id"] for row in rows)}
    return [restored, words, others], touched


def _deleted_with(packs: Records) -> Records:
    together = packs.filter(id=OuterRef("pack_id"), history_date=OuterRef("history_date"))
    deletions: Records = Pair.history.filter(pack_id__in=packs.values("id"), history_type="-")
    return deletions.filter(Exists(together))


def _undo_packs(action: Action, records: Records) -> Unwinding:
    list(Pack.objects.filter(pk__in=records.values("id")).select_for_update())
    packs = Unwinding(records)
    for pk, values in list(packs.wanted.items()):
        pack = Pack(**values) if values else None
        if pack is None and Pair.objects.filter(pack=pk).exists():
            packs.refuse(pk, _("It has pairs. Delete the pack instead."))
        elif pack is None:
            action.delete(Pack.objects.filter(pk=pk))
        elif obstacle := _obstacle_to(pack, packs.stored.get(pk)):
            packs.refuse(pk, obstacle)
        else:
            action.sign(pack)
            pack.save()
    return packs


def _obstacle_to(pack: Pack, stored: Values | None) -> str:
    if Pack.objects.filter(language=pack.language, slug=pack.slug).exclude(pk=pack.pk).exists():
        return _("Another pack in this language has this address.")
    is_renamed = not stored or (stored["name"], stored["language"]) != (pack.name, pack.language)
    if is_renamed and is_name_taken(pack.name, pack.language, pack.pk):
        return _("Another pack in this language has this name.")
    if (
        stored
        and stored["kind"] != pack.kind
        and (obstacle := obstacle_to_kind(pack.pk, pack.kind))
    ):
        return obstacle
    if stored and stored["is_draft"] and not pack.is_draft:
        count = pack.pairs.filter(is_retired=False).count()
        if count < MIN_PAIRS_TO_PUBLISH:
            return too_small(pack.name, count)
    return ""


def _plan(records: Records, returning_kinds: dict[int, str]) -> _PairWrites:
    pairs = Unwinding(records)
    kinds = returning_kinds | dict(Pack.objects.values_list("pk", "kind"))
    for pk, row in list(pairs.wanted.items()):
        if row is None:
            continue
        row["key"] = pair_key(row["word_a"], row["word_b"])
        if row["pack_id"] not in kinds:
            pairs.refuse(pk, _("Its pack has been deleted. Restore the pack first."))
        elif errors := find_errors(Entry(row["word_a"], row["word_b"], kind=kinds[row["pack_id"]])):
            pairs.refuse(pk, errors[0].message)
    _refuse_repeats(pairs)

    rows = {pk: row for pk, row in pairs.wanted.items() if row}
    changed = [(row, pairs.stored[pk]) for pk, row in rows.items() if pk in pairs.stored]
    return _PairWrites(
        pairs,
        changed=[Pair(**row) for row, _stored in changed],
        columns={name for row, old in changed for name in row if row[name] != old[name]},
        restored=[Pair(**row) for pk, row in rows.items() if pk not in pairs.stored],
        deleted=list(pairs.wanted.keys() - rows.keys()),
    )


def _refuse_repeats(pairs: Unwinding) -> None:
    """A pair that is refused keeps its present words, which may in turn stop another."""
    wanted = {pk: (row["pack_id"], row["key"]) for pk, row in pairs.wanted.items() if row}
    neighbours = Pair.objects.filter(pack__in={pack for pack, _key in wanted.values()})
    present = {pk: (pack, key) for pk, pack, key in neighbours.values_list("pk", "pack", "key")}
    occupants = {place: pk for pk, place in present.items() if pk not in pairs.wanted}
    # Those that keep their words go first, and so are never the ones refused.
    for pk in sorted(wanted, key=lambda pk: wanted[pk] != present.get(pk)):
        loser = pk if occupants.setdefault(wanted[pk], pk) != pk else 0
        while loser:
            pairs.refuse(loser, _("Its pack now has another pair with the same words."))
            if (place := present.get(loser)) is None:
                break
            loser, occupants[place] = occupants.get(place, 0), loser
