"""A state from a newer release, or a damaged one, is explained, logged and left alone."""

import pytest

from game.models import PhoneGame, Shelf
from rooms.models import Room
from tests.game.phone import Phone, make_pack
from tests.markup import Page
from tests.rooms.views.phones import open_room

pytestmark = pytest.mark.parametrize(
    ("fault", "status", "said", "logged"),
    [
        ({"format_version": 99}, 503, "A newer version", "has the newer format 99"),
        ({"state": '{"game": {"players": 7'}, 410, "It is damaged", "is damaged"),
        ({"state": "[]"}, 410, "It is damaged", "is damaged"),
    ],
)


@pytest.fixture
def phone(db):
    make_pack("food", "Pancake/Waffle")
    phone = Phone()
    phone.quick_play()
    return phone


@pytest.fixture
def check(fault, status, said, logged, caplog):
    def break_and_visit(model, *visits):
        model.objects.update(**fault)
        before = list(model.objects.values())
        for visit in visits:
            response = visit()
            assert (response.status_code, said in Page(response).text) == (status, True)
        assert logged in caplog.text
        return lambda: list(model.objects.values()) == before

    return break_and_visit


def test_an_unreadable_game_spoils_no_other_page(phone, check):
    client, tap = phone.client, {"command": "scrap_round", "step": 1}
    assert check(PhoneGame, lambda: client.get(phone.path), lambda: client.post(phone.path, tap))()
    assert client.get("/").status_code == 200


def test_an_unreadable_room_takes_no_command(phone, check):
    [host] = open_room(1)
    assert check(Room, host.visit, lambda: host.submit("poll/", command="lock", on="true"))()


def test_play_goes_on_without_an_unreadable_shelf(phone, fault, status, said, logged, caplog):
    Shelf.objects.update(**fault)
    before = list(Shelf.objects.values())
    for page in ("/", "/play/setup/", "/play/words/", "/lists/", "/r/new/"):
        assert phone.client.get(page).status_code == 200
    assert phone.set_up().status_code == 302
    assert "Hand the phone" in phone.do("scrap_round")
    assert logged in caplog.text
    assert list(Shelf.objects.values()) == before
