"""Where rate limits are counted when there is no Redis."""

import threading
import time

from limits.storage import Storage

SWEEP_EVERY_SECONDS = 10


class LocalCounts(Storage):
    """The library's MemoryStorage starts a thread, which reads every key, for almost every tap."""

    STORAGE_SCHEME = None
    base_exceptions = ()

    def __init__(self) -> None:
        super().__init__()
        # By key: the count, and when its window ends, by a clock that cannot step back.
        self._windows: dict[str, tuple[int, float]] = {}
        self._lock = threading.Lock()
        self._swept_at = 0.0

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            now = time.monotonic()
            if now >= self._swept_at + SWEEP_EVERY_SECONDS:
                self._windows = {name: one for name, one in self._windows.items() if one[1] > now}
                self._swept_at = now
            count, ends_at = self._window(key) or (0, now + expiry)
            self._windows[key] = count + amount, ends_at
            return count + amount

    def get(self, key: str) -> int:
        window = self._window(key)
        return window[0] if window else 0

    def get_expiry(self, key: str) -> float:
        window = self._window(key)
        return time.time() + (window[1] - time.monotonic() if window else 0)

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        self._windows = {}

    def clear(self, key: str) -> None:
        with self._lock:
            self._windows.pop(key, None)

    def _window(self, key: str) -> tuple[int, float] | None:
        window = self._windows.get(key)
        return window if window and window[1] > time.monotonic() else None
