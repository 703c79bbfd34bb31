import gc
import weakref

import pytest

from config.server.daphne.garbage import Turnover


class ClosedSocket:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(("connections", "changes"), [(8, 250), (2000, 500)])
def test_closed_sockets_are_freed_once_enough_have_come_and_gone(connections, changes):
    turnover = Turnover()
    gc.disable()
    try:
        for _ in range(2):
            socket = weakref.ref(ClosedSocket())
            for _ in range(changes - 1):
                turnover.count_one(connections)
            assert socket() is not None
            turnover.count_one(connections)
            assert socket() is None
    finally:
        gc.enable()
