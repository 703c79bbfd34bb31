import pytest
from django.contrib.auth.models import User

from rooms.models import Room
from tests.markup import Page
from tests.rooms.views.phones import open_room

pytestmark = pytest.mark.usefixtures("pack")

CLOSE = "/admin/rooms/room/close/"


def log_in(client, **rights):
    user = User.objects.create_user("sue", is_staff=True, **rights)
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")


def test_a_superuser_finds_a_room_by_its_link_and_closes_it(client):
    host, other = open_room()[0], open_room(1)[0]
    log_in(client, is_superuser=True)
    address = f"{CLOSE}?code=https://example.org/r/{host.code.lower()}/"
    assert host.saved.room.game.members[1].name in Page(client.get(address)).text
    assert "Closed the room" in client.post(address, follow=True).text
    assert [room.code for room in Room.objects.all()] == [other.code]
    assert "This room was closed" in Page(host.visit()).text
    assert host.visit("poll/").status_code == 410
    assert "was closed on" in client.post(address).text
    assert "No room has that code" in client.post(f"{CLOSE}?code=%00").text


def test_a_room_whose_state_is_damaged_can_be_closed(client):
    [host] = open_room(1)
    Room.objects.update(state="{")
    log_in(client, is_superuser=True)
    assert f"Close room {host.code}" in client.get(CLOSE, {"code": host.code}).text


def test_other_staff_cannot_close_a_room(client):
    [host] = open_room(1)
    log_in(client)
    assert client.post(f"{CLOSE}?code={host.code}").status_code == 403
    assert host.visit().status_code == 200


def test_a_streamed_room_is_closed_by_its_watch_link(client):
    [host] = open_room(1)
    log_in(client, is_superuser=True)
    address = f"{CLOSE}?code=See https://example.org/r/watch/{Room.objects.get().uid}/"
    assert f"Close room {host.code}" in client.get(address).text
    assert "Closed the room" in client.post(address, follow=True).text
    assert "No room has that code" in client.post(address).text
