from functools import partial

import pytest

from tests.game.cast import in_room, on_one_phone

TABLES = {
    "group vote": on_one_phone,
    "secret vote": partial(on_one_phone, group_vote=False),
    "room": in_room,
}


@pytest.fixture(params=TABLES)
def seat(request):
    """Seats players at each kind of table in turn: the same rules hold at all of them."""
    return TABLES[request.param]


@pytest.fixture(params=["secret vote", "room"])
def seat_with_ballots(request):
    return TABLES[request.param]
