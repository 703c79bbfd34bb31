"""What an editor can do to many pairs at once."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_noop, ngettext
from django.utils.translation import gettext_lazy as _

from wordpacks.admin.base import answer, ask, is_answered
from wordpacks.admin.forms import PackField, obstacle_to_language, region_choices
from wordpacks.admin.history import recording
from wordpacks.languages import LANGUAGES
from wordpacks.models import Difficulty, Kind, Pair, Play

SAMPLE_SIZE = 20


class MoveForm(forms.Form):
    pack = PackField(label=_("Move to"))


class DifficultyForm(forms.Form):
    difficulty = forms.ChoiceField(label=_("Difficulty"), choices=Difficulty.choices)


class RegionForm(forms.Form):
    region = forms.ChoiceField(label=_("Region"), choices=region_choices, required=False)


def _ask(request: HttpRequest, pairs: QuerySet[Pair], button: str, **context: Any) -> HttpResponse:
    count = pairs.count()
    title = ngettext("%(count)d pair selected", "%(count)d pairs selected", count)
    sample = {"sample": pairs[:SAMPLE_SIZE], "more": max(count - SAMPLE_SIZE, 0)}
    return ask(request, title % {"count": count}, button, **sample, **context)


def _change(request: HttpRequest, pairs: list[Pair], reason: str, **values: Any) -> None:
    if not pairs:
        messages.info(request, gettext("Nothing needed changing."))
        return
    date = recording.change(request, pairs, reason, **values)
    message = ngettext("Changed %(count)d pair.", "Changed %(count)d pairs.", len(pairs))
    recording.report(request, message % {"count": len(pairs)}, Pair, date)


@admin.action(description=_("Retire"), permissions=["change"])
def retire(model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]) -> None:
    pairs = list(selected.filter(is_retired=False))
    _change(request, pairs, gettext_noop("Retired"), is_retired=True)
    recording.unpublish_if_too_small(request, (pair.pack_id for pair in pairs))


@admin.action(description=_("Bring back into play"), permissions=["change"])
def bring_back(model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]) -> None:
    pairs = list(selected.filter(is_retired=True))
    _change(request, pairs, gettext_noop("Brought back"), is_retired=False)
    recording.republish_if_mended(request)


@admin.action(description=_("Feature"), permissions=["change"])
def feature(model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]) -> None:
    pairs = list(selected.filter(featured=False))
    _change(request, pairs, gettext_noop("Featured"), featured=True)


@admin.action(description=_("Stop featuring"), permissions=["change"])
def unfeature(model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]) -> None:
    pairs = list(selected.filter(featured=True))
    _change(request, pairs, gettext_noop("No longer featured"), featured=False)


@admin.action(description=_("Mark as drawable"), permissions=["change"])
def mark_drawable(model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]) -> None:
    pairs = list(selected.filter(drawable=False, pack__kind=Kind.WORDS))
    _change(request, pairs, gettext_noop("Marked as drawable"), drawable=True)


@admin.action(description=_("Mark as not drawable"), permissions=["change"])
def unmark_drawable(model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]) -> None:
    pairs = list(selected.filter(drawable=True))
    _change(request, pairs, gettext_noop("Marked as not drawable"), drawable=False)


@admin.action(description=_("Move to another pack…"), permissions=["change"])
def move(model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]) -> HttpResponse | None:
    form = answer(request, MoveForm)
    if form.is_valid() and selected.exclude(pack__kind=form.cleaned_data["pack"].kind).exists():
        message = gettext("Words and questions cannot share a pack. Choose one of the same kind.")
        form.add_error("pack", message)
    if form.is_valid() and (
        why := obstacle_to_language(selected, form.cleaned_data["pack"].language)
    ):
        form.add_error("pack", why)
    if not form.is_valid():
        return _ask(request, selected, gettext("Move"), form=form)

    pack = form.cleaned_data["pack"]
    keys = set(pack.pairs.values_list("key", flat=True))
    moving: list[Pair] = []
    staying: list[Pair] = []
    for pair in selected.exclude(pack=pack):
        (staying if pair.key in keys else moving).append(pair)
        keys.add(pair.key)
    if moving or not staying:
        _change(request, moving, gettext_noop("Moved"), pack=pack)
    if staying:
        message = ngettext(
            "%(count)d pair was not moved, because “%(pack)s” already has it: %(pair)s.",
            "%(count)d pairs were not moved, because “%(pack)s” already has them, as with "
            "%(pair)s.",
            len(staying),
        )
        message %= {"count": len(staying), "pack": pack, "pair": staying[0]}
        messages.warning(request, message)
    recording.unpublish_if_too_small(request, (pair.pack_id for pair in moving))
    recording.republish_if_mended(request)
    return None


@admin.action(description=_("Set the difficulty…"), permissions=["change"])
def set_difficulty(
    model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]
) -> HttpResponse | None:
    form = answer(request, DifficultyForm)
    if not form.is_valid():
        return _ask(request, selected, gettext("Set the difficulty"), form=form)
    pairs = list(selected.exclude(**form.cleaned_data))
    _change(request, pairs, gettext_noop("Difficulty set"), **form.cleaned_data)
    return None


@admin.action(description=_("Set the region…"), permissions=["change"])
def set_region(
    model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]
) -> HttpResponse | None:
    form = answer(request, RegionForm)
    if form.is_valid() and (region := form.cleaned_data["region"]):
        languages = [code for code, language in LANGUAGES.items() if region in language.regions]
        if stranger := selected.exclude(pack__language__in=languages).first():
            message = gettext("“%(pair)s” is in a language that has no such region.")
            form.add_error("region", message % {"pair": stranger})
    if not form.is_valid():
        return _ask(request, selected, gettext("Set the region"), form=form)
    pairs = list(selected.exclude(**form.cleaned_data))
    _change(request, pairs, gettext_noop("Region set"), **form.cleaned_data)
    return None


@admin.action(description=_("Clear the statistics…"), permissions=["change"])
def clear_statistics(
    model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]
) -> HttpResponse | None:
    if not is_answered(request):
        note = gettext("This cannot be undone. A pair whose words change starts afresh by itself.")
        return _ask(request, selected, gettext("Clear the statistics"), note=note)
    Play.objects.filter(pair__in=selected).delete()
    messages.success(request, gettext("The statistics were cleared."))
    return None


# Takes the place of Django's action, whose question fails beyond 1,000 rows.
@admin.action(description=_("Delete…"), permissions=["delete"])
def delete_selected(
    model_admin: Any, request: HttpRequest, selected: QuerySet[Pair]
) -> HttpResponse | None:
    if not is_answered(request):
        note = gettext("Deleted pairs can be restored from the list of changes.")
        return _ask(request, selected, gettext("Delete"), note=note)
    packs = list(selected.values_list("pack", flat=True))
    date = recording.delete(request, selected)
    message = ngettext("Deleted %(count)d pair.", "Deleted %(count)d pairs.", len(packs))
    recording.report(request, message % {"count": len(packs)}, Pair, date)
    recording.unpublish_if_too_small(request, packs)
    return None
