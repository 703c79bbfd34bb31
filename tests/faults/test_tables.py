"""A room at tables, on SQLite and on PostgreSQL with two processes, as a process is killed."""

import re
import time
from itertools import chain

import pytest

from harness.players import Party, Player, at_once
from harness.waiting import wait_until
from tests.services.records import caught_up, stored


@pytest.fixture(params=["sqlite", "two processes"])
def sites(request, new_site):
    return [new_site()] if request.param == "sqlite" else request.getfixturevalue("cluster")


@pytest.fixture
def party(sites):
    with Party(*(site.url for site in sites), size=9, clues="together") as party:
        yield party


def restart(site, party):
    site.kill()
    site.start()
    for player in party:
        if player.url == site.url:
            player.connect()


def places(room):
    return [sorted(player.id for player in table.game.members) for table in room.tables]


def assert_everyone_sees_their_one_table(site, party):
    room = caught_up(site, party)
    assert sorted(chain(*places(room))) == sorted(player.id for player in party)
    for player in party:
        assert f"table-sign t{room.table_number_of(player.id)}" in player.snapshot["board"]
    return room


def run_out_timers(site, code):
    [(state,)] = site.sql(f"SELECT state FROM rooms_room WHERE code = '{code}'")
    for deadline in set(re.findall(r'"ends_at":[\d.]+', state)):
        site.sql(
            f"UPDATE rooms_room SET revision = revision + 1,"
            f""" state = replace(state, '{deadline}', '"ends_at":{time.time()}')"""
            f" WHERE code = '{code}'"
        )


def test_a_split_a_shuffle_and_a_gathering_that_a_kill_interrupts_happen_once(sites, party):
    site, host = sites[0], party.host
    for command in ("split_room", "shuffle_tables"):
        before = places(stored(site, party.code).room)
        frame = host.send(command)
        restart(site, party)
        seated = sum(map(len, interrupted := places(stored(site, party.code).room)))
        assert interrupted == before or seated == len(party)
        assert host.insist(frame)["error"] is None
        after = places(assert_everyone_sees_their_one_table(site, party))
        assert after != before
        assert interrupted in (before, after)
    frame = host.send("gather_tables")
    restart(site, party)
    assert host.insist(frame)["error"] is None
    assert len(caught_up(site, party).game.playing) == len(party)
    assert {player.phase for player in party} == {"lobby"}


def test_tables_play_on_after_a_kill_with_their_cards_clues_and_timers(sites, party):
    site = sites[0]
    party.do(party.host, "split_room")
    party.do(party.host, "start_tables")
    words = [player.word() for player in party]
    assert len(set(words)) > 2
    at_once(party, lambda player: player.do("ready"))
    party.agree()
    party.do(party[1], "give_clue", text="Xylem")
    restart(site, party)
    assert [player.word() for player in party] == words
    run_out_timers(site, party.code)
    wait_until(lambda: {player.phase for player in party} == {"discussion"}, "the timers")
    room = assert_everyone_sees_their_one_table(site, party)
    for player in party:
        is_same_table = room.table_of(player.id) is room.table_of(party[1].id)
        assert ("Xylem" in player.snapshot["board"]) == is_same_table


def test_taps_a_latecomer_and_a_shuffle_at_one_instant_leave_everyone_at_one_table(sites, party):
    party.do(party.host, "split_room")
    party.do(party.host, "start_tables")
    party.append(late := Player(sites[-1].url, "Zoe"))
    late.get("/r/new/")
    tab = party.host.tab().connect(sites[-1].url)

    def act(player):
        if player is late:
            return late.join(party.code).status_code == 302 and late.connect() and None
        if player is tab:
            return tab.ask("move_player", player=party[2].id, table=1)["reason"]
        if player is party.host:
            return player.ask("shuffle_tables", at_once=True)["reason"]
        return player.ask("ready")["reason"]

    with tab:
        assert set(at_once([*party, tab], act)) <= {None, "stale", "not_in_round", "wrong_phase"}
    room = assert_everyone_sees_their_one_table(sites[0], party)
    assert [game.phase.kind for game in room.games] == ["lobby", "lobby"]
