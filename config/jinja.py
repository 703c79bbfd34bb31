"""The Jinja2 environment of every template that players see."""

import operator
from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.template import engines
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from feedback import legal
from game.screens import records
from game.storage.deck import computers_know
from wordpacks.text.names import isolate


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every include copies the globals, and Jinja's own ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}


def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def contact_url() -> str:
    return settings.CONTACT_URL


def gettext(message: str, /, **values: object) -> Markup:
    """As Jinja's own `_`, but a message is looked up once a language: a board has dozens."""
    text = _translate(message, translation.get_language())
    if "%" not in text:
        return text
    return text % {name: isolate(one) if type(one) is str else one for name, one in values.items()}


@lru_cache(maxsize=8192)
def _translate(message: str, language: str | None) -> Markup:
    return Markup(translation.gettext(message))  # noqa: S704 - ours, and `%` escapes the values.


def environment(**options: Any) -> Environment:
    """Build the environment. Django's backend passes the loader and turns autoescaping on."""
    # The templates are few, so all are kept, in a cache that needs no lock.
    options.update(undefined=StrictUndefined, cache_size=-1)
    jinja = FlatEnvironment(
        extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True, **options
    )
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals.update(_=gettext, url=url, static=static, get_language=translation.get_language)
    jinja.globals.update(contact_url=contact_url, computers_know=computers_know)
    jinja.globals.update(
        modes=records.modes, clue_styles=records.clue_styles, twists=records.twists
    )
    jinja.globals.update(has_legal_notice=legal.is_written)
    jinja.tests["contains"] = operator.contains
    return jinja


def compile_boards() -> None:
    """Before the first request, or after a restart every thread would compile them at once."""
    jinja: Environment = engines["jinja2"].env  # type: ignore[attr-defined]
    for name in jinja.list_templates():
        if name.startswith(("table/", "parts/")):
            jinja.get_template(name)
