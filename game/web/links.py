"""Links that are meant for other phones."""

from django.conf import settings
from django.http import HttpRequest


def full_link(request: HttpRequest, path: str) -> str:
    """A path of this site, as other phones can reach it."""
    base: str = settings.SHARE_URL
    return base + path if base else request.build_absolute_uri(path)
