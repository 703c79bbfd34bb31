"""The forms for pasting and uploading words."""

import hashlib
from pathlib import PurePath
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordpacks.admin.files import uploads
from wordpacks.admin.forms import PackField, TidyField
from wordpacks.files.importing import Plan, plan_import
from wordpacks.files.reading import (
    ENCODINGS,
    MAX_BYTES,
    Overrides,
    Reading,
    read_file,
    read_text,
)
from wordpacks.files.reading.limits import MEGABYTE

SEPARATORS = {
    ",": _("Comma"),
    ";": _("Semicolon"),
    "tab": _("Tab"),
    "|": _("Vertical bar"),
    "/": _("Slash"),
    ":": _("Colon"),
    "-": _("Hyphen"),
    "space": _("Space"),
    "none": _("None: one word a line"),
}
GUESS = ("", _("Work it out"))


class ListForm(forms.Form):
    """Where a list of words goes, and corrections to how it is read."""

    pack = PackField(
        label=_("Add to"),
        required=False,
        empty_label=_("A new pack, or those the list names"),
    )
    new_pack = TidyField(
        label=_("New pack's name"),
        required=False,
        max_length=60,
        widget=forms.TextInput(attrs={"placeholder": _("Such as: Camping")}),
    )
    language = forms.ChoiceField(
        label=_("New pack's language"), choices=settings.LANGUAGES, required=False
    )
    header = forms.ChoiceField(
        label=_("First line"),
        choices=[GUESS, ("yes", _("Names the columns")), ("no", _("Holds words"))],
        required=False,
    )
    separator = forms.ChoiceField(
        label=_("Separator"), choices=[GUESS, *SEPARATORS.items()], required=False
    )

    def __init__(self, request: HttpRequest) -> None:
        is_post = request.method == "POST"
        super().__init__(
            request.POST if is_post else None,
            request.FILES if is_post else None,
            initial={"pack": request.GET.get("pack")},
            label_suffix="",
        )
        self.request = request

    def clean(self) -> None:
        if self.cleaned_data.get("pack") and self.cleaned_data.get("new_pack"):
            self.add_error("new_pack", gettext("Choose a pack or name a new one, not both."))

    @property
    def overrides(self) -> Overrides:
        header = {"yes": True, "no": False}.get(self.cleaned_data["header"])
        encoding = self.cleaned_data.get("encoding", "")
        return Overrides(header, self.cleaned_data["separator"], encoding)

    def read(self) -> Reading:
        raise NotImplementedError

    def plan(self, reading: Reading, fallback: str = "") -> Plan:
        pack = self.cleaned_data["pack"] or self.cleaned_data["new_pack"] or None
        language = self.cleaned_data["language"]
        return plan_import(reading, pack=pack, language=language, fallback=fallback)

    def digest(self) -> str:
        """Equal for two submissions only if they ask for the same import."""
        asked = [self.data.get(name, "") for name in self.fields if name != "file"]
        return hashlib.sha256(repr(asked).encode()).hexdigest()

    def finish(self) -> None:
        """Let go of anything that was kept for the preview."""


class PasteForm(ListForm):
    text = forms.CharField(
        label=_("One pair a line, or cells copied from a spreadsheet"),
        strip=False,
        widget=forms.Textarea(
            attrs={"rows": 10, "placeholder": _("Pizza, Burger, Fast food favourite\nLion, Tiger")}
        ),
    )

    def read(self) -> Reading:
        return read_text(self.cleaned_data["text"], self.overrides)


class UploadForm(ListForm):
    file = forms.FileField(label=_("A CSV, TSV, XLSX, JSON or text file"), required=False)
    token = forms.CharField(widget=forms.HiddenInput, required=False)
    encoding = forms.ChoiceField(
        label=_("Encoding"), choices=[GUESS, *ENCODINGS.items()], required=False
    )

    upload: uploads.Upload | None = None

    def clean(self) -> None:
        super().clean()
        if "file" in self.errors:
            return
        file, token = self.cleaned_data["file"], self.cleaned_data.get("token")
        if file and file.size > MAX_BYTES:
            message = gettext("The file is too large. The limit is %(limit)d MB.")
            self.add_error("file", message % {"limit": MAX_BYTES // MEGABYTE})
            return

        self.upload = uploads.fetch(self.request, token) if token else None
        if file:
            self.finish()
            self.upload = uploads.keep(self.request, file.name, file.read())
            data: Any = self.data
            self.data = data.dict() | {"token": self.upload.token}
        elif token and not self.upload:
            self.add_error("file", gettext("That file is no longer here. Choose it again."))
        elif not self.upload:
            self.add_error("file", gettext("Choose a file."))

    def read(self) -> Reading:
        assert self.upload
        return read_file(self.upload.data, self.upload.name, self.overrides)

    def plan(self, reading: Reading, fallback: str = "") -> Plan:
        assert self.upload
        return super().plan(reading, fallback or PurePath(self.upload.name).stem[:60])

    def finish(self) -> None:
        if self.upload:
            uploads.discard(self.upload)
