"""A game on one phone and a room, played through one interface, by the players' names.

All that the releases' tests know of a game's markup is here and in `harness.players`.
"""

import html
import re
from collections import Counter
from secrets import token_hex

import pytest

from harness.players import Player
from tests.formats.releases import SPARE_SECONDS

PHONE_SETUP = {
    "language": "en",
    "mode": "undercover",
    "imposters": "auto",
    "one_word_clues": "False",
    "group_vote": "True",
    "keep_playing": "on",
    "last_chance": "on",
}


def browser(url, cookie, name=""):
    player = Player(url, name)
    player.http.cookies.set("browser", cookie, domain="127.0.0.1")
    return player


def odd_ones_out(cards):
    [(usual, _count)] = Counter(cards.values()).most_common(1)
    return [name for name, word in cards.items() if word != usual]


class Table:
    """`ids` has everybody's player id by name, and `cast` the names of those who are dealt in."""

    is_group_vote = False

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    @property
    def phase(self):
        return re.search(r'data-phase="(\w+)"', self.board)[1]

    @property
    def step(self):
        return re.search(r'data-turn="(\d+)"', self.board)[1]

    @property
    def scores(self):
        rows = re.findall(
            r'data-player="(\d+)"(?:(?!</li>).)*?"score">(\d+)', self.board, re.DOTALL
        )
        scores = {int(player): int(score) for player, score in rows}
        return {name: scores[self.ids[name]] for name in self.cast}

    @property
    def ends_at(self):
        return float(re.search(r'data-ends-at="([\d.]+)', self.board)[1])

    @property
    def shows_voters(self):
        return bool(re.search(r"\d votes?</b> <small>", self.board))

    def cards(self):
        """Each player's word, or "" for a card with none. On one phone this ends the dealing."""
        return {name: word_on(self.card(name)) for name in self.cast}

    def pair(self):
        return sorted(set(self.cards().values()))

    def next_pairs(self, count):
        """The pair in play and those dealt after it."""
        pairs = [self.pair()]
        while len(pairs) < count:
            self.do("scrap_round")
            pairs.append(self.pair())
        return sorted(pairs)

    def open_vote(self):
        for phase, command in [
            ("verdict", "next_clue_round"),
            ("dealing", "start_clues"),
            ("clues", "end_clues"),
            ("discussion", "open_vote"),
        ]:
            if self.phase == phase:
                self.do(command)
        assert self.phase == "voting"

    def vote_out(self, suspect, out=()):
        self.open_vote()
        if self.is_group_vote:
            self.do("accuse", target=self.ids[suspect])
            return
        others = [name for name in self.cast if name not in {suspect, *out}]
        self.vote(dict.fromkeys(others, suspect) | {suspect: others[0]})

    def catch(self, imposters, out=()):
        """Play on to the result. Each imposter in turn is voted out, and passes the guess."""
        out = list(out)
        for imposter in imposters:
            if imposter not in out:
                self.vote_out(imposter, out)
                out.append(imposter)
            if self.phase == "last_chance":
                self.do("pass_last_chance", by=imposter)
        assert self.phase == "result"


class OnePhone(Table):
    def __init__(self, url, path, cookie, ids, cast, *, pins=None, is_group_vote=True):
        self.path, self.ids, self.cast = path, ids, cast
        self.pins, self.is_group_vote = pins or {}, is_group_vote
        self.host = browser(url, cookie)
        self.board = self.host.get(path).text

    @classmethod
    def start(cls, url, cookie, names, **options):
        fields = {f"name_{number}": name for number, name in enumerate(names, start=1)}
        with browser(url, cookie) as phone:
            response = phone.post(
                "/play/setup/", players=len(names), **fields, **PHONE_SETUP | options
            )
        assert response.status_code == 302, response.text
        ids = {name: number for number, name in enumerate(names, start=1)}
        return cls(url, response.headers["location"], cookie, ids, names)

    def close(self):
        self.host.close()

    def do(self, command, by=None, **fields):
        response = self.host.post(self.path, command=command, step=self.step, **fields)
        assert response.status_code == 302, response.text
        self.board = self.host.get(self.path).text

    def card(self, name, pin=None):
        """The card's HTML, or None if it is withheld."""
        self.do("take_phone", player=self.ids[name], pin=pin or self.pins.get(name, ""))
        card = self.host.post(f"{self.path}card/", step=self.step)
        if card.status_code != 200:
            return None
        self.do("pass_phone")
        return card.text

    def answer(self, name, text):
        self.do("take_phone", player=self.ids[name])
        self.do("give_answer", text=text)

    def vote(self, ballots):
        for voter, target in ballots.items():
            self.do("take_phone", player=self.ids[voter], purpose="ballot")
            self.do("cast_ballot", target=self.ids[target])


class Room(Table):
    def __init__(self, url, path, cookies, ids, cast):
        """The first of `cookies` is the host's."""
        self.path, self.ids, self.cast = path, ids, cast
        self.players = {name: browser(url, cookie, name) for name, cookie in cookies.items()}
        self.host = next(iter(self.players.values()))
        for player in self.players.values():
            player.code = path.split("/")[2]
            player.connect()

    def close(self):
        for player in self.players.values():
            player.close()

    @property
    def board(self):
        return self._caught_up(self.host).snapshot["board"]

    def do(self, command, by=None, **fields):
        # A stored room remembers the numbered ids that `Player` gave its commands back then.
        self._caught_up(self.players[by] if by else self.host).do(
            command, id=token_hex(6), **fields
        )

    def card(self, name):
        card = self.players[name].post(f"{self.path}card/", step=self.step)
        return card.text if card.status_code == 200 else None

    def answer(self, name, text):
        self.do("give_answer", by=name, text=text)

    def vote(self, ballots):
        for voter, target in ballots.items():
            self.do("cast_ballot", by=voter, target=self.ids[target])

    def _caught_up(self, player):
        newest = max(one.revision for one in self.players.values())
        player.wait(lambda: player.revision >= newest)
        return player


def word_on(card):
    return html.unescape(re.search(r'data-word(?:="([^"]*)")?', card)[1] or "")


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def missing(texts, page):
    return [text for text in texts if text not in html.unescape(page) + text_of(page)]


def reopen(site, stored):
    """Open a stored game or room, and check all that it shows to everybody."""
    if "room" in stored:
        table = Room(site.url, **stored["room"])
        assert all(player.id == table.ids[name] for name, player in table.players.items())
    else:
        table = OnePhone(site.url, **stored["phone"])
    assert table.phase == stored["phase"]
    assert missing(table.ids, table.host.get(f"{table.path}players/").text) == []
    assert missing([*stored.get("shown", []), *stored.get("awards", [])], table.board) == []
    if "challenge" in stored:
        assert stored["challenge"] in text_of(table.board)
    if "chat" in stored:
        assert missing(stored["chat"], table.host.snapshot["chat"]) == []
    if "ends_at" in stored:
        moved_by = site.moved_by + SPARE_SECONDS
        assert table.ends_at - moved_by == pytest.approx(stored["ends_at"], abs=0.01)
    return table
