"""The network between a phone and the site, to listen to and to break."""

import json
from contextlib import suppress

from playwright.sync_api import Error

from harness.waiting import wait_until


class Wire:
    """Stands between a phone and its sockets. Make it before the phone opens the room."""

    def __init__(self, phone):
        self.page = phone.page
        self.received, self.sent, self.sockets = [], [], []
        self.is_blocked = False
        self._deaf, self._held = set(), None
        self.page.route_web_socket("**/socket/*", self._connect)

    def go_deaf(self):
        """The open sockets still carry commands out, but nothing back, and never close."""
        self._deaf.update(self.sockets)

    def drop(self):
        self.sockets[-1].close(code=4000)

    def hold(self):
        """Keep commands from the server until `release`."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for server, text in held:
            server.send(text)

    def lose_held(self):
        self._held = None

    def deliver(self, frame):
        self.sockets[-1].send(json.dumps(frame))

    def commands(self, name):
        return [frame for frame in self.sent if frame.get("command") == name]

    def _connect(self, socket):
        if self.is_blocked:
            # Left open and silent, as by a proxy that swallows the upgrade.
            return
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def send(text):
            self.sent.append(json.loads(text))
            if self._held is None:
                server.send(text)
            else:
                self._held.append((server, text))

        def receive(text):
            if socket not in self._deaf:
                self.received.append(json.loads(text))
                socket.send(text)

        socket.on_message(send)
        server.on_message(receive)


class Delay:
    """Holds back a phone's requests to one address until `release`."""

    def __init__(self, phone, pattern):
        self.page, self.routes, self._is_holding = phone.page, [], True
        self.page.route(pattern, self._take)

    def release(self):
        until(self.page, lambda: self.routes, "a request")
        self._is_holding = False
        for route in self.routes:
            with suppress(Error):
                route.continue_()

    def _take(self, route):
        if self._is_holding:
            self.routes.append(route)
        else:
            route.continue_()


def until(page, condition, what):
    """`wait_until` for what a handler records: Playwright runs those only while it is called."""
    return wait_until(lambda: page.evaluate("true") and condition(), what)
