"""A page's address in each language. English has no prefix; Spanish has /es/."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import is_valid_path, reverse
from django.utils.encoding import escape_uri_path
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.translation import get_language

from config.site import previews

PUBLIC_PAGES = "config.site.public"


def language_codes() -> list[str]:
    return [code for code, _name in settings.LANGUAGES]


def split_language(path: str) -> tuple[str, str]:
    """The language that a path's prefix names, and the path without it."""
    prefix, _, rest = path.removeprefix("/").partition("/")
    if prefix != settings.LANGUAGE_CODE and prefix in language_codes():
        return prefix, f"/{rest}"
    return settings.LANGUAGE_CODE, path


def is_public(path: str) -> bool:
    return bool(is_valid_path(split_language(path)[1], PUBLIC_PAGES))


def in_language(path: str, language: str) -> str:
    """A public page's path in a language."""
    bare = split_language(path)[1]
    return bare if language == settings.LANGUAGE_CODE else f"/{language}{bare}"


def origin(request: HttpRequest) -> str:
    """The scheme and host that links from elsewhere should use."""
    # The page that refuses an unknown host must still render.
    with suppress(DisallowedHost):
        return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    return ""


def previous_page(request: HttpRequest) -> str:
    """The path of the page of ours that the visitor came from, or an empty string."""
    referrer = request.headers.get("Referer", "")
    with suppress(DisallowedHost):
        if url_has_allowed_host_and_scheme(referrer, request.get_host()):
            # One slash only: "//elsewhere" would be another site's address.
            return "/" + urlsplit(referrer).path.lstrip("/\\")
    return ""


@dataclass(frozen=True)
class Choice:
    """One link of the language switcher."""

    code: str
    name: str
    url: str


@dataclass(frozen=True)
class Address:
    """Where the page being rendered lives. Templates know it as `site_address`."""

    request: HttpRequest

    @property
    def origin(self) -> str:
        return origin(self.request)

    @property
    def canonical(self) -> str:
        return self.origin + escape_uri_path(self.request.path)

    @property
    def is_public(self) -> bool:
        return is_public(self.request.path)

    @property
    def is_game(self) -> bool:
        return self.request.path.startswith(("/play/", "/r/"))

    @property
    def retry(self) -> str:
        """Where to load this page again. The answer to a form may have no address of its own."""
        if self.request.method in {"GET", "HEAD"}:
            return "/" + self.request.get_full_path().lstrip("/")
        return previous_page(self.request) or "/"

    def preview(self, pack_name: str = "") -> str:
        """The full address of the picture that goes with a link to this page."""
        return self.origin + static(previews.preview(get_language(), pack_name))

    def alternates(self, languages: Collection[str] | None = None) -> dict[str, str]:
        """A public page's full address in each language that has it, by hreflang code."""
        path = escape_uri_path(self.request.path)
        return alternates(self.origin, path, languages)

    def choices(self, languages: Collection[str] | None = None, here: str = "") -> list[Choice]:
        """Switcher links. A pack that only `languages` have leads elsewhere to the pack list."""
        choices, here = [], here or self.retry
        for code, name in settings.LANGUAGES:
            target = here if languages is None or code in languages else reverse("words")
            query = urlencode({"next": target})
            choices.append(Choice(code, str(name), f"{reverse('language', args=[code])}?{query}"))
        return choices


def alternates(origin: str, path: str, languages: Collection[str] | None) -> dict[str, str]:
    found = {
        code: origin + in_language(path, code)
        for code in language_codes()
        if languages is None or code in languages
    }
    if settings.LANGUAGE_CODE in found:
        found["x-default"] = found[settings.LANGUAGE_CODE]
    return found


def site_address(request: HttpRequest) -> dict[str, Address]:
    """A context processor."""
    return {"site_address": Address(request)}
