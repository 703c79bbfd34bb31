"""What whole rounds cost on one phone."""

import json
import re
from dataclasses import dataclass

from benchmarks.deployment import Deployment
from benchmarks.moves import Fields
from benchmarks.visitor import UnexpectedAnswer, Visitor

PLAYERS = 8
# The first of these that is on the screen is tapped.
TAPS = (
    "pass_phone",
    "end_clues",
    "open_vote",
    "accuse",
    "pass_last_chance",
    "reveal_imposters",
    "take_phone",
)
MOST_TAPS_IN_ROUND = 50


@dataclass(frozen=True)
class OnePhone:
    requests_per_round: float
    cpu_ms_per_request: float
    cpu_ms_per_round: float


async def one_phone(deployment: Deployment, rounds: int) -> OnePhone:
    port = deployment.ports[0]
    # Unmeasured, because a template is compiled when it is first used.
    await _play_round(Visitor(port))
    before, requests = deployment.cpu_seconds(), 0
    for _ in range(rounds):
        requests += await _play_round(Visitor(port))
    cpu_ms = 1000 * (deployment.cpu_seconds() - before)
    return OnePhone(requests / rounds, cpu_ms / requests, cpu_ms / rounds)


async def _play_round(visitor: Visitor) -> int:
    """Start a game, and play to its result as static/js/play.js does. Count the requests."""
    path = (await visitor.request("/play/start/", {"players": PLAYERS}, expect=302)).location
    page, requests = (await visitor.request(path)).text, 2
    for _ in range(MOST_TAPS_IN_ROUND):
        if 'data-phase="result"' in page:
            return requests
        fields = _tap(page)
        if fields["command"] == "pass_phone":
            await visitor.request(f"{path}card/", {"step": fields["step"]})
            requests += 1
        screen = json.loads((await visitor.request(path, fields, accept="application/json")).text)
        page = screen["board"] + screen["panel"]
        requests += 1
    raise UnexpectedAnswer("A round on one phone never reached its result.")


def _tap(page: str) -> Fields:
    hidden = r'<input type="hidden" name="(\w+)" value="([^"]*)"'
    forms = [dict(re.findall(hidden, form)) for form in re.findall(r"(?s)<form.*?</form>", page)]
    by_command = {form.get("command"): form for form in forms}
    form = next(by_command[command] for command in TAPS if command in by_command)
    target = re.search(r'name="target" value="(\d+)"', page)
    return {**form, "target": target[1] if target else ""}
