"""Downloads of packs or of chosen pairs."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordpacks.admin.base import answer, ask, page, require
from wordpacks.admin.forms import PackField
from wordpacks.files.exporting import FORMATS, export_packs, export_pairs
from wordpacks.models import Pack


class FormatForm(forms.Form):
    format = forms.ChoiceField(
        label=_("Format"), choices=[(key, kind.label) for key, kind in FORMATS.items()]
    )


class ExportForm(FormatForm):
    pack = PackField(label=_("Pack"), required=False, empty_label=_("Every pack"))
    field_order = ("pack", "format")


def export(request: HttpRequest) -> HttpResponse:
    require(request, "view_pair")
    form = ExportForm(request.GET if "format" in request.GET else None, initial=request.GET.dict())
    if not form.is_valid():
        return page(request, "export", title=gettext("Export words"), form=form)
    pack, extension = form.cleaned_data["pack"], form.cleaned_data["format"]
    packs = Pack.objects.filter(pk=pack.pk) if pack else Pack.objects.all()
    name = f"{pack.slug}-{pack.language}" if pack else "words"
    return _download(export_packs(packs, extension), name, extension)


@admin.action(description=_("Export…"), permissions=["view"])
def export_selected(
    model_admin: Any, request: HttpRequest, selected: QuerySet[Any]
) -> HttpResponse:
    require(request, "view_pair")
    form = answer(request, FormatForm)
    if not form.is_valid():
        return ask(request, gettext("Export words"), gettext("Download"), form=form)
    extension = form.cleaned_data["format"]
    # A fresh query, without the list's counts and ordering.
    rows = selected.model.objects.filter(pk__in=selected.values("pk"))
    write = export_packs if selected.model is Pack else export_pairs
    return _download(write(rows, extension), "words", extension)


def _download(data: bytes, name: str, extension: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.{extension}")
    return HttpResponse(
        data,
        content_type=FORMATS[extension].content_type,
        headers={"Content-Disposition": disposition},
    )
