"""The table's own templates, parsed and translated, for static/js/offline/jinja.js to render.

So a game without signal has no markup and no sentences of its own to fall out of step.
"""

import re

from django.template import engines
from django.utils.translation import gettext, ngettext
from jinja2 import Environment, meta, nodes

from game.engine import constants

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
LEFT_OUT = re.compile(r"^rooms/|/(lobby|trick|challenge|question|prediction|trust|dislikes)\.html")
# The server renders a page's frame, and the phone only what goes in it.
FRAME = {"base.html": "{% block content %}{% endblock %}"}
# A larger count takes the last one's form.
COUNTS = range(constants.MAX_PLAYERS_ON_ONE_PHONE + 1)


def parsed_templates() -> dict[str, object]:
    """Each template's nodes, in the active language."""
    jinja: Environment = engines["jinja2"].env  # type: ignore[attr-defined]
    wanted = [*ROOTS, *jinja.list_templates(filter_func=lambda name: name.startswith(FOLDERS))]
    parsed: dict[str, object] = {}
    while wanted:
        name = wanted.pop()
        if name not in parsed and not LEFT_OUT.search(name):
            tree = parse(jinja, name)
            wanted += filter(None, meta.find_referenced_templates(tree))
            parsed[name] = as_json(tree.body)
    return parsed


def parse(jinja: Environment, name: str) -> nodes.Template:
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


def as_json(value: object) -> object:
    """A node becomes a list: its kind, then its fields."""
    if isinstance(value, nodes.Node):
        fields = value.iter_fields(exclude=("ctx",))
        return [type(value).__name__, *(as_json(field) for _name, field in fields)]
    return [as_json(item) for item in value] if isinstance(value, list) else value


def _forms(one: str, many: str) -> list[str]:
    forms = [ngettext(one, many, count) for count in COUNTS]
    while forms[-2:-1] == forms[-1:]:
        forms.pop()
    return forms
