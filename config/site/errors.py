"""The error pages. None of them reads the database, which may be what failed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, "400", status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, "403", status=403)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # Every page with a form sets a cookie, so a form that arrives with none has had it refused.
    return _page(request, "csrf", status=403, cookies_are_off=not request.COOKIES)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, "404", status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    return _page(request, "500", status=500)


def unreadable_state(request: HttpRequest, *, is_newer: bool) -> HttpResponse:
    # During an upgrade, the next request may reach a process that can read it.
    return _page(request, "unreadable", status=503 if is_newer else 410, is_newer=is_newer)


def _page(request: HttpRequest, name: str, *, status: int, **context: bool) -> HttpResponse:
    return render(request, f"errors/{name}.html", context, status=status)
