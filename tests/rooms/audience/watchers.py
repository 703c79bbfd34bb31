"""Viewers of a real site's watch link."""

import re
from contextlib import ExitStack

from harness.players import Player


def turn_on(party):
    """Return the watch link's path."""
    party.do(party.host, "set_watch_link", on=True)
    page = party.host.get(f"/r/{party.code}/audience/").text
    return re.search(r"/r/watch/[\w-]+/", page)[0]


class Watcher(Player):
    def __init__(self, url, path, browser=None):
        """With `browser`, it is another tab of that viewer's."""
        super().__init__(url, "A viewer")
        if browser:
            self.http.cookies = browser.http.cookies
        self.path, self.code = path, path.removeprefix("/r/").rstrip("/")
        self.page = self.get(f"{path}?play")

    def play_along(self, url=None):
        return self.connect(url, "&play")

    def vote(self, step, target):
        return self.post(f"{self.path}vote/", step=step, target=target)

    def sees(self, text, part="panel"):
        return self.wait(lambda: text in words_of(self.snapshot[part]))


class Crowd(ExitStack):
    def __init__(self, party):
        super().__init__()
        self.url, self.path = party.host.url, turn_on(party)

    def add(self, url=None, browser=None):
        return self.enter_context(Watcher(url or self.url, self.path, browser))


def words_of(html):
    return " ".join(re.sub(r"<[^>]*>", "", html).split())
