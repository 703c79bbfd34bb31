"""A phone with no socket, on Django's test client."""

from collections import defaultdict

from django.test import Client

from game.web.browser import COOKIE, Browser
from harness.players import SETUP
from rooms.models import Presence
from rooms.storage import store
from rooms.storage.viewers import Viewer
from tests.game.cast import NAMES
from tests.markup import Page


class Phone(Client):
    def __init__(self, code=None):
        super().__init__()
        self.code = code

    @property
    def browser(self):
        return Browser(self.cookies[COOKIE].value)

    @property
    def viewer(self):
        return Viewer.of(self.browser, self.code, "en")

    @property
    def saved(self):
        return store.read(self.code)

    @property
    def id(self):
        return self.saved.room.actor(self.viewer.digest).player

    def visit(self, page="", **query):
        return self.get(f"/r/{self.code}/{page}", query)

    def submit(self, page="", /, **fields):
        return self.post(f"/r/{self.code}/{page}", fields)

    def ask(self, command, **fields):
        """Send a command by polling, and return the reply."""
        fields = {"command": command, "step": self.saved.room.game.step, **fields}
        return self.submit("poll/", **fields).json()[-1]

    def do(self, command, **fields):
        assert self.ask(command, **fields)["error"] is None
        return self

    def set_up(self, **options):
        return self.submit("setup/", **{**SETUP, **options})

    def choose(self, preset, **options):
        """Tap a shortcut in a setup form that holds these options, and save what it then shows."""
        ticked = Page(self.set_up(preset=preset, **options)).find("input", checked=None)
        fields = defaultdict(list)
        for one in ticked:
            fields[one["name"]].append(one.get("value", "on"))
        assert self.submit("setup/", **fields).status_code == 302
        return self

    def card(self):
        return self.submit("card/", step=self.saved.room.game.step)

    def go_away(self):
        Presence.objects.filter(digest=self.viewer.digest).update(until=0)


def open_room(size=3, address="/r/new/"):
    """The phones of a new room, the host's first."""
    host = Phone()
    host.code = host.post(address, {"name": NAMES[0]}).url.split("/")[2]
    guests = [Phone(host.code) for _ in range(size - 1)]
    for number, guest in enumerate(guests, start=1):
        name = NAMES[number] if number < len(NAMES) else f"Guest {number}"
        assert guest.submit(name=name).status_code == 302
    return [host, *guests]
