"""Pasting and uploading words: first a preview, and only then the import."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from wordpacks.admin.base import page, require
from wordpacks.admin.files.forms import SEPARATORS, ListForm, PasteForm, UploadForm
from wordpacks.files.importing import ImportRefused, Plan, commit_import
from wordpacks.files.reading import ENCODINGS, Reading

MAX_PAIRS_SHOWN = 500
MAX_PROBLEMS_SHOWN = 1000


@dataclass(frozen=True)
class Portion:
    """As much of a long list as a page can show."""

    items: Sequence[Any]
    limit: int

    @property
    def shown(self) -> Sequence[Any]:
        return self.items[: self.limit]

    @property
    def more(self) -> int:
        return max(len(self.items) - self.limit, 0)


def paste(request: HttpRequest) -> HttpResponse:
    return _preview_or_import(request, PasteForm(request), _("Paste pairs"))


def upload(request: HttpRequest) -> HttpResponse:
    return _preview_or_import(request, UploadForm(request), _("Import a file"))


def _preview_or_import(request: HttpRequest, form: ListForm, title: str) -> HttpResponse:
    require(request, "view_pair", "add_pair")
    if not form.is_valid():
        return page(request, "import", title=title, form=form)

    reading = form.read()
    plan = form.plan(reading)
    if any(destination.is_new for destination in plan.packs):
        require(request, "add_pack")
    if request.POST.get("confirm") == form.digest():
        try:
            count = commit_import(plan, request.user)
        except ImportRefused as refusal:
            messages.error(request, str(refusal))
        else:
            form.finish()
            return _imported(request, plan, count)
    elif "confirm" in request.POST:
        messages.warning(request, _("That differs from what you previewed. Check it once more."))

    share = MAX_PAIRS_SHOWN // max(len(plan.packs), 1)
    return page(
        request,
        "import",
        title=title,
        form=form,
        plan=plan,
        can_import=not plan.errors and any(t.entries or t.is_new for t in plan.packs),
        guesses=_guesses(reading),
        packs=[(destination, Portion(destination.entries, share)) for destination in plan.packs],
        problems=[
            (kind, heading, Portion(problems, MAX_PROBLEMS_SHOWN))
            for kind, heading, problems in (
                ("error", _("Errors to fix first"), plan.errors),
                ("warning", _("Warnings"), plan.warnings),
                ("skipped", _("Repeats, which are skipped"), plan.skipped),
                ("note", _("Notes"), reading.notes),
            )
            if problems
        ],
    )


def _guesses(reading: Reading) -> list[tuple[str, object]]:
    guesses = [
        (_("Format"), reading.format.upper()),
        (_("Encoding"), ENCODINGS.get(reading.encoding, reading.encoding)),
        (_("Separator"), SEPARATORS.get(reading.separator, reading.separator)),
        (_("Header"), reading.format and (_("yes") if reading.has_header else _("no"))),
    ]
    return [(label, value) for label, value in guesses if value]


def _imported(request: HttpRequest, plan: Plan, count: int) -> HttpResponse:
    message = ngettext("Added %(count)d pair.", "Added %(count)d pairs.", count)
    messages.success(request, message % {"count": count})
    if any(destination.is_new for destination in plan.packs):
        messages.info(request, _("A new pack is a draft until you publish it."))
    if len(plan.packs) == 1:
        return redirect("admin:wordpacks_grid", plan.packs[0].pack.pk)
    return redirect("admin:wordpacks_pack_changelist")
