from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from rooms.models import ExpiredCode, Presence, Room
from rooms.storage import expiry
from tests.rooms.views.phones import open_room
from wordpacks.models import Play

pytestmark = pytest.mark.usefixtures("pack")

MINUTE = timedelta(minutes=1)


def age(model, by, field="used_at"):
    model.objects.update(**{field: F(field) - by})


def left_after_sweep(model):
    expiry.delete_expired()
    return model.objects.count()


def test_an_idle_room_goes_but_its_statistics_stay_and_its_link_says_why():
    host = open_room(3)[0].do("start_round").do("scrap_round")
    age(Room, expiry.ROOM_IDLE - MINUTE)
    assert left_after_sweep(Room) == 1
    age(Room, 2 * MINUTE)
    assert left_after_sweep(Room) == 0
    assert Play.objects.count() == 1
    assert host.visit().status_code == host.visit("poll/").status_code == 410
    age(ExpiredCode, expiry.EXPIRED_CODE_KEPT + MINUTE, "expired_at")
    assert left_after_sweep(ExpiredCode) == 0


def test_playing_keeps_a_room_but_a_tab_left_open_does_not():
    playing, (watching, sleeper) = open_room(1)[0], open_room(2)
    age(Room, expiry.ROOM_IDLE + MINUTE)
    playing.do("lock", on=True)
    sleeper.go_away()
    assert "badge away" in watching.visit("poll/").text
    expiry.delete_expired()
    assert [room.code for room in Room.objects.all()] == [playing.code]


def test_one_sweep_takes_any_number_of_rooms():
    long_ago = timezone.now() - 2 * expiry.ROOM_IDLE
    count = 2 * expiry.BATCH + 1
    Room.objects.bulk_create(Room(code=str(n), used_at=long_ago) for n in range(count))
    assert left_after_sweep(Room) == 0
    assert ExpiredCode.objects.count() == count


def test_only_leases_that_lapsed_long_ago_are_swept():
    _, gone = open_room(2)
    gone.go_away()
    assert left_after_sweep(Presence) == 1
