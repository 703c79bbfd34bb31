"""What every list and page of the admin shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import IntegrityError, transaction
from django.forms import Form, ModelForm
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext_noop
from simple_history.admin import SimpleHistoryAdmin

from wordpacks.admin.figures import FiguresList
from wordpacks.admin.history import recording
from wordpacks.admin.history.descriptions import describe
from wordpacks.admin.merging import last_version
from wordpacks.models import Pack, Pair

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Form)


def retry_after_race(write: Callable[P, R]) -> Callable[P, R]:
    """If two editors save the same thing at once, the loser's second try sees why it cannot."""

    @wraps(write)
    def retrying(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return write(*args, **kwargs)
        except IntegrityError:
            return write(*args, **kwargs)

    return retrying


def require(request: HttpRequest, *rights: str) -> None:
    if not request.user.has_perms([f"wordpacks.{right}" for right in rights]):
        raise PermissionDenied


def is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 19


def page(request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
    context = admin.site.each_context(request) | context
    return TemplateResponse(request, f"admin/wordpacks/{template}.html", context)


def ask(request: HttpRequest, title: str, button: str, **context: Any) -> TemplateResponse:
    """A bulk action's question. The answer repeats the selection, however large it is."""
    selection = [
        (name, value)
        for name in ("action", "select_across", ACTION_CHECKBOX_NAME)
        for value in request.POST.getlist(name)
    ]
    return page(request, "question", title=title, button=button, selection=selection, **context)


def is_answered(request: HttpRequest) -> bool:
    return "answered" in request.POST


def answer(request: HttpRequest, form: type[F]) -> F:
    """The form of a bulk action's question, bound once it has been answered."""
    return form(request.POST if is_answered(request) else None)


def _is_view(request: HttpRequest, name: str) -> bool:
    return bool(request.resolver_match and request.resolver_match.view_name.endswith(f"_{name}"))


class ListAdmin(admin.ModelAdmin[Any]):
    # A page's ticks must fit within Django's limit of 1,000 fields in a request.
    list_max_show_all = 500

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        # Django hands both of these to the database unchecked.
        if not all(map(is_id, request.POST.getlist(ACTION_CHECKBOX_NAME))):
            raise BadRequest("The selection is malformed.")
        if any("\0" in value for _name, values in request.GET.lists() for value in values):
            raise BadRequest("A filter is malformed.")
        return retry_after_race(super().changelist_view)(request, extra_context)

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        try:
            return super().get_changelist_instance(request)
        except (OverflowError, ValueError) as error:
            # Django catches a bad filter as it builds the query, but not as it runs it.
            raise IncorrectLookupParameters from error


class WordsAdmin(ListAdmin, SimpleHistoryAdmin):  # type: ignore[misc]
    """For packs and pairs, which have play statistics and a history."""

    object_history_list_template = "admin/wordpacks/versions.html"

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[FiguresList]:
        return FiguresList

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        if request.method == "POST" and is_id(object_id):
            # Until this request commits, nobody else can save what its form is compared with.
            is_stored = self.model.objects.filter(pk=object_id).select_for_update().first()
            if not is_stored and _is_view(request, "change") and self.has_add_permission(request):
                return last_version(self.model, object_id)
        return super().get_object(request, object_id, from_field)

    def changeform_view(self, *args: Any, **kwargs: Any) -> HttpResponse:
        return retry_after_race(super().changeform_view)(*args, **kwargs)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not is_id(object_id):
            raise Http404
        return super().history_view(request, object_id, extra_context)

    def history_form_view(self, request: HttpRequest, object_id: str, version_id: str) -> Any:
        if not (is_id(object_id) and is_id(version_id)):
            raise Http404
        # The library lets anyone who may look at a version also revert to it.
        if request.method == "POST" and not self.has_change_permission(request):
            raise PermissionDenied
        revert = transaction.atomic(super().history_form_view)
        return retry_after_race(revert)(request, object_id, version_id)

    def set_history_delta_changes(self, request: HttpRequest, records: Any) -> None:
        describe(list(records))

    def message_user(
        self, request: HttpRequest, message: Any, level: Any = messages.INFO, *args: Any, **kw: Any
    ) -> None:
        """Django's own reports of a save or a deletion get an Undo button too."""
        date = recording.action(request).date
        if level == messages.SUCCESS and self.model.history.filter(history_date=date).exists():
            recording.report(request, message, self.model, date)
        else:
            super().message_user(request, message, level, *args, **kw)

    def save_model(
        self, request: HttpRequest, obj: Pack | Pair, form: ModelForm[Any], change: bool
    ) -> None:
        is_revert = _is_view(request, "simple_history")
        if is_revert or obj._state.adding or form.has_changed():
            recording.action(request, gettext_noop("Reverted") if is_revert else "").sign(obj)
            obj.save()
