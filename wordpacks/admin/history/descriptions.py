"""Stored values and recorded changes, in an editor's words."""

from collections.abc import Sequence
from typing import Any

from django.utils.html import format_html_join
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from wordpacks.admin.figures import NOTHING
from wordpacks.admin.history.unwinding import earlier_id
from wordpacks.history import Record
from wordpacks.models import Pack
from wordpacks.quality.entries import join_aliases


def in_words(field: Any, value: Any) -> str:
    """A value of a model's field."""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, list):
        return join_aliases(value) or NOTHING
    return NOTHING if value in ("", None) else str(dict(field.flatchoices).get(value, value))


def describe(records: Sequence[Record]) -> None:
    """Give each record `change_in_words` and `pack_name`, in a fixed number of queries."""
    if not records:
        return
    model = type(records[0])
    shown = model.objects.filter(pk__in=[record.pk for record in records])
    links = dict(shown.values_list("pk", earlier_id(model)))
    earlier = model.objects.in_bulk(filter(None, links.values()))
    # From the history, because a deleted pack still needs a name here.
    packs = dict(Pack.history.order_by("pk").values_list("id", "name"))
    packs.update(Pack.objects.values_list("pk", "name"))
    for record in records:
        record.pack_name = packs.get(getattr(record, "pack_id", record.id), NOTHING)
        record.change_in_words = _change(record, earlier.get(links[record.pk]), packs)


def _change(record: Record, earlier: Record | None, packs: dict[int, str]) -> str:
    if record.history_type != "~" or earlier is None:
        return str(record.get_history_type_display())
    lines = []
    for field in record.instance_type._meta.fields:
        old, new = getattr(earlier, field.attname), getattr(record, field.attname)
        if field.editable and old != new:
            if field.name == "pack":
                old, new = packs.get(old, NOTHING), packs.get(new, NOTHING)
            lines.append((capfirst(field.verbose_name), in_words(field, old), in_words(field, new)))
    return format_html_join("", "<div>{}: <del>{}</del> → <ins>{}</ins></div>", lines) or NOTHING
