"""Saving a form that may be stale, without undoing what another editor has saved meanwhile."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from wordpacks.admin.history.descriptions import in_words

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Conflict:
    field: str
    theirs: str
    mine: str

    def __str__(self) -> str:
        return _("Somebody else changed this to “%(theirs)s”. Yours is “%(mine)s”.") % vars(self)


class MergingForm(forms.ModelForm[M]):
    """Takes only the fields that were changed, and refuses one that another editor changed too.

    The page sends back `seen`, the values that it was showing. A field that is not among them
    is taken as it was sent.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = {name: f.prepare_value(self.initial.get(name)) for name, f in self.fields.items()}
        # A conflict is shown once. Saving the form again overrules it.
        self.seen = json.dumps(stored)
        self.conflicts: list[Conflict] = []
        if self.is_bound and self.instance.pk:
            self.data = self._merge(stored)

    def _merge(self, stored: dict[str, Any]) -> dict[str, Any]:
        merged = {name: self[name].data for name in self.fields}
        for name, seen in _read_seen(self.data.get("seen", "{}")).items():
            if name not in self.fields:
                continue
            field, mine, theirs = self.fields[name], merged[name], stored[name]
            if _is_same(field, mine, seen):
                merged[name] = theirs
            elif not _is_same(field, theirs, seen) and not _is_same(field, theirs, mine):
                conflict = Conflict(name, self._in_words(name, theirs), self._in_words(name, mine))
                self.conflicts.append(conflict)
        # What was left out stays out, so that the model's default still applies to it.
        return {name: value for name, value in merged.items() if value is not None}

    def _in_words(self, name: str, typed: Any) -> str:
        return in_words(self.instance._meta.get_field(name), _parse(self.fields[name], typed))

    def clean(self) -> None:
        super().clean()
        for conflict in self.conflicts:
            advice = _("Nothing has been saved. Save again to keep yours, or change it first.")
            self.add_error(conflict.field, f"{conflict} {advice}")


def _read_seen(text: str) -> dict[str, Any]:
    try:
        seen = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadRequest("The form's earlier values are malformed.") from error
    if not isinstance(seen, dict) or not all(isinstance(v, str | int) for v in seen.values()):
        raise BadRequest("The form's earlier values are malformed.")
    return seen


def _parse(field: forms.Field, typed: Any) -> Any:
    text = "" if typed is None else str(typed)
    try:
        return field.to_python(text)
    except ValidationError:
        return text


def _is_same(field: forms.Field, one: Any, other: Any) -> bool:
    return bool(_parse(field, one) == _parse(field, other))
