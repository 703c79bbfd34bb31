"""A player in a room on a real site, with real cookies and a real socket but no browser."""

import itertools
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from harness.waiting import wait_until

TIMEOUT = 20
# The setup form as it first appears.
SETUP = {
    "language": "en",
    "mode": "undercover",
    "imposters": "auto",
    "one_word_clues": "False",
    "secret_ballots": "False",
    "keep_playing": "on",
    "last_chance": "on",
}
_ids = itertools.count(1)


class Player:
    """`frames` holds all that the socket has received, and `snapshot` the newest snapshot."""

    def __init__(self, url, name="", *, language="en", tls=None):
        self.url, self.name, self.language, self.tls = url, name, language, tls
        self.http = httpx.Client(timeout=TIMEOUT, trust_env=False, verify=tls or False)
        self.code = self.socket = self.snapshot = self.close_code = None
        self.frames = []
        self._changed = threading.Condition()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def get(self, path, **options):
        return self.http.get(self.url + path, **options)

    def post(self, path, **fields):
        if "csrftoken" not in self.http.cookies:
            self.get("/r/new/")
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"], "Origin": self.url}
        return self.http.post(self.url + path, data=fields, headers=headers)

    def create(self):
        self.code = self.post("/r/new/", name=self.name).headers["location"].split("/")[2]
        return self

    def join(self, code):
        """Ask for a seat, and return the response: a redirect if there was one to be had."""
        self.code = code
        return self.post(f"/r/{code}/", name=self.name)

    def set_up(self, **options):
        """Save the setup form: the defaults, changed as given. False unticks a switch."""
        fields = {**SETUP, **options}
        fields = {
            name: value if isinstance(value, list) else str(value)
            for name, value in fields.items()
            if value is not False
        }
        response = self.post(f"/r/{self.code}/setup/", **fields)
        assert response.status_code == 302, response.text

    def open_socket(self, query="", sock=None, **headers):
        """A bare socket that nothing reads."""
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            f"ws{self.url.removeprefix('http')}/r/{self.code}/socket/?language={self.language}{query}",
            additional_headers={"Cookie": cookie, "Origin": self.url, **headers},
            sock=sock,
            ssl=self.tls,
            proxy=None,
            close_timeout=1,
            legacy=True,
        )

    def connect(self, url=None, query=""):
        """Open a socket, to another process if `url` is given, and wait for its first snapshot."""
        self.disconnect()
        self.url = url or self.url
        seen, self.close_code = len(self.frames), None
        self.socket = self.open_socket(query)
        threading.Thread(target=self._read, args=[self.socket], daemon=True).start()
        self.wait(lambda: len(self.frames) > seen or self.close_code)
        return self

    def disconnect(self):
        socket, self.socket = self.socket, None
        if socket:
            socket.close()

    def close(self):
        self.disconnect()
        self.http.close()

    def send(self, command, **fields):
        """Send a command at the current step, and return the frame that was sent."""
        frame = {"command": command, "step": self.step, "id": f"test-{next(_ids)}", **fields}
        self.socket.send(json.dumps(frame))
        return frame

    def reply_to(self, frame, after=0):
        def find():
            replies = (one for one in self.frames[after:] if one["type"] == "reply")
            return next((one for one in replies if one["id"] == frame["id"]), None)

        return self.wait(find)

    def ask(self, command, **fields):
        """Send a command and return the server's reply."""
        seen = len(self.frames)
        return self.reply_to(self.send(command, **fields), after=seen)

    def do(self, command, **fields):
        reply = self.ask(command, **fields)
        assert reply["error"] is None, reply
        return self

    def word(self):
        """The word on this player's card; empty if the card has none."""
        card = self.post(f"/r/{self.code}/card/", step=self.step)
        assert card.status_code == 200, card.text
        return re.search(r'data-word(?:="([^"]*)")?', card.text)[1] or ""

    def insist(self, frame):
        """Resend a frame as a phone does, until the answer is not "unavailable"."""

        def answer():
            seen = len(self.frames)
            self.socket.send(json.dumps(frame))
            reply = self.reply_to(frame, after=seen)
            return reply["reason"] != "unavailable" and reply

        return wait_until(answer, "the database", timeout=60)

    def shows_away(self, other):
        row = re.search(rf'<li id="player-{other.id}".*?</li>', self.snapshot["board"], re.DOTALL)
        return "badge away" in row[0]

    def tab(self):
        """The same browser again, with no socket yet."""
        tab = Player(self.url, self.name, language=self.language, tls=self.tls)
        tab.code, tab.http.cookies = self.code, self.http.cookies
        return tab

    def wait(self, condition):
        with self._changed:
            result = self._changed.wait_for(condition, TIMEOUT)
        assert result, f"{self.name} waited in vain (closed: {self.close_code})"
        return result

    @property
    def id(self):
        return self.snapshot["you"]

    @property
    def revision(self):
        return self.snapshot["revision"]

    @property
    def phase(self):
        return re.search(r'data-phase="(\w+)"', self.snapshot["board"])[1]

    @property
    def step(self):
        return int(re.search(r'data-turn="(\d+)"', self.snapshot["board"])[1])

    @property
    def has_turn(self):
        return "data-has-turn" in self.snapshot["panel"]

    def _read(self, socket):
        with suppress(ConnectionClosed):
            for text in socket:
                frame = json.loads(text)
                with self._changed:
                    self.frames.append(frame)
                    is_snapshot = frame["type"] == "snapshot"
                    if is_snapshot and (not self.snapshot or frame["revision"] >= self.revision):
                        self.snapshot = frame
                    self._changed.notify_all()
        with self._changed:
            if socket is self.socket:
                self.close_code = socket.close_code or 1006
            self._changed.notify_all()


