"""Clients that would have the server queue without end. See config/server/daphne/sockets.py."""

import socket
import sqlite3
from contextlib import closing, suppress

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from harness.players import Party
from harness.waiting import wait_until
from rooms.engine import constants
from rooms.live.limits import MAX_FRAMES
from tests.services.records import caught_up

# Each snapshot then weighs about 25 KB, so that this many come to 25 MB.
LONG_LINE, MOST_SNAPSHOTS = '"' * constants.MAX_CHAT_LENGTH, 1000


def narrow_connection(site):
    """With a small buffer, so that the system takes less of what the server cannot send."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.connect(("127.0.0.1", site.port))
    return connection


def test_a_client_that_keeps_sending_and_never_reads_is_dropped_and_holds_nobody_up(site):
    with Party(site.url, chat="on") as party, Party(site.url, size=3) as other_room:
        for player in party * constants.CHAT_BURST:
            player.do("say", text=LONG_LINE)
        # The client stops reading from the network once a few frames are waiting to be taken.
        deaf = party[1].open_socket(sock=narrow_connection(site))
        drops = site.log.count("does not read")
        for number in range(MOST_SNAPSHOTS):
            if site.log.count("does not read") > drops:
                break
            if number % (MAX_FRAMES // 2) == 0:
                party.host.connect()
                with suppress(ConnectionClosed):
                    deaf.send('{"type": "ping"}')
            party.host.do("lock", on=number % 2 == 0)
        else:
            pytest.fail("The server is still queueing for it.")

        with pytest.raises(ConnectionClosed):
            list(iter(lambda: deaf.recv(timeout=20), None))
        assert [player.close_code for player in party] == [None] * 4
        caught_up(site, party.play_to("result"))
        caught_up(site, other_room.play_to("result"))


def test_frames_cannot_pile_up_behind_a_command_that_waits_for_the_database(site):
    with Party(site.url, size=2) as party:
        host, guest = party
        if url := site.env["DATABASE_URL"]:
            database = psycopg.connect(url)
        else:
            database = sqlite3.connect(site.folder / "imposter.sqlite3", 20)
        with closing(database):
            database.execute(f"UPDATE rooms_room SET state = state WHERE code = '{party.code}'")
            frame = host.send("rename", player=host.id, name="Patience")
            with suppress(ConnectionClosed):
                for _ in range(5 * MAX_FRAMES):
                    host.socket.send("{}")
            host.wait(lambda: host.close_code)
        wait_until(lambda: "sends faster than it is served" in site.log)
        assert host.connect().insist(frame)["error"] is None
        guest.wait(lambda: "Patience" in guest.snapshot["board"])
