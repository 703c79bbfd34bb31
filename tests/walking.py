"""What a page offers to somebody who types nothing: its links, and each button of each form."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

TYPED = {"password": "1234", "number": "4"}


@dataclass
class Form:
    attributes: dict
    fields: list = field(default_factory=list)
    buttons: list = field(default_factory=list)
    # Required fields that start empty, which a browser would make its user fill in.
    blanks: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Submission:
    method: str
    address: str
    fields: tuple
    is_untouched: bool
    has_action: bool

    @property
    def data(self):
        names = dict(self.fields)
        return {name: [value for other, value in self.fields if other == name] for name in names}


class Offers(HTMLParser):
    def __init__(self, html, address, now):
        super().__init__()
        self.address, self.now, self.links = address, now, set()
        self._forms, self._open, self._select, self._textarea, self._you = (
            {},
            None,
            None,
            None,
            None,
        )
        self.feed(html)

    def submissions(self, rng):
        for form in self._forms.values():
            if not form.attributes or form.attributes.get("method") == "dialog":
                continue
            ticked = dict(form.fields)
            blanks = [(n, rng.choice(v)) for n, v in form.blanks.items() if not ticked.get(n)]
            fields = [pair for pair in form.fields if pair[0] not in dict(blanks)] + blanks
            for button in form.buttons:
                own = [(button["name"], button.get("value", ""))] if "name" in button else []
                action = button.get("formaction", form.attributes.get("action"))
                yield Submission(
                    button.get("formmethod", form.attributes.get("method", "get")),
                    urljoin(self.address, action or ""),
                    (*fields, *own),
                    is_untouched=not blanks,
                    has_action=action is not None,
                )

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._you = attrs.get("data-you", self._you)
        if tag == "a" and not attrs.get("href", "#").startswith(("#", "mailto:")):
            self.links.add(urljoin(self.address, attrs["href"]))
        elif tag == "form":
            self._open = self._form(attrs.get("id") or object())
            self._open.attributes = {"method": "get", **attrs}
        form = self._form(attrs["form"]) if "form" in attrs else self._open
        if form and "disabled" not in attrs and hasattr(self, f"_take_{tag}"):
            getattr(self, f"_take_{tag}")(form, attrs)

    def handle_data(self, data):
        if self._textarea:
            self._open.fields[-1] = (self._textarea, data.removeprefix("\n"))

    def handle_endtag(self, tag):
        self._textarea = None
        if tag == "form":
            self._open = None

    def _form(self, key):
        return self._forms.setdefault(key, Form({}))

    def _take_button(self, form, attrs):
        """Scripts disable a button until it opens, and hide the vote for oneself."""
        is_own_vote = attrs.get("form") == "ballot" and attrs.get("value") == self._you
        is_open = float(attrs.get("data-opens-at", 0)) <= self.now
        if attrs.get("type") != "button" and is_open and not is_own_vote:
            form.buttons.append(attrs)

    def _take_input(self, form, attrs):
        name, kind = attrs.get("name"), attrs.get("type", "text")
        is_tick = kind in {"checkbox", "radio"}
        if name and (not is_tick or "checked" in attrs):
            form.fields.append((name, attrs.get("value", "on" if is_tick else "")))
        if name and "required" in attrs:
            typed = [TYPED[kind]] if kind in TYPED else ["Pancake", "Kazoo", "Zoe", "Quince"]
            form.blanks.setdefault(name, []).extend([attrs["value"]] if is_tick else typed)

    def _take_textarea(self, form, attrs):
        self._textarea = attrs["name"]
        form.fields.append((attrs["name"], ""))
        if "required" in attrs:
            form.blanks[attrs["name"]] = ["Tea / Coffee"]

    def _take_select(self, form, attrs):
        self._select = attrs

    def _take_option(self, form, attrs):
        name, value = self._select["name"], attrs.get("value", "")
        if "selected" in attrs or name not in dict(form.fields):
            form.fields = [pair for pair in form.fields if pair[0] != name] + [(name, value)]
        if value and "required" in self._select:
            form.blanks.setdefault(name, []).append(value)