class Party(list):
    """A room full of connected players, the host first, spread in turn over the given sites."""

    def __init__(self, *urls, size=4, tls=None, **options):
        addresses = itertools.cycle(urls)
        super().__init__(Player(next(addresses), f"P{n + 1}", tls=tls) for n in range(size))
        self.host = self[0].create().connect()
        self.code = self.host.code
        if options:
            self.host.set_up(**options)
        for player in self[1:]:
            assert player.join(self.code).status_code == 302
            player.connect()
        self.agree()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for player in self:
            player.close()

    def agree(self):
        """Wait until every connected player has the newest revision that any of them has."""
        connected = [player for player in self if player.socket and not player.close_code]
        newest = max(player.revision for player in connected)
        for player in connected:
            player.wait(lambda player=player: player.revision >= newest)

    def do(self, player, command, /, **fields):
        player.do(command, **fields)
        self.agree()

    def imposter(self):
        """The one player whose card differs from the others'."""
        words = [player.word() for player in self]
        return self[words.index(min(words, key=words.count))]

    def play_to(self, phase):
        """Play on until `phase`. The table catches the imposter, who then passes the guess."""
        while self.host.phase != phase:
            match self.host.phase:
                case "lobby" | "result":
                    self.do(self.host, "start_round")
                case "dealing":
                    self.do(self.host, "start_clues")
                case "clues":
                    self.do(self.host, "end_clues")
                case "discussion":
                    self.do(self.host, "open_vote")
                case "voting":
                    self._vote_out(self.imposter(), is_wanted=phase != "verdict")
                case "last_chance":
                    self.do(next(one for one in self if one.has_turn), "pass_last_chance")
                case "verdict":
                    self.do(self.host, "reveal_imposters")
        return self

    def _vote_out(self, imposter, *, is_wanted):
        civilians = [player for player in self if player is not imposter]
        suspect = imposter if is_wanted else civilians[-1]
        for player in self:
            if player.phase == "voting" and player.has_turn:
                target = civilians[0] if player is suspect else suspect
                self.do(player, "cast_ballot", target=target.id)


def at_once(players, action):
    """What `action` returns for each player, when all start at the same instant."""
    start = threading.Barrier(len(players))

    def act(player):
        start.wait()
        return action(player)

    with ThreadPoolExecutor(len(players)) as threads:
        return list(threads.map(act, players))
