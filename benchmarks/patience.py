"""How long a phone waits for things. The numbers are read from the scripts that phones run."""

import random
import re

from harness.site import ROOT


def _constant(name: str, script: str = "connection.js") -> float:
    source = (ROOT / "static/js" / script).read_text(encoding="utf-8")
    (value,) = re.findall(rf"^const {name} = ([\d.]+);$", source, re.MULTILINE)
    return float(value) / (1000 if name.endswith("_MS") else 1)


PING_AFTER_SECONDS = _constant("PING_AFTER_MS")
ANSWER_WITHIN_SECONDS = _constant("ANSWER_WITHIN_MS")
CONNECT_WITHIN_SECONDS = _constant("CONNECT_WITHIN_MS")
REQUEST_WITHIN_SECONDS = _constant("TIMEOUT_MS", "requests.js")
POLL_SECONDS = _constant("POLL_MS")
FIRST_PAUSE_SECONDS = _constant("FIRST_PAUSE_MS")
LONGEST_PAUSE_SECONDS = _constant("LONGEST_PAUSE_MS")
PAUSE_GROWTH = _constant("PAUSE_GROWTH")
SHORTEST_SHARE = _constant("SHORTEST_SHARE")


def pause(failures: int) -> float:
    longest = min(LONGEST_PAUSE_SECONDS, FIRST_PAUSE_SECONDS * PAUSE_GROWTH**failures)
    return longest * (SHORTEST_SHARE + (1 - SHORTEST_SHARE) * random.random())
