from collections import Counter
from contextlib import ExitStack

import pytest

from harness.players import Party, Player, at_once
from tests.services.records import caught_up, stored


@pytest.fixture
def new_players(site):
    with ExitStack() as stack:

        def make(names):
            players = [stack.enter_context(Player(site.url, name)) for name in names]
            for player in players:
                player.get("/r/new/")
            return players

        yield make


def race_to_join(players, code):
    return Counter(at_once(players, lambda player: player.join(code).status_code))


def test_a_race_for_the_last_seats_fills_the_room_and_no_more(site, new_players):
    host, *guests = new_players(f"P{n}" for n in range(19))
    assert race_to_join(guests, host.create().code) == {302: 14, 422: 4}
    assert len(stored(site, host.code).room.seats) == 15


def test_a_race_for_one_name_has_one_winner(site, new_players):
    host, *guests = new_players(["Host", "Zoe", "ZOE", "z o e", "Ｚｏｅ"])
    assert race_to_join(guests, host.create().code) == {302: 1, 422: 3}
    assert len(stored(site, host.code).room.seats) == 2


def test_a_command_sent_from_three_tabs_at_once_is_applied_once(site):
    with Party(site.url, size=3) as party, party.host.tab() as second, party.host.tab() as third:
        tabs = [party.host, second.connect(), third.connect()]
        for command in ("start_round", "scrap_round"):
            frame = {"command": command, "step": party.host.step, "id": command}
            replies = at_once(tabs, lambda tab, frame=frame: tab.insist(frame))
            assert [reply["error"] for reply in replies] == [None] * 3
        assert caught_up(site, party).game.deals == 2
