"""Every change to every pair and pack, newest first, with a way to undo them."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordpacks.admin.base import ListAdmin
from wordpacks.admin.figures import NOTHING
from wordpacks.admin.history import recording
from wordpacks.admin.history.descriptions import describe
from wordpacks.admin.history.undo import undo
from wordpacks.history import Record
from wordpacks.models import Pack, Pair

MAX_UNDONE_AT_ONCE = 2000


class RecordList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        describe(self.result_list)


class ChangesAdmin(ListAdmin):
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
        return str(record.change_in_words)

    @admin.display(description=_("how"))
    def how(self, record: Record) -> str:
        return gettext(record.history_change_reason) if record.history_change_reason else NOTHING

    @admin.action(description=_("Undo"), permissions=["undo"])
    def undo_selected(self, request: HttpRequest, selected: QuerySet[Record]) -> None:
        if selected.count() > MAX_UNDONE_AT_ONCE:
            message = gettext(
                "At most %(limit)d changes can be picked at once. To undo a larger action, "
                "click its date and then “Undo the whole action”."
            )
            messages.error(request, message % {"limit": MAX_UNDONE_AT_ONCE})
            return
        if self.words is Pair:
            undo(request, pairs=selected, packs=Pack.history.none())
        else:
            undo(request, pairs=Pair.history.none(), packs=selected)


@admin.register(Pair.history.model)
class PairChangesAdmin(ChangesAdmin):
    words = Pair
    list_display = ("when", "who", "subject", "pack_name", "change", "how")
    search_fields = ("word_a", "word_b", "hint")

    @admin.display(description=_("pack"))
    def pack_name(self, record: Record) -> str:
        return str(record.pack_name)


@admin.register(Pack.history.model)
class PackChangesAdmin(ChangesAdmin):
    words = Pack
    list_display = ("when", "who", "subject", "language", "change", "how")
    search_fields = ("name",)
