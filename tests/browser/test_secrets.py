"""Everything that each browser receives over a whole round, searched for what it may not know."""

import json
import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.browser.driver import HINT, WORDS, odd_one_out
from tests.browser.wires import Wire, until

NO_WORD = "You are the IMPOSTER"


class Recording:
    """All that one browser receives. `heard` lists it as (address, text)."""

    def __init__(self, phone, *, polls):
        self.phone, self.wire, self.responses = phone, Wire(phone), []
        self.wire.is_blocked = polls

    def start(self):
        self.phone.page.route(lambda url: "/static/" not in url, self._record)

    def _record(self, route):
        response = route.fetch(max_redirects=0)
        self.responses.append((route.request.url, response.text(), str(response.headers)))
        route.fulfill(response=response)

    @property
    def heard(self):
        frames = [("socket", json.dumps(frame)) for frame in self.wire.received]
        return frames + [(url, body + headers) for url, body, headers in self.responses]

    @property
    def snapshots(self):
        polls = [json.loads(body) for url, body, _ in self.responses if "/poll/" in url]
        frames = self.wire.received + [frame for poll in polls for frame in poll]
        return {frame["revision"]: frame for frame in frames if frame["type"] == "snapshot"}

    def snapshot_from(self, revision):
        until(self.phone.page, lambda: max(self.snapshots) >= revision, "a snapshot")
        return self.snapshots[max(self.snapshots)]

    def reconnect(self):
        self.phone.page.reload()
        self.phone.is_connected()


def secrets_in(text):
    return {secret for secret in (*WORDS, HINT, NO_WORD) if secret.lower() in text.lower()}


@pytest.mark.parametrize("mode", ["undercover", "classic"])
def test_nobody_is_sent_a_word_role_or_ballot_that_is_not_theirs(open_phone, mode):
    host, *guests = phones = [open_phone(name) for name in ("Ann", "Bo", "Cy", "Di")]
    screen = open_phone()
    tapes = {one: Recording(one, polls=one.name == "Di") for one in (*phones, screen)}
    code = host.create_room()
    host.set_up_room(own_words=True, mode=mode, hint=True, secret_ballots="True")
    for guest in guests:
        guest.join(code)
    for tape in tapes.values():
        tape.start()
    screen.page.goto(f"/r/{code}/screen/")

    host.tap("Start round")
    words = {phone: phone.word() for phone in phones}
    imposter = odd_one_out(words)
    civilian = next(phone for phone in phones if phone is not imposter)
    tapes[imposter].reconnect()
    host.tap("Start clues")
    for phone in phones:
        phone.reaches("clues")
    tapes[civilian].reconnect()
    host.follow("Players")
    host.tap("Close", "Open the vote")

    assert_a_ballot_reaches_only_its_voter(tapes, guests[0])
    for viewer in (guests[1], screen):
        tapes[viewer].reconnect()
        assert not any("data-ballot" in text for _, text in tapes[viewer].heard)
    for phone in (guests[0], host, *guests[1:]):
        phone.vote_for((civilian if phone is imposter else imposter).name)
    for viewer in tapes:
        viewer.reaches("last_chance")
        expect(viewer.page.locator(".tallies small")).to_have_count(0)
    tapes[imposter].reconnect()
    assert imposter.word() == words[imposter]

    for viewer, tape in tapes.items():
        cards = "".join(text for url, text in tape.heard if url.endswith("/card/"))
        rest = "".join(text for url, text in tape.heard if not url.endswith("/card/"))
        own = set() if viewer is screen else {words[viewer]} if words[viewer] else {HINT, NO_WORD}
        assert (secrets_in(cards), secrets_in(rest)) == (own, set())
    assert_roles_look_alike(tapes, guests)

    imposter.tap("No guess")
    for viewer, tape in tapes.items():
        viewer.reaches("result")
        assert words[civilian] in tape.snapshots[max(tape.snapshots)]["board"]
        viewer.page.unroute_all(behavior="ignoreErrors")


def assert_a_ballot_reaches_only_its_voter(tapes, voter):
    """When the voter changes their mind, nobody else's bytes change."""
    seen = defaultdict(list)
    for suspect in ("Ann", "Cy"):
        voter.tap(f"Vote for {suspect}")
        voter.says(f"You voted for {suspect}")
        revision = max(tapes[voter].snapshots)
        for viewer, tape in tapes.items():
            frame = tape.snapshot_from(revision)
            seen[viewer].append((frame["board"], frame["chat"], frame["panel"]))
    assert [viewer for viewer, (before, after) in seen.items() if before != after] == [voter]


def assert_roles_look_alike(tapes, guests):
    """One board for all; and while nobody has a turn, one panel and one row for every role."""
    boards = defaultdict(set)
    for tape in tapes.values():
        for revision, frame in tape.snapshots.items():
            assert set(frame) == {"type", "revision", "now", "you", "board", "chat", "panel"}
            boards[revision].add(frame["board"])
    assert all(len(versions) == 1 for versions in boards.values())

    openings = [
        next(f for f in tapes[guest].snapshots.values() if 'phase="voting"' in f["board"])
        for guest in guests
    ]
    assert len({frame["panel"] for frame in openings}) == 1
    rows = re.findall(r'<li id="player-.*?</li>', openings[0]["board"], re.DOTALL)
    nameless = {re.sub(r'\d+|Ann|Bo|Cy|Di|<span class="badge">Host</span>|\s', "", r) for r in rows}
    assert (len(rows), len(nameless)) == (4, 1)
