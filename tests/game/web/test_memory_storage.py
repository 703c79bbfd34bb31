import time

import pytest

from game.web.memory_storage import SWEEP_EVERY_SECONDS, LocalCounts


@pytest.fixture
def wait(monkeypatch):
    def wait(seconds):
        now = time.monotonic() + seconds
        monkeypatch.setattr(time, "monotonic", lambda: now)

    wait(0)
    return wait


def test_a_window_runs_from_its_first_use_and_then_starts_afresh(wait):
    counts = LocalCounts()
    assert counts.incr("ada", 4) == 1
    wait(3)
    assert (counts.incr("ada", 4), counts.get("ada"), counts.get("ben")) == (2, 2, 0)
    wait(2)
    assert (counts.get("ada"), counts.incr("ada", 4)) == (0, 1)


def test_a_clock_that_is_put_back_does_not_lengthen_a_window(wait, monkeypatch):
    counts = LocalCounts()
    counts.incr("ada", 4)
    an_hour_ago = time.time() - 3600
    monkeypatch.setattr(time, "time", lambda: an_hour_ago)
    assert counts.get_expiry("ada") == pytest.approx(an_hour_ago + 4, abs=0.01)
    wait(5)
    assert counts.get("ada") == 0


def test_ended_windows_are_forgotten_and_others_kept(wait):
    counts = LocalCounts()
    counts.incr("brief", 1)
    counts.incr("long", 600)
    wait(SWEEP_EVERY_SECONDS)
    counts.incr("new", 1)
    assert set(counts._windows) == {"long", "new"}
