"""A shared phone without JavaScript: Django's test client, posting the game's forms."""

import re

from django.test import Client

from game.storage import shelves, store
from game.web.browser import COOKIE, Browser
from tests.markup import Page
from wordpacks.models import Pack, Pair

DEFAULTS = {
    "language": "en",
    "mode": "undercover",
    "imposters": "auto",
    "one_word_clues": "False",
    "group_vote": "True",
    "keep_playing": "on",
    "last_chance": "on",
    "players": 5,
}


def make_pack(slug, *pairs, **fields):
    """Each pair is "Word/Other", or a single word."""
    pack = Pack.objects.create(name=slug.title(), slug=slug, **{"is_draft": False, **fields})
    for pair in pairs:
        word_a, _, word_b = pair.partition("/")
        Pair.objects.create(pack=pack, word_a=word_a, word_b=word_b, hint="A useful hint")
    return pack


class Phone:
    def __init__(self):
        self.client = Client()
        self.client.get("/")
        self.path = None

    def quick_play(self, players=5, **fields):
        return self._follow(self.client.post("/play/start/", {"players": players, **fields}))

    def set_up(self, **fields):
        """Send the setup form: the defaults, changed as given. False unticks a switch."""
        fields = {name: value for name, value in (DEFAULTS | fields).items() if value is not False}
        return self._follow(self.client.post("/play/setup/", fields))

    def _follow(self, response):
        if response.status_code == 302:
            self.path = response.url
        return response

    @property
    def browser(self):
        return Browser(self.client.cookies[COOKIE].value).id

    @property
    def game(self):
        return store.latest(self.browser).game

    @property
    def deal(self):
        return self.game.phase.round.deal

    @property
    def shelf(self):
        return shelves.read(self.browser)

    @property
    def text(self):
        return Page(self.client.get(self.path)).text

    def do(self, command, page="", **fields):
        """Post a command at the current step, and return the text of the page that follows."""
        fields = {"command": command, "step": self.game.step, **fields}
        return Page(self.client.post(self.path + page, fields, follow=True)).text

    def ask_for_card(self, step=None):
        step = self.game.step if step is None else step
        return self.client.post(self.path + "card/", {"step": step})

    def word(self):
        return re.search(r'data-word(?:="([^"]*)")?', self.ask_for_card().text)[1]

    def pass_round(self, **fields):
        """Everyone sees their card. Return the words."""
        words = []
        for player in self.deal.cast:
            self.do("take_phone", player=player, **fields)
            words.append(self.word())
            self.do("pass_phone")
        return words

    def to_vote(self):
        self.pass_round()
        self.do("end_clues")
        self.do("open_vote")

    def catch_imposter(self, guess="No idea"):
        self.to_vote()
        self.do("accuse", target=min(self.deal.imposters))
        return self.do("guess_word", text=guess)
