"""Work that gives way to people's taps: one job at a time, begun while no tap is under way."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

# Taps that never let up must not stop the work altogether.
LONGEST_WAIT_SECONDS = 0.25


class SpareTime:
    def __init__(self) -> None:
        self._taps = 0
        self._is_quiet = asyncio.Event()
        self._is_quiet.set()
        self._working = asyncio.Lock()

    @contextmanager
    def tap(self) -> Iterator[None]:
        self._taps += 1
        self._is_quiet.clear()
        try:
            yield
        finally:
            self._taps -= 1
            if not self._taps:
                self._is_quiet.set()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """First come, first served."""
        async with self._working:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    await self._is_quiet.wait()
            yield
