import asyncio

from rooms.live import spare_time
from rooms.live.spare_time import SpareTime


async def work(spare, log, name):
    async with spare.turn():
        log.append(name)
        await asyncio.sleep(0)
        log.append(name)


def test_jobs_wait_for_a_tap_and_then_go_one_at_a_time(monkeypatch):
    monkeypatch.setattr(spare_time, "LONGEST_WAIT_SECONDS", None)
    spare, log = SpareTime(), []

    async def play():
        async with asyncio.TaskGroup() as jobs:
            with spare.tap():
                for name in "ab":
                    jobs.create_task(work(spare, log, name))
                for _ in range(10):
                    await asyncio.sleep(0)
                log.append("tap")

    asyncio.run(play())
    assert log == ["tap", "a", "a", "b", "b"]


def test_a_tap_that_never_ends_does_not_stop_them():
    spare, log = SpareTime(), []
    with spare.tap():
        asyncio.run(work(spare, log, "a"))
    assert log == ["a", "a"]
