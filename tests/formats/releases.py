"""What each release stored, in the folder with its number. Never rewrite those files.

Each release wrote its `imposter.sqlite3.xz` itself, while a script played through its forms,
sockets, commands and admin. To keep the file small, that site loaded only the first 15 pairs of a
few built-in packs. `contents.json` holds the browsers' cookies and what the players and the editor
saw. The word files are that site's exports, and `offline*.json` hold phones' local storage.
"""

import json
import lzma
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

HOUR, DAY = 3600, 86400
# A timer is given this much longer, so that it is still running when its test begins.
SPARE_SECONDS = 600
# The columns by which the site deletes what is old. Release 1 has only the first three tables.
DATED = {
    "game_phonegame": "used_at",
    "game_shelf": "used_at",
    "rooms_room": "used_at",
    "wordpacks_wordlist": "used_at",
    "game_dailyattempt": "used_at",
    "feedback_note": "sent_at",
}


class Release:
    def __init__(self, number):
        self.number, self.folder = number, Path(__file__).parent / str(number)
        self.contents = self.read("contents.json")

    def __str__(self):
        return f"release-{self.number}"

    def read(self, name):
        return json.loads((self.folder / name).read_text("utf-8"))

    def days_in(self, seconds):
        """How many times the date changed, by UTC, in so many seconds after the release stopped."""
        return (self.contents["made_at"] % DAY + seconds) // DAY

    def unpack(self, path):
        """Write the database as if the release had stopped just now. Returns the seconds it moved.

        Otherwise every deadline would have passed, and the site would delete what had been idle.
        """
        path.write_bytes(lzma.decompress((self.folder / "imposter.sqlite3.xz").read_bytes()))
        made_at, tables = self.contents["made_at"], self.contents["tables"].values()
        seconds = int(time.time()) - made_at
        timers = [table["ends_at"] for table in tables if "ends_at" in table]

        def move(text):
            number = float(text)
            spare = SPARE_SECONDS if any(abs(number - timer) < 0.01 for timer in timers) else 0
            return number + seconds + spare if abs(number - made_at) < HOUR else number

        with closing(sqlite3.connect(path)) as database, database:
            database.create_function(
                "moved", 1, lambda state: json.dumps(json.loads(state, parse_float=move))
            )
            present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            for table in ("game_phonegame", "game_shelf", "rooms_room"):
                database.execute(f"UPDATE {table} SET state = moved(state)")
            for table in DATED.keys() & present:
                change = f"{DATED[table]} = datetime({DATED[table]}, '{seconds} seconds')"
                database.execute(f"UPDATE {table} SET {change}")
            database.execute("UPDATE rooms_presence SET until = until + ?", [seconds])
            if "game_dailypuzzle" in present:
                # Newest first, because no two may have one day.
                for (pk,) in [*database.execute("SELECT id FROM game_dailypuzzle ORDER BY -id")]:
                    database.execute(
                        "UPDATE game_dailypuzzle SET day = date(day, ?) WHERE id = ?",
                        [f"{self.days_in(seconds)} days", pk],
                    )
        return seconds


RELEASES = RELEASE_1, RELEASE_2 = Release(1), Release(2)
every_release = pytest.mark.parametrize("release", RELEASES, ids=str)


def each(group, is_wanted=lambda stored: True):
    """Run a test with each entry of one group in every release's contents."""
    cases = [
        pytest.param(release, stored, id=f"{release}-{name}")
        for release in RELEASES
        for name, stored in release.contents.get(group, {}).items()
        if is_wanted(stored)
    ]
    assert cases
    return pytest.mark.parametrize(("release", "stored"), cases)
