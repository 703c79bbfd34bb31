"""Links that are meant for other phones, and links back."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def full_link(request: HttpRequest, path: str) -> str:
    """A path of this site, as other phones can reach it."""
    base: str = settings.SHARE_URL
    return base + path if base else request.build_absolute_uri(path)


def next_page(request: HttpRequest) -> str:
    """The path that `?next=` asks to return to, or "" if it could lead away from this site."""
    path = request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""
