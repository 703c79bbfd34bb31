"""A room with a clock that the test turns, and no database.

Player A hosts. A player's browser is `phone(A)`; any other string is a browser with no seat.
"""

from dataclasses import replace
from random import Random

import pytest

from game.engine.commands import StartRound, TurnCommand
from game.engine.context import Context
from game.engine.options import Options
from game.engine.refusals import Refusal
from game.engine.state import Game
from rooms.engine import dispatch
from rooms.engine.commands import ClaimSeat, Join
from rooms.engine.rules import timers
from rooms.engine.state import RoomState
from rooms.storage.computers import make_moves
from tests.game.cast import NAMES, A, OnePairDeck, Table
from tests.game.computer.knowing import BREAKFAST


def phone(player):
    return f"phone-{player}"


class Gathering:
    def __init__(self, players=4, **options):
        self.room = RoomState(game=Game(on_one_phone=False, options=Options(**options)), shelf="")
        self.now = 1000.0
        self.present = set()
        for number in range(players):
            self.join(phone(number + 1), NAMES[number] if number < len(NAMES) else f"G{number}")

    @property
    def names(self):
        return [player.name for player in self.room.game.members]

    @property
    def news(self):
        return [(item.kind, item.name) for item in self.room.news]

    def player_at(self, digest):
        return self.room.actor(digest).player

    def do(self, kind, by=A, **fields):
        """`by` is a player, meaning their first phone, or a digest."""
        if issubclass(kind, TurnCommand):
            fields.setdefault("step", self.room.game.step)
        context = self._context(phone(by) if isinstance(by, int) else by)
        self.room = dispatch.apply(self.room, kind(**fields), context)
        return self

    def refusal(self, kind, by=A, **fields):
        with pytest.raises(Refusal) as raised:
            self.do(kind, by, **fields)
        return raised.value.reason

    def join(self, digest, name):
        self.present.add(digest)
        return self.do(Join, digest, name=name, digest=digest)

    def join_refusal(self, digest, name="Zoe"):
        return self.refusal(Join, digest, name=name, digest=digest)

    def claim(self, player, digest="new"):
        """Ask for a seat, and return the claim's serial."""
        return self.do(ClaimSeat, digest, player=player, digest=digest).room.serial

    def drop(self, *players):
        self.present -= set(map(phone, players))
        return self.wait(0)

    def come_back(self, player):
        self.present.add(phone(player))
        return self.wait(0)

    def wait(self, seconds):
        """Tick as the hub does, and check on the way that `is_due` foretells any change."""
        self.now += seconds
        before = self.room
        marked = timers.mark_presence(before, self.present, self.now)
        self.room = make_moves(
            timers.advance(marked, self._context("")), BREAKFAST, self._context("")
        )
        assert timers.is_due(before, self.present, self.now) == (self.room != before)
        return self

    def play(self, moves):
        """Move the game on with the engine's own test table."""
        table = moves(Table(self.room.game, host=self.room.host, now=self.now))
        self.room = replace(self.room, game=table.game)
        return self

    def deal(self):
        """A is the imposter, with Waffle. The others hold Pancake."""
        return self.play(Table.deal)

    def deal_again(self):
        return self.do(StartRound, by=self.room.host)

    def _context(self, digest):
        return Context(self.room.actor(digest), self.now, Random(0), OnePairDeck())
