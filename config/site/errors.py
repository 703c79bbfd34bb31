"""The error pages. None of them reads the database, which may be what failed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from game.storage.lists import MAX_ENTRIES
from wordpacks.files.reading.limits import MAX_BYTES, MEGABYTE
from wordpacks.text import MAX_RAW_LENGTH

# Those that an unsaved form shows. It keeps the others unseen.
_TYPED_FIELDS = {
    "name": _("Name"),
    "words": _("Words"),
    "text": _("Words"),
    "word_a": _("First word"),
    "word_b": _("A similar word"),
    "hint": _("Hint"),
    "comment": _("Anything to add?"),
}


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, "400", status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, "403", status=403)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # Every page with a form sets a cookie, so a form that arrives with none has had it refused.
    return _page(request, "csrf", status=403, cookies_are_off=not request.COOKIES)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, "404", status=404)


@never_cache
def too_large(request: HttpRequest) -> HttpResponse:
    """Daphne asks for this page in place of a request whose body it has refused."""
    limits = {"entries": MAX_ENTRIES, "megabytes": MAX_BYTES // MEGABYTE}
    return _page(request, "413", status=413, **limits)


def address_too_long(request: HttpRequest) -> HttpResponse:
    return _page(request, "414", status=414, limit=MAX_RAW_LENGTH)


def server_error(request: HttpRequest) -> HttpResponse:
    return _page(request, "500", status=500)


def unsaved_form(request: HttpRequest) -> HttpResponse:
    """A form that could not be saved, with a button that sends all of it again."""
    fields = [
        (name, value, _TYPED_FIELDS.get(name) if value != "on" else None)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    context = {"fields": fields, "action": "/" + request.get_full_path().lstrip("/")}
    return render(request, "errors/unsaved.html", context)


def unreadable_state(request: HttpRequest, *, is_newer: bool) -> HttpResponse:
    # During an upgrade, the next request may reach a process that can read it.
    return _page(request, "unreadable", status=503 if is_newer else 410, is_newer=is_newer)


def _page(request: HttpRequest, name: str, *, status: int, **context: int) -> HttpResponse:
    return render(request, f"errors/{name}.html", context, status=status)
