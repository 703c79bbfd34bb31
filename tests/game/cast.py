"""The players that the game's tests share, and a table that takes them to any phase.

    table = in_room(5, runoff=True).deal().to_vote()
    table.do(CastBallot, by=D, target=A)
    table.game  # The state, to assert on, render or store.

`deal` stacks the deck: A is the imposter (then B, if there are two), the civilians hold Pancake,
the other word is Waffle, and everyone speaks in alphabetical order. C hosts a room, and the last
player is any Jester.
"""

from dataclasses import dataclass, field, replace
from random import Random

import pytest

from game.engine import commands as c
from game.engine import constants, dispatch, points
from game.engine.clues import style_in
from game.engine.context import SHARED_PHONE, Actor, Context
from game.engine.options import Options
from game.engine.phases import Clues, Dealing, Discussion, Verdict, Voting
from game.engine.refusals import CountedRefusal, Reason, Refusal
from game.engine.state import Game
from game.engine.words import Pair, Word

A, B, C, D, E, F, G, H = range(1, 9)
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")

PANCAKE, WAFFLE = Word("Pancake", ("Flapjack",)), Word("Waffle")
BREAKFAST = Pair(PANCAKE, WAFFLE, hint="Served with syrup")


def pin_of(player):
    return f"{player:04}"


def player_with(twist, deal):
    """Whom a twist's role fell to, if anybody."""
    return next((player for player, role in deal.roles.items() if role.twist == twist), None)


@dataclass
class OnePairDeck:
    pair: Pair = BREAKFAST

    def check(self, game):
        if game.mode.imposters_get_word and not self.pair.second:
            raise Refusal(Reason.ONLY_SINGLE_WORDS)

    def draw(self, game, rng):
        self.check(game)
        return self.pair

    def words_near(self, game, pair, count, rng):
        return [Word(f"Thing {number}") for number in rng.sample(range(99), count)]


@dataclass
class Table:
    game: Game
    host: int | None = None
    now: float = 1000.0
    rng: Random = field(default_factory=lambda: Random(0))
    deck: OnePairDeck = field(default_factory=OnePairDeck)

    @property
    def phase(self):
        return self.game.phase

    @property
    def round(self):
        return self.phase.round

    @property
    def winner(self):
        return self.phase.ending.winner

    @property
    def scores(self):
        """The scores of those who have any."""
        return {row.player.id: row.score for row in points.standings(self.game) if row.score}

    def actor(self, player=None):
        """On one phone, the phone. In a room, that player, or else the host."""
        if self.game.on_one_phone:
            return SHARED_PHONE
        return Actor(player or self.host, is_host=player in {None, self.host})

    def do(self, kind, by=None, **fields):
        """Send a command from the current step, and keep what a store would keep."""
        if issubclass(kind, c.TurnCommand):
            fields.setdefault("step", self.game.step)
        context = Context(self.actor(by), self.now, self.rng, self.deck)
        try:
            self.game = dispatch.apply(self.game, kind(**fields), context)
        except CountedRefusal as refusal:
            self.game = refusal.game
            raise
        return self

    def refusal(self, kind, by=None, **fields):
        """Why the command is refused. The test fails if it is not."""
        with pytest.raises(Refusal) as raised:
            self.do(kind, by, **fields)
        return raised.value.reason

    def wait(self, seconds):
        self.now += seconds
        self.game = dispatch.advance(self.game, self.now)
        return self

    def configure(self, **options):
        return self.do(c.Configure, options=replace(self.game.options, **options))

    def choose(self, preset):
        return self.do(c.Configure, options=self.game.options.with_preset(preset))

    def deal(self):
        deal = self.do(c.StartRound).round.deal
        deal = replace(
            deal,
            word=self.deck.pair.first,
            other_word=self.deck.pair.second,
            imposters=frozenset(deal.cast[: len(deal.imposters)]),
            roles={deal.cast[0 if role.is_imposter else -1]: role for role in deal.roles.values()},
        )
        self.game = self.game.with_phase(Dealing(replace(self.round, deal=deal, order=deal.cast)))
        return self

    def to_clues(self):
        """From the deal, or from a verdict into the next clue round."""
        if isinstance(self.phase, Verdict):
            self.do(c.NextClueRound)
        while isinstance(self.phase, Dealing):
            player = self.phase.waiting_for[0]
            if self.game.on_one_phone:
                self.do(c.TakePhone, player=player, pin=pin_of(player)).do(c.PassPhone)
            elif style_in(self.round).comes_with_deal:
                self.do(c.GiveAnswer, by=player, text=f"Answer {player}")
            else:
                self.do(c.Ready, by=player)
        return self

    def to_discussion(self):
        return self.do(c.EndClues) if isinstance(self.to_clues().phase, Clues) else self

    def to_vote(self):
        return self.do(c.OpenVote) if isinstance(self.to_discussion().phase, Discussion) else self

    def cast_ballots(self, ballots):
        """`ballots` maps each voter to their target."""
        for voter, target in ballots.items():
            if self.game.on_one_phone:
                self.do(c.TakePhone, player=voter, purpose="ballot")
            self.do(c.CastBallot, by=voter, target=target)
        return self

    def close_vote(self):
        return self.wait(constants.CLOSE_VOTE_AFTER_SECONDS).do(c.CloseVote)

    def vote_out(self, suspect):
        if self.to_vote().game.is_group_vote:
            return self.do(c.Accuse, target=suspect)
        voters = self.phase.waiting_for
        self.cast_ballots({voter: suspect for voter in voters if voter != suspect})
        return self.close_vote() if isinstance(self.phase, Voting) else self

    def tie(self):
        """A group that cannot agree, or one ballot against each player."""
        if self.to_vote().game.is_group_vote:
            return self.do(c.CloseVote)
        voters = self.round.still_in
        return self.cast_ballots(dict(zip(voters, (*voters[1:], voters[0]), strict=True)))

    def guess(self, text):
        return self.do(c.GuessWord, by=self.phase.guesser, text=text)

    def catch(self, imposter, guess="Toast"):
        return self.vote_out(imposter).guess(guess)

    def reveal(self):
        return self.do(c.RevealImposters)

    def leave(self, player):
        return self.do(c.RemovePlayer, by=player, player=player)


def on_one_phone(players=5, **options):
    return _seat(Table(Game(on_one_phone=True, options=Options(**options))), players)


def in_room(players=5, **options):
    return _seat(Table(Game(on_one_phone=False, options=Options(**options)), host=C), players)


def _seat(table, players):
    for number in range(players):
        table.do(c.AddPlayer, name=NAMES[number] if number < len(NAMES) else f"Guest {number + 1}")
    return table
