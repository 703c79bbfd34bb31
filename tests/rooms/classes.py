"""A room that is split into tables, with a clock that the test turns and no database."""

from dataclasses import dataclass, replace
from random import Random

from game.engine import commands as c
from game.engine.words import Pair, Word, choose_key
from rooms.engine.commands import SplitRoom, StartTables
from tests.game.cast import OnePairDeck
from tests.rooms.cast import Gathering

HOST = 1


@dataclass
class ShuffledDeck(OnePairDeck):
    size: int = 100
    dealt: tuple = ()

    def draw(self, game, rng):
        key, self.dealt = choose_key([str(n) for n in range(self.size)], self.dealt, rng)
        return Pair(Word(f"Quokka{key}"), Word(f"Axolotl{key}"))


class Class(Gathering):
    """So many players, and a host who sits out unless they are one of them."""

    def __init__(self, players=12, *, host_plays=False, pairs=100, seed=0, **options):
        self.rng, self.deck = Random(seed), ShuffledDeck(size=pairs)
        super().__init__(1, **{"large_room": True, "clues": "auto", **options})
        self.do(c.SitOut, on=not host_plays)
        for player in range(2, players + 2 - host_plays):
            self.join(f"phone-{player}", f"Pupil {player}")

    @property
    def sizes(self):
        return [len(table.game.members) for table in self.room.tables]

    @property
    def phases(self):
        return [table.game.phase.kind for table in self.room.tables]

    @property
    def scores(self):
        return {player.id: player.banked for player in self.room.game.playing}

    def game(self, number=1):
        return next(table.game for table in self.room.tables if table.number == number)

    def at(self, number=1):
        return [player.id for player in self.game(number).members]

    def split(self):
        return self.do(SplitRoom)

    def start(self):
        return self.split().do(StartTables)

    def move(self, kind, by, **fields):
        return self.do(kind, by, step=self.room.game_of(by).step, **fields)

    def wait_for(self, phase, number=1):
        for _ in range(600):
            if self.game(number).phase.kind == phase:
                return self
            self.wait(1)
        raise AssertionError(f"Table {number} never reached {phase}")

    def catch(self, number=1):
        """Play a table's round to its end, with no time passing but for its discussion."""
        played = self.game(number).phase.round
        [imposter], civilians = played.deal.imposters, played.civilians
        self.wait_for("voting", number).move(c.CastBallot, imposter, target=civilians[0])
        for player in civilians:
            self.move(c.CastBallot, player, target=imposter)
        self.move(c.PassLastChance, imposter)
        return dict.fromkeys(civilians, 1)

    def _context(self, digest):
        return replace(super()._context(digest), rng=self.rng, deck=self.deck)
