"""Letting time pass on a real server without waiting for it."""

import re

MOMENT = re.compile(r'("(?:ends_at|opened_at|away_since|until)":)([\d.]+)')


def pass_time(site, phone, seconds):
    """Move every moment in the phone's stored game or room that far into the past."""
    kind, key = phone.page.url.split("/")[3:5]
    table, row = (
        ("rooms_room", f"code = '{key}'")
        if kind == "r"
        else ("game_phonegame", f"id = '{key.replace('-', '')}'")
    )
    changed = []
    while not changed:
        [(state, revision)] = site.sql(f"SELECT state, revision FROM {table} WHERE {row}")
        state = MOMENT.sub(lambda found: f"{found[1]}{float(found[2]) - seconds}", state)
        quoted = state.replace("'", "''")
        changed = site.sql(
            f"UPDATE {table} SET state = '{quoted}', revision = revision + 1 "
            f"WHERE {row} AND revision = {revision} RETURNING revision"
        )


def hold_the_clock(phone):
    """Stop the installed clock, so that a slow machine cannot outwait a timer."""
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 5"))
