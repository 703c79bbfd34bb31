import time
from types import SimpleNamespace

import pytest
from django.test import Client

from game.models import PhoneGame
from game.web import limits, memory_storage
from rooms.live.limits import NEW_ROOMS, WRONG_CODES
from rooms.models import Room
from tests.markup import Page

SCHOOL = "203.0.113.7"


@pytest.fixture(autouse=True)
def _no_window_ends(monkeypatch):
    now = time.monotonic()
    monkeypatch.setattr(
        memory_storage, "time", SimpleNamespace(monotonic=lambda: now, time=time.time)
    )


def spend_all(limit, browser):
    assert all(limit.spend(browser, "127.0.0.1") for _ in range(limit.per_browser.amount))


def test_too_many_new_games_get_a_clear_refusal(phone):
    spend_all(limits.NEW_GAMES, phone.browser)
    for response in (phone.quick_play(), phone.set_up()):
        assert response.status_code == 429
        assert response["Retry-After"] == "600"
        assert "a lot of new games" in Page(response).text
    assert not PhoneGame.objects.exists()


def test_too_many_new_rooms_get_a_clear_refusal(phone):
    spend_all(NEW_ROOMS, phone.browser)
    assert "a lot of new rooms" in Page(phone.client.post("/r/new/", {"name": "Ada"})).text
    assert not Room.objects.exists()


def test_guessing_codes_shuts_out_right_ones_too_but_not_a_seat_already_held(phone):
    own = phone.client.post("/r/new/", {"name": "Ada"}).url
    other = Client().post("/r/new/", {"name": "Ben"}).url
    for _ in range(WRONG_CODES.per_browser.amount):
        assert phone.client.get("/r/XXXXXX/").status_code == 404
    assert phone.client.get(other).status_code == 429
    assert phone.client.get(own).status_code == 200


def test_too_many_commands_are_refused_and_change_nothing(phone):
    phone.quick_play()
    spend_all(limits.COMMANDS, phone.browser)
    assert "too many taps" in phone.do("take_phone", player=1)
    assert phone.game.holder is None


def test_a_school_of_300_phones_behind_one_address_plays_unhindered():
    """Each phone mistypes a code, opens a room, starts three games and taps away."""
    uses = [WRONG_CODES, NEW_ROOMS, *[limits.NEW_GAMES] * 3, *[limits.COMMANDS] * 10]
    assert all(limit.spend(f"phone {n}", SCHOOL) for n in range(300) for limit in uses)


def test_one_browser_over_its_limit_does_not_use_up_its_neighbours():
    for _ in range(NEW_ROOMS.per_address.amount + 1):
        NEW_ROOMS.spend("careless", SCHOOL)
    assert NEW_ROOMS.spend("neighbour", SCHOOL)


@pytest.mark.parametrize("address", [SCHOOL, "2001:db8::{:x}"])
def test_a_script_that_drops_its_cookie_meets_the_limit_of_its_network(address):
    allowed = NEW_ROOMS.per_address.amount
    outcomes = [NEW_ROOMS.spend(f"new {n}", address.format(n)) for n in range(allowed + 1)]
    assert outcomes == [True] * allowed + [False]
    assert NEW_ROOMS.spend("elsewhere", "2001:db8:1::1")


def test_processes_share_counts_through_redis_and_count_alone_when_it_is_down(redis):
    def hit(counters):
        return counters.ask(lambda limiter: limiter.hit(NEW_ROOMS.per_browser, "key"))

    one, other = limits.Counters(redis.url), limits.Counters(redis.url)
    allowed = NEW_ROOMS.per_browser.amount
    assert all(hit(one) for _ in range(allowed))
    assert not hit(other)
    redis.kill()
    assert [hit(other) for _ in range(allowed + 1)] == [True] * allowed + [False]
