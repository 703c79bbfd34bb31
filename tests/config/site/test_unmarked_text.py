"""Text that a template shows must pass through gettext, or no catalogue would ever list it."""

import re
from html.parser import HTMLParser

import pytest
from django.conf import settings
from jinja2 import nodes

from config.jinja import environment

READ_ALOUD = {"alt", "aria-description", "aria-label", "placeholder", "title"}
BLOCKS_INSIDE_A_TAG = ("_class", "_data")
NEVER_TRANSLATED = {"Imposter"}


class VisibleText(HTMLParser):
    def __init__(self):
        super().__init__()
        self.pieces = []

    def handle_starttag(self, tag, attrs):
        self.pieces += [value or "" for name, value in attrs if name in READ_ALOUD]

    def handle_data(self, data):
        self.pieces.append(data)


def literals(node):
    """The markup that a template writes, in order. Calls such as _("…") write none."""
    for child in node.iter_child_nodes():
        if isinstance(child, nodes.Block) and child.name.endswith(BLOCKS_INSIDE_A_TAG):
            continue
        if isinstance(child, nodes.TemplateData):
            yield child.data
        elif isinstance(child, nodes.Const) and isinstance(node, nodes.Output):
            yield str(child.value)
        else:
            yield from literals(child)


def unmarked_words(source):
    reader = VisibleText()
    reader.feed("".join(literals(environment().parse(source))))
    reader.close()
    # A word that ends in a hyphen is a macro building a class name, such as "fit-{{ size }}".
    words = re.findall(r"\b[^\W\d_]{2,}\b(?!-)", " ".join(reader.pieces))
    return [word for word in words if word not in NEVER_TRANSLATED]


def test_no_template_shows_unmarked_text():
    folder = settings.BASE_DIR / "templates"
    found = {
        str(path.relative_to(folder)): unmarked_words(path.read_text(encoding="utf-8"))
        for path in folder.rglob("*.html")
    }
    assert "base.html" in found
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("<p>Hello {{ name }}</p>", ["Hello"]),
        ("{% if out %}<b>Out</b>{% endif %}", ["Out"]),
        ('<button aria-label="Close">×</button>', ["Close"]),
        ('<p>{{ "Hello" }}</p>', ["Hello"]),
        ('<p class="note" title="{{ _("Hello") }}">{% trans %}Hello{% endtrans %} 3</p>', []),
    ],
)
def test_what_counts_as_unmarked(source, words):
    assert unmarked_words(source) == words
