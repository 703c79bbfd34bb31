"""A phone's own scripts in Node, whose requests go to Django's test client."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from uuid import UUID

from game.screens.handover import handover_of
from game.storage import store
from harness.programs import find_program

FORM = "application/x-www-form-urlencoded"


@contextmanager
def running_offline_phone():
    command = [
        find_program("node", package="nodejs"),
        Path(__file__).with_name("offline_phone.mjs"),
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, encoding="utf-8", **pipes) as node:
        yield OfflinePhone(node)


class OfflinePhone:
    def __init__(self, node):
        self.node = node

    def belong_to(self, phone, seed=0):
        """Forget everything, and fetch this phone's bundle."""
        self.phone, self.posted, self.loses_answers = phone, [], False
        parts = ("", "kit/", "words/", "lists/")
        self.ask("reset", *(phone.client.get(f"/offline/bundle/{p}").json() for p in parts), seed)
        return self

    def ask(self, *order):
        message = self._exchange(order)
        while "fetch" in message:
            message = self._exchange(self._fetch(message["fetch"], message.get("body")))
        return message["result"]

    def post(self, body):
        return self.phone.client.post("/offline/move/", body, FORM)

    def note(self, game_id):
        """As the online table does after each tap."""
        game = store.read(self.phone.browser, UUID(game_id)).game
        self.ask("note", handover_of(game_id, game))

    def carry_on(self, game_id, tap=None):
        self.note(game_id)
        self.ask("carryOn", game_id, tap)

    def tap(self, game_id, command, **fields):
        self.ask("tap", game_id, {"command": command, **fields})

    def game(self, game_id):
        return self.ask("copy", game_id).get("game")

    def play_round(self, game_id):
        """From a fresh deal, the only imposter is caught and guesses wrong. Returns who it was."""
        roles = self.game(game_id)["round"]["roles"]
        for player in roles:
            self.tap(game_id, "take_phone", player=int(player))
            self.tap(game_id, "pass_phone")
        [imposter] = [int(player) for player in roles if roles[player] == "imposter"]
        self.tap(game_id, "open_vote")
        self.tap(game_id, "accuse", target=imposter)
        self.tap(game_id, "judge_spoken_guess", is_right=False)
        return imposter

    def _fetch(self, url, body):
        response = self.post(body) if body else self.phone.client.get(url)
        if body:
            self.posted.append(body)
            if self.loses_answers:
                return None
        return {"status": response.status_code, "text": response.text}

    def _exchange(self, message):
        print(json.dumps(message), file=self.node.stdin, flush=True)
        return json.loads(self.node.stdout.readline())
