"""Seeded rounds at a table of five, played by the real engine and the real computer players."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.computers.listening import Heard, off_topic_clue
from game.computer import moves
from game.computer.knowledge import Knowledge
from game.computer.listening import ASSOCIATED, LISTED, fit
from game.computer.sight import sight_of
from game.engine import commands as c
from game.engine import dispatch
from game.engine.characters import Skill
from game.engine.context import Actor, Context
from game.engine.options import Options
from game.engine.phases import Clues, LastChance, Lobby, Voting
from game.engine.refusals import Refusal
from game.engine.rounds import Round
from game.engine.state import Game
from game.engine.words import Pair, Word

PLAYERS = 5
# The seat whose clue is typed for it. It votes as the computers do.
PERSON = 1
HOST = Actor(is_host=True)


@dataclass(frozen=True)
class OnePair:
    pair: Pair

    def check(self, game: Game) -> None:
        """There is always this pair."""

    def draw(self, game: Game, rng: Random) -> Pair:
        return self.pair

    def words_near(self, game: Game, pair: Pair, count: int, rng: Random) -> list[Word]:
        return []


@dataclass
class Simulation:
    knowledge: Knowledge
    mode: str
    skill: Skill
    rounds: int
    rng: Random = field(default_factory=lambda: Random(0))

    def among_computers(self, pairs: Sequence[Pair]) -> dict[str, float]:
        played = [self._play(self._deal(self.rng.choice(pairs))) for _ in range(self.rounds)]
        caught = [one for one in played if one.caught]
        guessed = [any(guess.is_right for guess in one.guesses) for one in caught]
        return {
            "imposter_found": 100 * len(caught) / len(played),
            "word_guessed": 100 * fmean(guessed),
        }

    def with_a_person(self, heard: dict[str, Heard]) -> dict[str, float]:
        """How often a civilian is voted out first, in per cent, by the kind of clue they give."""
        knowledge, rng = self.knowledge, self.rng
        nouns = [word.text for word in knowledge.words if " " not in word.text]

        def fitting_below(limit: float, one: Heard) -> list[str]:
            word = knowledge.about(one.word)
            return [clue for clue in one.clues if fit(clue, word, knowledge) < limit]

        return {
            "out_for_a_random_word": self._voted_out(heard, lambda _: nouns),
            "out_for_an_off_topic_clue": self._voted_out(
                heard, lambda one: [off_topic_clue(heard, one, rng)]
            ),
            "out_for_an_unlisted_clue": self._voted_out(heard, partial(fitting_below, LISTED)),
            "out_for_any_fitting_clue": self._voted_out(heard, lambda one: one.clues),
            "out_for_an_unassociated_clue": self._voted_out(
                heard, partial(fitting_below, ASSOCIATED)
            ),
        }

    def _voted_out(self, heard: dict[str, Heard], say: Callable[[Heard], Sequence[str]]) -> float:
        # A word is drawn as often as it has such clues, so that each clue counts once.
        cases = [one for one in heard.values() for _ in say(one)[: len(one.clues)]]
        outcomes: list[bool] = []
        while len(outcomes) < self.rounds:
            one = self.rng.choice(cases)
            game = self._deal(Pair(Word(one.word), Word(one.partner)))
            deal = _round_of(game).deal
            if deal.word.text != one.word or PERSON in deal.imposters:
                continue
            try:
                played = self._play(game, self.rng.choice(say(one)))
            except Refusal:  # The clue had been given already, or says the word.
                continue
            outcomes.append(played.votes[0].out == PERSON)
        return 100 * fmean(outcomes)

    def _deal(self, pair: Pair) -> Game:
        options = Options(mode=self.mode, language=self.knowledge.language, silent_first_clue=True)
        # As if at any point in an evening.
        deals = self.rng.randrange(1000)
        game = Game(on_one_phone=False, options=options, skill=self.skill, deals=deals)
        context = Context(HOST, 0, self.rng, OnePair(pair))
        for command in (c.SeatComputers(count=PLAYERS), c.StartRound(step=0)):
            game = dispatch.apply(game, command, context)
        return game

    def _play(self, game: Game, persons_clue: str = "") -> Round:
        """Up to the first verdict, with any last chance."""
        deck = OnePair(Pair(_round_of(game).deal.word))
        game = dispatch.apply(game, c.StartClues(step=game.step), Context(HOST, 0, self.rng, deck))
        while player := _awaited(game):
            command = moves.choose(sight_of(game, player), self.knowledge, self.rng)
            if persons_clue and player == PERSON and isinstance(command, c.GiveClue):
                command = replace(command, text=persons_clue)
            try:
                game = dispatch.apply(game, command, Context(Actor(player), 0, self.rng, deck))
            except Refusal:
                if persons_clue and player == PERSON:
                    raise
        return _round_of(game)


def _awaited(game: Game) -> int | None:
    match game.phase:
        case Voting():
            return game.phase.waiting_for[0]
        case Clues(speaker=player) | LastChance(guesser=player):
            return player
        case _:
            return None


def _round_of(game: Game) -> Round:
    assert not isinstance(game.phase, Lobby)
    return game.phase.round
