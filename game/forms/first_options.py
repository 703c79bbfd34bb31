"""The options that a new game or room begins with: last time's, and what a link asks for."""

from dataclasses import replace

from django.conf import settings
from django.http import QueryDict

from game.engine.options import Options
from game.forms.options import default_options
from wordpacks.language.text import tidy
from wordpacks.models import Pack


def first_options(link: QueryDict, last: Options | None = None, read_in: str = "") -> Options:
    """`read_in` is the language that the visitor was reading when they chose `last`.

    The words follow a visitor who has switched since. A link can name a `pack` and the
    `language` of the words.
    """
    defaults = default_options()
    options, language = last or defaults, link.get("language", "")
    if read_in not in {"", defaults.language}:
        options = replace(options, language=defaults.language)
    if slug := tidy(link.get("pack", ""))[:60]:
        options = replace(options.with_packs(slug), language=_language_of(slug, defaults.language))
    return replace(options, language=language) if language in dict(settings.LANGUAGES) else options


def _language_of(slug: str, preferred: str) -> str:
    languages = list(Pack.objects.published().filter(slug=slug).values_list("language", flat=True))
    return languages[0] if languages and preferred not in languages else preferred
