"""Polls that are answered from memory, and polls that are turned away."""

import asyncio
import json

import httpx
import pytest
from asgiref.sync import async_to_sync

from game.web.browser import COOKIE
from harness.players import Party, Player
from rooms import routing
from rooms.live import polls
from rooms.live.hub import CROWD
from rooms.models import Presence, Room
from rooms.storage import presence
from tests.rooms.live.test_hub import Socket, away
from tests.rooms.views.phones import Phone, open_room

pytestmark = pytest.mark.usefixtures("pack")

FROM_THE_VIEW = 299


class Door:
    """The site's routing, before a stand-in for the view."""

    def __init__(self):
        self.is_stuck, self.reached = False, 0
        self.transport = httpx.ASGITransport(routing.application(self.view))

    async def view(self, scope, receive, send):
        self.reached += 1
        if self.is_stuck:
            await asyncio.Event().wait()
        await send({"type": "http.response.start", "status": FROM_THE_VIEW})
        await send({"type": "http.response.body"})

    async def ask(self, phone, revision, method="GET", **query):
        url, cookie = f"http://site/r/{phone.code}/poll/", f"{COOKIE}={phone.browser.key}"
        request = httpx.Request(
            method, url, params={"revision": revision, **query}, headers={"Cookie": cookie}
        )
        response = await self.transport.handle_async_request(request)
        await response.aread()
        return response

    def poll(self, phone, revision=None, **query):
        revision = phone.saved.revision if revision is None else revision
        return async_to_sync(self.ask)(phone, revision, **query)


@pytest.fixture
def door(hub, monkeypatch):
    monkeypatch.setattr(polls, "hub", hub)
    return Door()


def admit(hub, *phones):
    for phone in phones:
        async_to_sync(hub.add_poller)(phone.viewer, phone.saved, presence.note_visit(phone.viewer))


def test_an_unchanged_poll_needs_no_view_query_or_template(
    hub, door, django_assert_num_queries, monkeypatch
):
    [host] = open_room(1)
    admit(hub, host)
    revision = host.saved.revision
    monkeypatch.delattr("rooms.screens.snapshots.fragment")
    with django_assert_num_queries(0):
        response = door.poll(host, revision)
    assert (response.status_code, response.json(), door.reached) == (200, [], 0)
    assert response.headers["Cache-Control"] == "no-store"


def test_a_changed_poll_gets_from_memory_just_what_the_view_would_send(hub, door):
    phones = open_room(3)
    admit(hub, *phones)
    phones[0].do("start_round")
    async_to_sync(hub.fan_out)(phones[0].saved)
    for phone in phones:
        [remembered], [rendered] = door.poll(phone, 0).json(), phone.visit("poll/").json()
        assert remembered | {"now": 0} == rendered | {"now": 0}
        assert "Pancake" not in json.dumps(remembered)


def test_whatever_the_hub_cannot_vouch_for_is_left_to_the_view(hub, door):
    host, guest, newcomer = open_room(3)
    stranger = Phone(host.code)
    stranger.visit()
    admit(hub, host, guest)
    host.do("remove_player", player=guest.id)
    async_to_sync(hub.fan_out)(host.saved)
    answers = [door.poll(phone) for phone in (guest, newcomer, stranger)]
    answers += [door.poll(host, odd) for odd in (host.saved.revision + 1, "", "-1", "9" * 5000)]
    answers += [door.poll(host, screen=""), door.poll(host, method="POST")]
    assert {answer.status_code for answer in answers} == {FROM_THE_VIEW}
    assert door.poll(host).status_code == 200


def test_a_phone_is_here_while_it_polls_and_is_forgotten_when_it_stops(hub, door, tick):
    host, guest = open_room(2)
    admit(hub, host, guest)
    for _ in range(presence.LEASE_SECONDS):
        assert door.poll(host).status_code == 200
        tick(2)
    assert (away(host), away(guest)) == (False, True)
    tick(presence.RENEW_EVERY_SECONDS)
    assert hub.connections_to(host.code) is None


def test_a_poller_is_forgotten_with_its_room(hub, door, tick):
    [host] = open_room(1)
    admit(hub, host)
    revision = host.saved.revision
    Room.objects.all().delete()
    tick(1)
    assert door.poll(host, revision).status_code == FROM_THE_VIEW


def test_while_a_crowd_of_sockets_waits_only_taps_are_let_by(hub, door):
    [host] = open_room(1)
    admit(hub, host)
    revision, leases = host.saved.revision, Presence.objects.count()

    async def poll_in_a_crowd():
        crowd = [Socket(hub, host, joins=False) for _ in range(2 * CROWD)]
        joining = asyncio.gather(*map(hub.join, crowd))
        await asyncio.sleep(0)
        answers = [await door.ask(host, revision, method) for method in ("GET", "POST")]
        for socket in crowd:
            socket.is_open = False
        await joining
        return answers

    asked, tapped = async_to_sync(poll_in_a_crowd)()
    assert (asked.status_code, asked.headers["Retry-After"]) == (503, "5")
    assert tapped.status_code == FROM_THE_VIEW
    assert door.poll(host).status_code == 200
    # Those that gave up in line cost nothing, and those being admitted do not stay.
    assert Presence.objects.count() < leases + 10
    assert not hub.connections_to(host.code).leases


def test_a_poll_that_has_waited_too_long_never_reaches_the_view(door, monkeypatch):
    [host] = open_room(1)
    monkeypatch.setattr(polls, "STALE_AFTER_SECONDS", 0.01)
    door.is_stuck = True

    async def one_too_many():
        stuck = [asyncio.create_task(door.ask(host, 0)) for _ in range(polls.IN_VIEW_AT_ONCE)]
        await asyncio.sleep(0)
        late = await door.ask(host, 0)
        door.is_stuck = False
        stuck[0].cancel()
        monkeypatch.setattr(polls, "STALE_AFTER_SECONDS", 10)
        return late, await door.ask(host, 0)

    late, later = async_to_sync(one_too_many)()
    assert (late.status_code, later.status_code) == (503, FROM_THE_VIEW)
    assert door.reached == polls.IN_VIEW_AT_ONCE + 1


def test_on_a_real_site_only_a_phones_first_poll_reaches_django(site):
    with Party(site.url, size=1) as party, Player(site.url, "Bo") as guest:
        guest.join(party.code)

        def poll(revision):
            return guest.get(f"/r/{party.code}/poll/?language=en&revision={revision}")

        first = poll(0)
        party.host.do("lock", on=True)
        changed = poll(first.json()[0]["revision"])
        unchanged = poll(party.host.revision)
    assert [frame["revision"] for frame in changed.json()] == [party.host.revision]
    assert unchanged.json() == []
    assert ["Set-Cookie" in one.headers for one in (first, changed, unchanged)] == [1, 0, 0]
