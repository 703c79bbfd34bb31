"""The one door at which the length of a request's text is bounded, before any view reads it."""

from collections.abc import Collection

from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _

from config.server.body_sizes import takes_lists
from config.site.errors import address_too_long
from wordpacks.text import MAX_RAW_LENGTH, bounded

# A pasted list is bounded by the size of the body, then by its form, and then cell by cell.
# `old_lines` holds a digest of each line that a list's form was opened with.
LIST_FIELDS = frozenset({"text", "words", "old_lines"})

# Django's own message also gives the text's length, which is false for one that was cut down.
MaxLengthValidator.message = _("This can have at most %(limit_value)d characters.")


class LongInputMiddleware(MiddlewareMixin):
    """Cut an over-long field down to a text that its own form will refuse, naming its own limit.

    A socket needs no such door: a whole frame is no longer than one field may be.
    """

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if len(request.path) > MAX_RAW_LENGTH:
            return address_too_long(request)
        spared = LIST_FIELDS if takes_lists(request.path_info) else ()
        request.GET = _bounded(request.GET)  # type: ignore[assignment]
        request.POST = _bounded(request.POST, spared)  # type: ignore[assignment]
        return None


def _bounded(fields: QueryDict, spared: Collection[str] = ()) -> QueryDict:
    too_long = [
        name
        for name, values in fields.lists()
        if name not in spared and any(len(value) > MAX_RAW_LENGTH for value in values)
    ]
    if too_long:
        fields = fields.copy()
    for name in too_long:
        fields.setlist(name, [bounded(value) for value in fields.getlist(name)])
    return fields
