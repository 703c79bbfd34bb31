from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from tests.game.daily.solving import Solver, stock


@pytest.fixture
def pack(db):
    return stock("en")


@pytest.fixture
def solver(pack):
    return Solver()


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock at ten to midnight. Call it to move the clock on."""
    now = datetime(2031, 3, 1, 23, 50, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: now)

    def wait(**time):
        nonlocal now
        now += timedelta(**time)

    return wait
