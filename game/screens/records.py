"""Modes, clue styles and twists as templates and forms see them: with their words.

Each is its record's fields, together with the sentences and macros that its template sets over
those of `usual.html` in the same folder.
"""

from collections.abc import Mapping
from functools import cache
from types import SimpleNamespace
from typing import Any, NamedTuple

from django.conf import settings
from django.template import engines
from django.utils.translation import get_language
from jinja2 import Environment

from game.engine.clues import CLUE_STYLES
from game.engine.modes import MODES
from game.engine.places import Place
from game.engine.twists import TWISTS

Worded = dict[str, SimpleNamespace]


class Kind(NamedTuple):
    folder: str
    # What a template calls its own record.
    variable: str
    records: Mapping[str, Any]

    def playing(self, place: Place) -> dict[str, Any]:
        return {key: record for key, record in self.records.items() if place in record.plays}


KINDS = {
    "modes": Kind("table/modes/", "mode", MODES),
    "clue_styles": Kind("table/clues/", "style", CLUE_STYLES),
    "twists": Kind("table/twists/", "twist", TWISTS),
}


def modes() -> Worded:
    return _worded("modes")


def clue_styles() -> Worded:
    return _worded("clue_styles")


def twists() -> Worded:
    return _worded("twists")


def declared(record: Any) -> dict[str, Any]:
    """Its fields and properties."""
    return {name: getattr(record, name) for name in dir(record) if not name.startswith("_")}


def _worded(kind: str) -> Worded:
    """In the active language."""
    if settings.DEBUG:
        read_templates.cache_clear()
    return read_templates(kind, get_language())


@cache
def read_templates(kind: str, language: str | None) -> Worded:
    jinja: Environment = engines["jinja2"].env  # type: ignore[attr-defined]
    folder, variable, records = KINDS[kind]
    worded = {}
    for key, record in records.items():
        values = declared(record)
        for name in ("usual", key):
            template = jinja.get_template(f"{folder}{name}.html")
            values |= vars(template.make_module({variable: record}))
        worded[key] = SimpleNamespace(**values)
    return worded
