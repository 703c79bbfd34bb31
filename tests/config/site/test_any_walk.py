"""From random states of both modes, open every link and submit every form that is on offer."""

import json
import time
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

import pytest
from django.db import transaction

from game.engine.clues import styles_on_offer
from game.engine.modes import MODES
from game.engine.places import Place
from game.engine.refusals import Reason
from game.engine.twists import TWISTS
from rooms.storage import presence
from tests.game.computer.knowing import PANCAKE_CLUES, WAFFLE_CLUES
from tests.game.phone import Phone, make_pack
from tests.markup import Page
from tests.rooms.views import phones
from tests.walking import Offers
from wordpacks.models import Pair

FEWEST_STEPS, MOST_STEPS = 30, 600
WHOLE_ROUND = {"dealing", "voting", "result"}
SWITCHES = (
    *("hint", "runoff", "silent_first_clue", "loser_adds_pair", "strict"),
    *("predictions", "chat", "family_filter", "host_sits_out"),
)


class Walk:
    def __init__(self, seed, monkeypatch):
        self.rng, self.now, self.tried, self.phases = Random(seed), time.time(), set(), set()
        self.steps = 0
        monkeypatch.setattr(time, "time", lambda: self.now)
        monkeypatch.setattr("game.storage.changes.SystemRandom", lambda: Random(self.rng.random()))

    def options(self, place):
        switches = {name: "on" for name in SWITCHES if self.rng.random() < 0.35}
        switches["twists"] = [key for key in TWISTS if self.rng.random() < 0.35]
        choices = {
            "mode": list(MODES),
            "clues": ["spoken", *(style.key for style in styles_on_offer({place}))],
            "venue": ("together", "class", "stream"),
            "imposters": ("auto", "auto", 2),
            "group_vote": ("True", "False"),
            "match_length": ("", 3),
            "discussion_minutes": ("", 1),
        }
        return switches | {name: self.rng.choice(values) for name, values in choices.items()}

    def step(self, client, address):
        """Try all that is new from here, and then really do one thing."""
        self.now += self.rng.choice((1, 1, 1, 1, 40))
        page, offers = self.open(client, address)
        submissions = list(offers.submissions(self.rng))
        phase = next((a["data-phase"] for _, a in page.elements if "data-phase" in a), "")
        self.phases.add(phase)
        situation = (phase, frozenset(dict(one.fields).get("command") for one in submissions))
        sheets = [link for link in sorted(offers.links) if link.startswith(address)]
        if self.is_new(situation, page.text.count("Not playing"), len(page.find("li"))):
            for link in sorted(offers.links):
                if link in sheets or self.is_new(link):
                    self.try_all(client, self.open(client, link)[1].submissions(self.rng))
            self.try_all(client, submissions)
        if sheets and self.rng.random() < 0.15:
            submissions = list(self.open(client, self.rng.choice(sheets))[1].submissions(self.rng))
            submissions += [with_newcomer(one, f"Guest {self.steps}") for one in submissions]
        if submissions:
            self.submit(client, self.rng.choices(submissions, list(map(weight, submissions)))[0])

    def goes_on(self, phases):
        self.steps += 1
        assert self.steps < MOST_STEPS, f"The walk saw only {self.phases}."
        return self.steps < FEWEST_STEPS or not phases <= self.phases

    def is_new(self, *key):
        is_new = key not in self.tried
        self.tried.add(key)
        return is_new

    def try_all(self, client, submissions):
        for submission in submissions:
            with transaction.atomic():
                self.submit(client, submission)
                transaction.set_rollback(True)

    def open(self, client, address):
        response = client.get(address, follow=True)
        client.cookies.pop("django_language", None)
        assert response.status_code == 200, address
        return Page(response), Offers(response.text, response.request["PATH_INFO"], self.now)

    def submit(self, client, submission):
        address, fields = submission.address, submission.data
        if address.startswith("/r/") and "command" in fields and not submission.has_action:
            # A room's script sends these down its line.
            response = client.post(urlsplit(address).path + "poll/", fields)
            reply = json.loads(response.content or "[{}]")[-1]
            # A timer or a computer that is due acts first.
            refusal = reply.get("reason") != Reason.STALE and reply.get("error")
        else:
            response = getattr(client, submission.method)(address, fields, follow=True)
            page = Page(response)
            is_refused = response.status_code >= 400 or page.find("p", **{"data-refusal": None})
            refusal = is_refused and page.text
        assert response.status_code < 500, submission
        # The page cannot know whether a seat may be asked for yet, or whether a viewer wants one.
        is_about_a_seat = address.endswith("/claim/") or "offer_seat" in fields.get("command", ())
        assert is_about_a_seat or not (refusal and submission.is_untouched), (submission, refusal)


def with_newcomer(submission, name):
    fields = tuple((field, name if field == "newcomer" else v) for field, v in submission.fields)
    return replace(submission, fields=fields, is_untouched=False)


def weight(submission):
    """Mostly play on, or no walk would see the end of a round."""
    command = dict(submission.fields).get("command", "")
    is_setback = command in {"scrap_round", "ask_for_new_deal", "reset_pin", "close_vote"}
    is_idle = command in {"say", "react", "predict", "rate_pair", "pause_timer"}
    is_idle = is_idle or command in {"seat_computers", "set_skill"}
    return 1 if is_setback or is_idle or not command else 25


@pytest.fixture
def walk(db, seed, settings, monkeypatch):
    settings.RATE_LIMITS = False
    make_pack("food", "Pancake/Waffle", "Tea/Coffee")
    make_pack("kids-easy", "Cat/Dog")
    Pair.objects.update(clues_a=PANCAKE_CLUES, clues_b=WAFFLE_CLUES, drawable=True)
    make_pack("kids-questions", "Who snores?/Who sings?", kind="questions")
    return Walk(seed, monkeypatch)


@pytest.mark.parametrize("seed", range(3))
def test_one_phone_offers_nothing_that_fails(walk):
    phone = Phone()
    phone.set_up(players=walk.rng.choice((3, 4)), **walk.options(Place.ONE_PHONE))
    while walk.goes_on(WHOLE_ROUND):
        walk.step(phone.client, phone.path)


@pytest.mark.parametrize(("seed", "size"), list(enumerate((1, 2, 4, 5))))
def test_a_room_offers_nothing_that_fails(walk, size):
    """Its guests come and go, and so does one who starts with no seat."""
    host, *guests = phones.open_room(size)
    host.set_up(**walk.options(Place.ROOM) | ({"host_sits_out": "on"} if size == 1 else {}))
    everyone = [host, *guests, phones.Phone(host.code)]
    while walk.goes_on(WHOLE_ROUND if size > 3 else {"lobby"}):
        phone = walk.rng.choice([host, *everyone])
        for other in everyone:
            if other.cookies.get("browser") and walk.rng.random() < 0.9:
                presence.note_visit(other.viewer)
        phone.visit("poll/")
        walk.step(phone, f"/r/{host.code}/")
