"""What a real site has stored about a room, to hold against what its players were told."""

import re
import time

from game.storage import codec
from harness.waiting import wait_until
from rooms.engine.state import RoomState
from rooms.storage.store import Saved


def stored(site, code):
    [(revision, state)] = site.sql(f"SELECT revision, state FROM rooms_room WHERE code = '{code}'")
    return Saved(code, revision, codec.load(RoomState, state))


def caught_up(site, party):
    """Wait until every player has the stored revision, and return the room at that revision."""

    def agreed():
        saved = stored(site, party.code)
        return all(player.revision == saved.revision for player in party) and saved

    return wait_until(agreed, "every player to have the stored revision").room


def run_out_timer(site, code):
    """Move the room's one deadline to now, which spares the test a real wait."""
    [(state,)] = site.sql(f"SELECT state FROM rooms_room WHERE code = '{code}'")
    [deadline] = re.findall(r'"ends_at":[\d.]+', state)
    site.sql(
        f"UPDATE rooms_room SET revision = revision + 1,"
        f""" state = replace(state, '{deadline}', '"ends_at":{time.time()}')"""
        f" WHERE code = '{code}'"
    )
