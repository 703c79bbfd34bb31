"""The table's own templates, parsed and translated, for static/js/offline/jinja.js to render.

So a game without signal has no markup and no sentences of its own to fall out of step.
"""

import re
from collections.abc import Iterator
from itertools import filterfalse

from django.template import engines
from django.utils.translation import gettext, ngettext
from jinja2 import Environment, nodes

from game.engine import constants
from game.engine.places import Place
from game.screens.records import KINDS

ROOTS = (
    "table/board.html",
    "table/panel.html",
    "table/card_face.html",
    "table/rules.html",
    "play/players.html",
)
# A board and a panel name these by their phase, as they run.
FOLDERS = ("table/boards/", "table/panels/")
# No game without signal reaches these.
LEFT_OUT = re.compile(r"^rooms/|/(lobby|void|prediction|trust|dislikes)\.html")
# The server renders a page's frame, and the phone only what goes in it.
FRAME = {"base.html": "{% block content %}{% endblock %}"}
# A larger count takes the last one's form.
COUNTS = range(constants.MAX_PLAYERS_ON_ONE_PHONE + 1)


def parsed_templates() -> dict[str, object]:
    """Each template's nodes, in the active language."""
    jinja: Environment = engines["jinja2"].env  # type: ignore[attr-defined]
    by_phase = jinja.list_templates(filter_func=lambda name: name.startswith(FOLDERS))
    wanted = [*ROOTS, *filterfalse(LEFT_OUT.search, by_phase)]
    for kind in KINDS.values():
        keys = ("usual", *kind.playing(Place.WITHOUT_SIGNAL))
        wanted += [f"{kind.folder}{key}.html" for key in keys]
    parsed: dict[str, object] = {}
    while wanted:
        name = wanted.pop()
        if name not in parsed:
            tree = _parse(jinja, name)
            wanted += _needed_by(tree)
            parsed[name] = _as_json(tree.body)
    return parsed


def _parse(jinja: Environment, name: str) -> nodes.Template:
    assert jinja.loader
    tree = jinja.parse(FRAME.get(name) or jinja.loader.get_source(jinja, name)[0])
    for call in tree.find_all(nodes.Call):
        match call:
            case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=message)]):
                call.args = [nodes.Const(gettext(message))]
            case nodes.Call(
                node=nodes.Name(name="ngettext"),
                args=[nodes.Const(value=one), nodes.Const(value=many), count],
            ):
                call.args = [nodes.Const(_forms(one, many)), count]
    return tree


def _as_json(value: object) -> object:
    """A node becomes a list: its kind, then its fields."""
    if isinstance(value, nodes.Node):
        fields = value.iter_fields(exclude=("ctx",))
        return [type(value).__name__, *(_as_json(field) for _name, field in fields)]
    return [_as_json(item) for item in value] if isinstance(value, list) else value


def _needed_by(tree: nodes.Template) -> Iterator[str]:
    """An import always runs, but an include only where it is reached."""
    for node in tree.find_all((nodes.Extends, nodes.FromImport, nodes.Include)):
        match node:
            case nodes.Include(template=nodes.Const(value=name)) if LEFT_OUT.search(name):
                pass
            case object(template=nodes.Const(value=name)):
                yield name


def _forms(one: str, many: str) -> list[str]:
    forms = [ngettext(one, many, count) for count in COUNTS]
    while forms[-2:-1] == forms[-1:]:
        forms.pop()
    return forms
