"""Every change to every pair and pack, newest first, with a way to undo them."""

from collections import defaultdict
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from wordpacks.admin.base import DeskAdmin
from wordpacks.admin.figures import NOTHING
from wordpacks.admin.history import recording
from wordpacks.admin.history.undo import CannotUndo, Record, differences, undo
from wordpacks.models import Pack, Pair
from wordpacks.quality.entries import join_aliases

MAX_UNDONE_AT_ONCE = 2000


class RecordList(ChangeList):
    """Compares each record on a page with the one before it, in a fixed number of queries."""

    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        history = self.model._default_manager
        before = history.filter(id=OuterRef("id"), pk__lt=OuterRef("pk")).order_by("-pk")
        shown = history.filter(pk__in=[record.pk for record in self.result_list])
        links = dict(shown.values_list("pk", Subquery(before.values("pk")[:1])))
        earlier = history.in_bulk(filter(None, links.values()))
        # From the history, because a deleted pack still needs a name here.
        packs = dict(Pack.history.order_by("pk").values_list("id", "name"))
        packs.update(Pack.objects.values_list("pk", "name"))
        for record in self.result_list:
            record.earlier, record.pack_names = earlier.get(links[record.pk]), packs


def _value(record: Record, field: Any, pack_names: dict[int, str]) -> str:
    value = getattr(record, field.attname)
    if field.name == "pack":
        return pack_names.get(value, NOTHING)
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    if isinstance(value, list):
        return join_aliases(value) or NOTHING
    return str(dict(field.flatchoices).get(value, value)) or NOTHING


class ChangesAdmin(DeskAdmin):
    words: type[Pack | Pair]

    list_display_links = None
    list_filter = ("history_type", ("history_user", admin.RelatedOnlyFieldListFilter))
    list_select_related = ("history_user",)
    ordering = ("-history_id",)
    actions = ("undo_selected",)
    change_list_template = "admin/wordpacks/changes.html"

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[RecordList]:
        return RecordList

    def get_urls(self) -> list[Any]:
        # A record has no page of its own: the pair's or pack's history shows it.
        return [url for url in super().get_urls() if (url.name or "").endswith("_changelist")]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False  # The header links here.

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(f"wordpacks.view_{self.words._meta.model_name}")

    def has_undo_permission(self, request: HttpRequest) -> bool:
        name = self.words._meta.model_name
        return request.user.has_perms(f"wordpacks.{v}_{name}" for v in ("add", "change", "delete"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description=_("when"), ordering="history_date")
    def when(self, record: Record) -> str:
        date = date_format(timezone.localtime(record.history_date), "j M Y, H:i")
        url = recording.action_url(self.words, record.history_date)
        return format_html('<a href="{}">{}</a>', url, date)

    @admin.display(description=_("who"), ordering="history_user")
    def who(self, record: Record) -> str:
        return str(record.history_user or NOTHING)

    @admin.display(description=_("what"))
    def subject(self, record: Record) -> str:
        url = reverse(f"admin:wordpacks_{self.words._meta.model_name}_history", args=[record.id])
        return format_html('<a href="{}">{}</a>', url, record.history_object)

    @admin.display(description=_("change"))
    def change(self, record: Record) -> str:
        if record.history_type != "~" or record.earlier is None:
            return str(record.get_history_type_display())
        return format_html_join(
            "",
            "<div>{}: <del>{}</del> → <ins>{}</ins></div>",
            (
                (
                    capfirst(field.verbose_name),
                    _value(record.earlier, field, record.pack_names),
                    _value(record, field, record.pack_names),
                )
                for field in differences(record, record.earlier)
            ),
        )

    @admin.display(description=_("how"))
    def how(self, record: Record) -> str:
        return gettext(record.history_change_reason) if record.history_change_reason else NOTHING

    @admin.action(description=_("Undo"), permissions=["undo"])
    def undo_selected(self, request: HttpRequest, selected: QuerySet[Record]) -> None:
        if selected.count() > MAX_UNDONE_AT_ONCE:
            message = gettext("At most %(limit)d changes can be undone at once. Select fewer.")
            messages.error(request, message % {"limit": MAX_UNDONE_AT_ONCE})
            return
        date, undone, refused = timezone.now(), [], defaultdict(list)
        # Newest first, so that several changes to one row unwind in turn.
        for record in selected.order_by("-history_id"):
            try:
                undo(request, record, date)
            except CannotUndo as reason:
                refused[str(reason)].append(record)
            else:
                undone.append(record)

        if undone:
            message = ngettext("Undid %(count)d change.", "Undid %(count)d changes.", len(undone))
            recording.report(request, message % {"count": len(undone)}, self.words, date)
        for why, records in refused.items():
            message = ngettext(
                "Could not undo %(count)d change, to “%(first)s”. %(reason)s",
                "Could not undo %(count)d changes, such as to “%(first)s”. %(reason)s",
                len(records),
            )
            values = {"count": len(records), "first": records[0].history_object, "reason": why}
            messages.warning(request, message % values)
        if self.words is Pair:
            recording.unpublish_if_too_small(request, (record.pack_id for record in undone))


@admin.register(Pair.history.model)
class PairChangesAdmin(ChangesAdmin):
    words = Pair
    list_display = ("when", "who", "subject", "pack_name", "change", "how")
    search_fields = ("word_a", "word_b", "hint")

    @admin.display(description=_("pack"))
    def pack_name(self, record: Record) -> str:
        return str(record.pack_names.get(record.pack_id, NOTHING))


@admin.register(Pack.history.model)
class PackChangesAdmin(ChangesAdmin):
    words = Pack
    list_display = ("when", "who", "subject", "language", "change", "how")
    search_fields = ("name",)
