"""What release 1 stored, in the folder `1`. Never rewrite those files.

Release 1 (commit bb37819) wrote `imposter.sqlite3.xz` itself, while a script played through its
forms, sockets, commands and admin. To keep it small, that site loaded only the first 15 pairs of
five built-in packs, and the file was vacuumed. `contents.json` holds the browsers' cookies and what
the players and the editor saw. `camping.*` are that site's exports of the editor's own pack.
"""

import json
import lzma
import sqlite3
import time
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).parent / "1"
CONTENTS = json.loads((FOLDER / "contents.json").read_text("utf-8"))
HOUR = 3600


def unpack(path):
    """Write the database as if release 1 had stopped just now. Returns the seconds it moved by.

    Otherwise every deadline would have passed, and the site would delete what had been idle.
    """
    path.write_bytes(lzma.decompress((FOLDER / "imposter.sqlite3.xz").read_bytes()))
    seconds = int(time.time()) - CONTENTS["made_at"]

    def move(text):
        number = float(text)
        return number + seconds if abs(number - CONTENTS["made_at"]) < HOUR else number

    with closing(sqlite3.connect(path)) as database, database:
        database.create_function(
            "moved", 1, lambda state: json.dumps(json.loads(state, parse_float=move))
        )
        for table in ("game_phonegame", "game_shelf", "rooms_room"):
            database.execute(
                f"UPDATE {table} SET state = moved(state), used_at = datetime(used_at, ?)",
                [f"{seconds} seconds"],
            )
        database.execute("UPDATE rooms_presence SET until = until + ?", [seconds])
    return seconds
