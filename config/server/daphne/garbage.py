"""When Python looks for garbage among old objects, which pauses every socket for 100 ms or more.

Only such a full collection frees a socket that was open for long. So it follows the sockets that
come and go, and rooms that simply play on hardly ever pay for one.
"""

import gc

# Left to itself, Python then makes one after two million new objects, as in a large import.
THRESHOLDS = (10_000, 3, 50)
FEWEST_CHANGES = 250
SHARE_OF_CONNECTIONS = 0.25


def settle() -> None:
    """Start-up's objects live for ever, so no collection needs to scan them."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)


class Turnover:
    """Sockets opened or closed since the last full collection. Either leaves garbage."""

    def __init__(self) -> None:
        self._changes = 0

    def count_one(self, connections: int) -> None:
        self._changes += 1
        if self._changes >= max(FEWEST_CHANGES, connections * SHARE_OF_CONNECTIONS):
            self._changes = 0
            gc.collect()
