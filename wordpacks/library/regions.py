"""Whose words a visitor gets. Like Django's active language, it lasts for one request."""

from asgiref.local import Local
from django.utils.translation.trans_real import parse_accept_lang_header

from wordpacks.languages import language_of

_active = Local()


def activate(accept_language: str) -> None:
    _active.header = accept_language


def visitors_region(language: str, chosen: str = "") -> str:
    """The chosen region if it is one of the language's, or else the browser's."""
    return region_for(getattr(_active, "header", ""), language, chosen)


def region_for(accept_language: str, language: str, chosen: str = "") -> str:
    """The country of the language itself counts first, and then any other: "ca-ES" is in Spain."""
    spoken = language_of(language)
    tags = [tag.split("-") for tag, weight in parse_accept_lang_header(accept_language) if weight]
    tags.sort(key=lambda tag: tag[0] != language.partition("-")[0])
    named = (
        key
        for _code, *subtags in tags
        for key, region in spoken.regions.items()
        if not region.countries.isdisjoint(subtags)
    )
    return spoken.region(chosen if chosen in spoken.regions else next(named, ""))
