import time

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from rooms.live.hub import Hub


@pytest.fixture
def hub(monkeypatch):
    """Its database work runs in the test's own thread and transaction."""
    monkeypatch.setattr("rooms.live.hub.in_worker", lambda job, *given: sync_to_async(job)(*given))
    return Hub()


@pytest.fixture
def tick(hub, monkeypatch):
    def tick_after(seconds):
        now = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: now)
        async_to_sync(hub.tick)()

    return tick_after
