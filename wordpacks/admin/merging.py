"""Saving a form that may be stale, without undoing what another editor has saved meanwhile."""

import json
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from wordpacks.admin.history.descriptions import in_words
from wordpacks.quality.rewording import Conflict

M = TypeVar("M", bound=Model)
Values = dict[str, Any]
IS_DELETED = "is_deleted"


def last_version(model: type[M], pk: str) -> M | None:
    """A deleted pack or pair as it last was, so that a form which was open on it can restore it."""
    record = model.history.filter(id=pk).order_by("pk").last()  # type: ignore[attr-defined]
    if record is None:
        return None
    row: M = record.instance
    vars(row)[IS_DELETED] = True
    return row


class MergingForm(forms.ModelForm[M]):
    """Takes only the fields that were changed, and refuses one that another editor changed too.

    The page sends back `seen`, the values that it was showing. A field that is not among them
    is taken as it was sent.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = {name: f.prepare_value(self.initial.get(name)) for name, f in self.fields.items()}
        self.needs_restoring = IS_DELETED in vars(self.instance)
        # A conflict or a deletion is shown once. Saving the form again overrules it.
        self.seen = json.dumps(stored | {IS_DELETED: self.needs_restoring})
        self.conflicts: list[Conflict] = []
        if self.is_bound and self.instance.pk:
            seen = _read_seen(self.data.get("seen", "{}"))
            self.needs_restoring &= not seen.get(IS_DELETED)
            merged = self.merge({name: self[name].data for name in self.fields}, seen, stored)
            # What was left out stays out, so that the model's default still applies to it.
            self.data = {name: value for name, value in merged.items() if value is not None}

    def merge(self, sent: Values, seen: Values, stored: Values) -> Values:
        """The form's data, as if it had been filled in beside what is stored."""
        merged = dict(sent)
        for name in (name for name in sent if name in seen):
            was, mine, theirs = (self.parse(name, one[name]) for one in (seen, sent, stored))
            if mine == was:
                merged[name] = stored[name]
            elif theirs not in (was, mine):
                field = self.instance._meta.get_field(name)
                self.conflicts.append(
                    Conflict(name, in_words(field, theirs), in_words(field, mine))
                )
        return merged

    def parse(self, name: str, typed: Any) -> Any:
        text = "" if typed is None else str(typed)
        try:
            return self.fields[name].to_python(text)
        except ValidationError:
            return text

    def clean(self) -> None:
        super().clean()
        if self.needs_restoring:
            message = _(
                "Somebody else deleted “%(name)s”. Nothing has been saved. "
                "Save again to restore it with your changes."
            )
            self.add_error(None, message % {"name": self.instance})
        for conflict in self.conflicts:
            advice = _("Nothing has been saved. Save again to keep yours, or change it first.")
            if conflict.old_word:
                advice = _("Nothing has been saved. Change it, unless it suits the new word too.")
            self.add_error(conflict.field, f"{conflict} {advice}")


def _read_seen(text: str) -> Values:
    try:
        seen = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadRequest("The form's earlier values are malformed.") from error
    if not isinstance(seen, dict) or not all(isinstance(v, str | int) for v in seen.values()):
        raise BadRequest("The form's earlier values are malformed.")
    return seen
