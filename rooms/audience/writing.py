"""Stores what one room's viewers do, many at a time, so that it never queues before a tap."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar, TypeVarTuple

from channels.db import database_sync_to_async
from django.db import transaction

from game.engine.refusals import Refusal
from rooms.engine.commands import AskForSeat, PickSuspect
from rooms.engine.refusals import RoomReason
from rooms.engine.rules import audience as rules
from rooms.engine.state import Pick
from rooms.live import metrics
from rooms.live.hub import hub
from rooms.storage import audience as stored
from rooms.storage import store

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

logger = logging.getLogger(__name__)

MAX_BATCH = 500
# After a commit the writer rests this many times as long as it took, so players find the lock free.
REST_FACTOR = 10
LONGEST_REST_SECONDS = 0.5
# So many viewers are served, and then the event loop is left to the players for a moment.
SLICE = 8
BETWEEN_SLICES_SECONDS = 0.004

_thread = ThreadPoolExecutor(1, thread_name_prefix="audience")


async def in_own_thread(job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Every audience of this process shares one thread, and leaves the others to the players."""
    return await database_sync_to_async(job, thread_sensitive=False, executor=_thread)(*arguments)


class Asked(NamedTuple):
    digest: str
    command: PickSuspect | AskForSeat
    answer: asyncio.Future[Pick | Refusal | None]


class Writer:
    def __init__(self, code: str) -> None:
        self._code = code
        self._waiting: list[Asked] = []
        self._is_writing = False

    async def write(self, digest: str, command: PickSuspect | AskForSeat) -> Pick | Refusal | None:
        """Returns once it is committed, with the pick if it was one; or with why it was not."""
        asked = Asked(digest, command, asyncio.get_running_loop().create_future())
        self._waiting.append(asked)
        if not self._is_writing:
            self._is_writing = True
            hub.spawn(self._keep_writing())
        return await asyncio.shield(asked.answer)

    async def _keep_writing(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            began = time.monotonic()
            try:
                answers = await in_own_thread(_commit, self._code, batch)
            except Exception:  # Whatever it was, each viewer must be told to send it again.
                logger.exception("Viewers' picks could not be stored")
                metrics.ERRORS.labels("audience").inc()
                answers = [Refusal(RoomReason.UNAVAILABLE)] * len(batch)
            hub.spawn(_answer(batch, answers))
            await asyncio.sleep(min(REST_FACTOR * (time.monotonic() - began), LONGEST_REST_SECONDS))
        self._is_writing = False


async def _answer(batch: Sequence[Asked], answers: Sequence[Pick | Refusal | None]) -> None:
    for count, (asked, answer) in enumerate(zip(batch, answers, strict=True), start=1):
        asked.answer.set_result(answer)
        if count % SLICE == 0:
            await asyncio.sleep(BETWEEN_SLICES_SECONDS)


@transaction.atomic
def _commit(code: str, batch: Collection[Asked]) -> list[Pick | Refusal | None]:
    """Under the room's lock, so that a pick is either refused or counted in the result."""
    saved = store.read(code, lock=True)
    if saved is None:
        return [Refusal(RoomReason.NO_SEAT)] * len(batch)
    answers: list[Pick | Refusal | None] = []
    picks, wishes = {}, {}
    for digest, command, _ in batch:
        if isinstance(command, AskForSeat):
            wishes[digest] = command.on
            answers.append(None)
            continue
        try:
            picks[digest] = rules.pick(saved.room, command)
            answers.append(picks[digest])
        except Refusal as refusal:
            answers.append(refusal)
    stored.write_picks(code, picks)
    stored.write_requests(code, wishes)
    return answers


def show_reactions(code: str, reactions: Counter[str]) -> None:
    hub.publish(store.add_reactions(code, reactions))
