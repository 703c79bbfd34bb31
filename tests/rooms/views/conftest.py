import time

import pytest


@pytest.fixture(autouse=True)
def _stopped_clock(monkeypatch):
    """So that no lease runs out by itself, however slow the machine."""
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
