"""A room's phones, playing one command at a time and checking that each phone is told of it."""

import asyncio
import html
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any

from benchmarks.moves import Sight, next_move
from benchmarks.phone import Phone
from benchmarks.visitor import UnexpectedAnswer, Visitor, find

# An update that has not come by then is lost.
PATIENCE_SECONDS = 10.0
# A command with no reply by then ends the run.
REPLY_WITHIN_SECONDS = 30


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    cards: int = 0
    rounds: int = 0
    lost: int = 0


class Table:
    def __init__(self, phones: Sequence[Phone]) -> None:
        self.phones = phones

    async def play(self, tally: Tally) -> None:
        raise NotImplementedError

    async def _await_all(
        self, is_told: Callable[[Phone], bool], sent_at: float, tally: Tally
    ) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                for phone in self.phones:
                    await phone.wait(is_told)
        lost = sum(not is_told(phone) for phone in self.phones)
        ended_at = time.perf_counter() if lost else max(one.updated_at for one in self.phones)
        tally.lost += lost
        tally.latencies.append(ended_at - sent_at)


class RoomTable(Table):
    """Knows only what its phones are sent. They are spread in turn over the given ports."""

    def __init__(self, seating: dict[str, Any], ports: Sequence[int], kind: type[Phone]) -> None:
        self.code: str = seating["code"]
        self._words = {player: word for player, _, word in seating["seats"]}
        self._seats = {
            player: kind(Visitor(port, key), self.code)
            for (player, key, _), port in zip(seating["seats"], cycle(ports))
        }
        super().__init__(list(self._seats.values()))

    @property
    def phase(self) -> str:
        return self._look().phase

    async def play(self, tally: Tally) -> None:
        player, fields = next_move(self._look())
        sender = self._seats[player]
        if fields["command"] == "ready":
            self._words[player] = await self.fetch_card(sender)
            tally.cards += 1
        tally.rounds += fields["command"] == "start_round"

        before, sent_at = max(phone.revision for phone in self.phones), time.perf_counter()
        await sender.send(fields)
        with suppress(TimeoutError):
            async with asyncio.timeout(REPLY_WITHIN_SECONDS):
                await sender.wait(lambda phone: phone.reply)
        if sender.reply is None or sender.reply["error"]:
            raise UnexpectedAnswer(f"{fields} was answered with {sender.reply}.")
        revision = max(before + 1, sender.revision)
        await self._await_all(lambda phone: phone.revision >= revision, sent_at, tally)

    async def fetch_card(self, phone: Phone) -> str:
        card = await phone.visitor.request(f"/r/{self.code}/card/", {"step": phone.step})
        return html.unescape(find(r'data-word="([^"]+)"', card.text))

    def _look(self) -> Sight:
        newest = max(self.phones, key=lambda phone: phone.revision)
        board = newest.snapshot["board"]
        panels = {player: phone.snapshot["panel"] for player, phone in self._seats.items()}
        host = next(iter(panels))
        return Sight(
            phase=find(r'data-phase="(\w+)"', board),
            step=int(newest.step),
            host=host,
            have_turn=[player for player, panel in panels.items() if "data-has-turn" in panel],
            candidates=[int(n) for n in re.findall(r'name="target" value="(\d+)"', board)],
            words=self._words,
            is_rated='aria-pressed="true"' in panels[host],
            is_drawn='id="paper"' in board,
        )


class FloorTable(Table):
    """The floor's string is fixed, so it has no revision: its phones count their frames."""

    def __init__(self, code: str, players: int, port: int, size: int) -> None:
        super().__init__([Phone(Visitor(port), code, f"size={size}") for _ in range(players)])
        self._senders = cycle(self.phones)

    async def play(self, tally: Tally) -> None:
        before, sent_at = {phone: phone.snapshots for phone in self.phones}, time.perf_counter()
        await next(self._senders).send({"command": "end_turn", "step": "1"})
        await self._await_all(lambda phone: phone.snapshots > before[phone], sent_at, tally)
