"""A room's viewers, who pick in every vote.

They have a process of their own, so that reading their frames does not delay the clock of a tap.
"""

import asyncio
import gc
import json
import random
import re
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, field

from benchmarks import load
from benchmarks.moves import Fields
from benchmarks.phone import Phone
from benchmarks.visitor import UnexpectedAnswer, Visitor, find
from harness.site import ROOT

REACTING_SHARE = 0.2


@dataclass
class Log:
    """One viewer's. Its clock is the machine's, so two processes can compare their times."""

    # Each snapshot's revision, and when it came.
    arrivals: list[tuple[int, float]] = field(default_factory=list)
    # How long each pick took to be accepted.
    pick_seconds: list[float] = field(default_factory=list)

    def reached(self, revision: int) -> float | None:
        return next((at for shown, at in self.arrivals if shown >= revision), None)


class Viewer(Phone):
    def __init__(self, port: int, key: str) -> None:
        super().__init__(Visitor(port), f"watch/{key}", "language=en&play=1")
        self.log = Log()

    def take(self, data: bytes) -> None:
        before = self.revision
        super().take(data)
        if self.revision > before:
            self.log.arrivals.append((self.revision, self.updated_at))

    async def keep_picking(self, within_seconds: float) -> None:
        while True:
            await self.wait(lambda _: self._may_pick())
            step = self.step
            suspect = random.choice(re.findall(r'name="target" value="(\d+)"', self._board))
            await asyncio.sleep(random.uniform(0, within_seconds))
            sent_at = time.perf_counter()
            if await self._is_accepted(
                {"command": "pick_suspect", "step": step, "target": suspect}
            ):
                self.log.pick_seconds.append(time.perf_counter() - sent_at)
            if random.random() < REACTING_SHARE:
                emoji = find(r'name="emoji" value="([^"]+)"', self.snapshot["panel"])
                await self._is_accepted({"command": "react", "emoji": emoji})
            await self.wait(lambda _: not self._may_pick())

    @property
    def _board(self) -> str:
        return str(self.snapshot["board"])

    def _may_pick(self) -> bool:
        return "pick_suspect" in self.snapshot["panel"]

    async def _is_accepted(self, fields: Fields) -> bool:
        await self.send(fields)
        await self.wait(lambda phone: phone.reply)
        return bool(self.reply and not self.reply["error"])


@asynccontextmanager
async def watching(
    port: int, key: str, count: int, pick_within_seconds: float
) -> AsyncIterator[list[Log]]:
    """Begins once all are connected. The list is filled when they leave."""
    pipe, logs = asyncio.subprocess.PIPE, list[Log]()
    arguments = json.dumps([port, key, count, pick_within_seconds])
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, arguments, stdin=pipe, stdout=pipe, cwd=ROOT
    )
    assert process.stdout
    try:
        if not await process.stdout.readline():
            raise UnexpectedAnswer("The viewers could not connect.")
        yield logs
    finally:
        printed, _ = await process.communicate(b"\n")
    logs.extend(Log(**one) for one in json.loads(printed))


async def _watch(port: int, key: str, count: int, pick_within_seconds: float) -> None:
    viewers = [Viewer(port, key) for _ in range(count)]
    await load.in_batches((one.connect for one in viewers), load.CONNECTING_AT_ONCE)
    print("connected", flush=True)
    async with asyncio.TaskGroup() as group:
        picking = [group.create_task(one.keep_picking(pick_within_seconds)) for one in viewers]
        await asyncio.to_thread(sys.stdin.readline)
        for task in picking:
            task.cancel()
    await load.in_batches((one.close for one in viewers), load.CONNECTING_AT_ONCE)
    print(json.dumps([asdict(one.log) for one in viewers]))


if __name__ == "__main__":
    gc.disable()
    asyncio.run(_watch(*json.loads(sys.argv[1])))
