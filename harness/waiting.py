"""Wait for a condition, never for a fixed time."""

import time


def wait_until(condition, what="the condition", timeout=30):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} seconds for {what}.")
        time.sleep(0.02)
    return value
