import asyncio
import json
import re
from dataclasses import replace

import pytest

from benchmarks import load, patience, report, runs, tables
from benchmarks.deployment import SETTINGS, Deployment
from benchmarks.recovery import Outage
from benchmarks.tables import Tally

TINY = runs.Plan(
    rooms=4,
    few_rooms=2,
    players=4,
    many_players=5,
    rate=60,
    seconds=1,
    few_rooms_seconds=0.6,
    warm_up_seconds=0.1,
    flat_out_seconds=0.2,
    cards=5,
    one_phone_rounds=1,
    neighbour_rooms=2,
    polling_rooms=1,
    taps_per_room=2,
    crawler_rate=10,
    neighbour_seconds=0.6,
    outages=[Outage(0.1), Outage(0.6, is_freeze=True)],
)


@pytest.fixture
def deployment(new_site):
    # A few seats play far faster here than the limits would allow.
    return Deployment([new_site(**SETTINGS | {"IMPOSTER_RATE_LIMITS": "off"})])


def test_a_tiny_run_plays_whole_rounds_and_gives_every_figure(deployment):
    figures = json.loads(report.as_json(asyncio.run(runs.sqlite_figures(deployment, TINY))))
    assert figures.keys() >= {
        "cpu_vs_floor",
        "phone_round_vs_floor",
        "growth_rooms",
        "kb_per_socket",
    }
    assert figures["lost"] == 0
    assert figures["many_rooms"]["commands"] == figures["floor"]["commands"] == 60
    assert figures["many_rooms"]["rounds"] > 0
    assert figures["floor"]["snapshot_bytes"] == figures["few_rooms"]["snapshot_bytes"]
    assert figures["restart"]["served"] == figures["restart_all_at_once"]["served"] == 16
    assert 20 < figures["one_phone"]["requests_per_round"] < 40


def test_taps_are_timed_beside_a_crawler_and_beside_a_room_that_polls(deployment):
    figures = asyncio.run(runs.neighbour_figures(deployment, replace(TINY, warm_up_seconds=0.5)))
    assert figures["crawler_slowdown"] > 0 < figures["polling_slowdown"]
    assert figures["neighbours"]["by_polling"]["lost"] == 0
    log = deployment.sites[0].log
    assert "GET /es/rules/ 200" in log
    assert re.search(r"POST /r/\w+/poll/ 200", log)


def test_every_phone_and_its_tap_come_back_after_a_kill_and_a_freeze(deployment, monkeypatch):
    monkeypatch.setattr(patience, "ANSWER_WITHIN_SECONDS", 0.1)
    figures = asyncio.run(runs.recovery_figures({"sqlite": deployment}, TINY))
    assert [one["back"] for one in figures["recovery"]["sqlite"].values()] == [16, 16]
    log = deployment.sites[0].log
    assert log.count("Imposter is running") == 2
    assert log.count("/socket/ connected") >= 2 * 16


def test_an_update_that_one_phone_never_gets_is_counted_as_lost(deployment, monkeypatch):
    ((table,),) = deployment.seat((1, 4))

    async def play():
        heard, unheard = Tally(), Tally()
        await load.connect([table])
        await table.play(heard)
        # The last seat is not the next to tap, so it misses only the update.
        monkeypatch.setattr(table.phones[-1], "take", lambda frame: None)
        monkeypatch.setattr(tables, "PATIENCE_SECONDS", 1)
        await table.play(unheard)
        behind = deployment.phones_behind([table])
        await load.disconnect([table])
        return heard.lost, unheard.lost, behind

    assert asyncio.run(play()) == (0, 1, 1)
