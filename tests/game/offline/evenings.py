"""Seeded evenings of random play on one phone, written down by the engine for Node to replay."""

from dataclasses import asdict, dataclass, field
from random import Random

from django.utils.translation import get_language

from game.engine import commands as c
from game.engine import constants, dispatch, points
from game.engine.awards import awards
from game.engine.cautions import HintCounts
from game.engine.context import SHARED_PHONE, Context
from game.engine.options import Options
from game.engine.phases import Dealing, Lobby, Result
from game.engine.refusals import Refusal
from game.engine.state import Game
from game.engine.words import Pair, Word, choose_key
from game.forms.options import default_options
from game.offline.definitions import OPTIONS
from game.screens import rendering
from game.screens.boards import board_of, rules_of
from game.screens.cards import card_in_hand
from game.screens.cautions import notices_about
from game.screens.panels import panel_of
from game.web.parsing import vocabulary

NAMES = {kind: name for name, kind in vocabulary(dispatch.RULES).items()}
PAIRS = {
    pair.key: pair
    for pair in (
        Pair(Word("Pancake"), Word("Waffle"), "Syrup"),
        Pair(
            Word("Cat", emoji="🐱", meaning="<el gato>"),
            Word("Dog", emoji="🐶"),
            "<Pet> & 'friend'",
        ),
        Pair(Word('"Fish" & <chips>'), Word("Donaudampfschifffahrt")),
        Pair(Word("Ice cream van at the seaside"), Word("Tea", emoji="🍵"), "שלום"),
        Pair(Word("Moon"), None, "Night"),
    )
}
FEATURED = list(PAIRS)[:2]
TYPED_NAMES = (
    *("Bill", "BiII", "bi11", "Ian", "lan", "Lan", "Tom", "T0m"),
    "Ada", " a d a ", "ＡＤＡ", "<b>Ben</b>", "O'Neil & 100%", "שרה", "Zoe\u0308", "Player 2", "",
    "\u200b", "👨‍👩‍👧" * 20, "🇫🇷" * 21, "x" * 21, "e" + "\u0301" * 12,
    "\u0410d\u0430", "\u0420layer 1",
)  # fmt: skip
# Most moves only pass the phone round, so large tables are rare.
SMALL_TABLES = (3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 7, 8)
# What a table mostly does in each phase. Now and then it does anything at all.
USUAL = {
    "clues": [c.EndClues, c.OpenVote],
    "discussion": [c.OpenVote, c.OpenVote, c.PauseTimer, c.AddTime, "wait"],
    "voting": [c.Accuse] * 5 + [c.CloseVote],
    "last_chance": [c.JudgeSpokenGuess] * 4 + [c.PassLastChance],
    "verdict": [c.NextClueRound] * 5 + [c.RevealImposters],
    "result": [c.StartRound] * 8 + [c.CountGuess, c.RejectGuess] * 2 + [c.Configure, c.ShowPodium],
}
ANYTHING = [
    *dict.fromkeys(kind for kinds in USUAL.values() for kind in kinds),
    *(c.AddPlayer, c.RemovePlayer, c.RemovePlayer, c.RenameMany, c.TakePhone, c.PassPhone),
    *(c.AskForNewDeal, c.AskForNewDeal, c.ScrapRound),
]


class NotedChance:
    """Makes every draw from whole numbers, and notes each with its range."""

    def __init__(self, rng):
        self.rng, self.draws = rng, []

    def below(self, count):
        self.draws.append((count, self.rng.randrange(count)))
        return self.draws[-1][1]

    def getrandbits(self, bits):
        return self.below(2**bits)

    def choice(self, items):
        return items[self.below(len(items))]

    def sample(self, items, count):
        hat = list(items)
        return [hat.pop(self.below(len(hat))) for _ in range(count)]


@dataclass
class Deck:
    dealt: tuple = ()

    def check(self, game):
        """Every mode has something to deal."""

    def draw(self, game, rng):
        pool = [key for key in PAIRS if PAIRS[key].second or game.options.mode == "classic"]
        key, self.dealt = choose_key(pool, self.dealt, rng, FEATURED)
        return PAIRS[key]


@dataclass
class Evening:
    rng: Random
    with_screens: bool = False
    game: Game = field(default_factory=lambda: Game(on_one_phone=True, options=default_options()))
    deck: Deck = field(default_factory=Deck)
    # Never whole, since Python would write 1060.0 where JavaScript writes 1060.
    now: float = 1000.5
    moves: list = field(default_factory=list)
    endings: list = field(default_factory=list)

    def play(self, rounds):
        for number in range(self.rng.choice([*SMALL_TABLES, self.rng.randint(9, 20)])):
            self.do(c.AddPlayer, name=f"Player {number + 1}")
        self.do(c.Configure, options=self.any_options())
        self.do(c.StartRound)
        for _ in range(rounds * 100):
            if len(self.endings) < rounds:
                self.move()
        return self

    def move(self):
        phase, rng = self.game.phase, self.rng
        if rng.random() < 0.06 or isinstance(phase, Lobby):
            kind = rng.choice(ANYTHING)
        elif self.game.holder:
            kind = c.PassPhone
        elif isinstance(phase, Dealing):
            return self.do(c.TakePhone, player=phase.waiting_for[0], **self.any_introduction())
        else:
            kind = rng.choice(USUAL[phase.kind])
        return self.wait() if kind == "wait" else self.do(kind, **self.any_fields(kind))

    def wait(self):
        self.now += self.rng.choice([1, 59, 60, 300])
        self.game = dispatch.advance(self.game, self.now)
        self.note(None, [], None)

    def do(self, kind, **fields):
        if issubclass(kind, c.TurnCommand):
            fields["step"] = self.game.step - (self.rng.random() < 0.005)
        chance, before, refused = NotedChance(self.rng), self.game, None
        context = Context(SHARED_PHONE, self.now, chance, self.deck)
        try:
            self.game = dispatch.apply(before, kind(**fields), context)
        except Refusal as refusal:
            refused = refusal.reason
        if before.is_live and isinstance(self.game.phase, Result):
            self.endings.append(self.game.phase.ending)
        if "options" in fields:
            fields["options"] = as_played(fields["options"])
        self.note({"command": NAMES[kind], **fields}, chance.draws, refused)

    def note(self, command, draws, refused):
        game = self.game
        expected = {"refused": refused, "step": game.step, "phase": game.phase.kind}
        # Most moves only pass the phone on, and what they spoil would show at the end of the deal.
        if not (isinstance(game.phase, Dealing) and (game.holder or game.phase.ready)):
            expected["facts"] = facts_of(game)
        if self.with_screens and not isinstance(self.game.phase, Lobby):
            expected["screens"] = screens_of(self.game)
        self.moves.append({"command": command, "now": self.now, "draws": draws, "then": expected})

    def any_fields(self, kind):
        rng, game = self.rng, self.game
        player = rng.randint(1, game.last_player_id)
        if kind is c.Accuse and game.is_live and rng.random() < 0.4:
            player = rng.choice(sorted(game.phase.round.deal.imposters))
        return {
            c.Accuse: lambda: {"target": player},
            c.RemovePlayer: lambda: {"player": player},
            c.TakePhone: lambda: {"player": player},
            c.AddPlayer: lambda: {"name": rng.choice(TYPED_NAMES)},
            c.RenameMany: lambda: {"names": {player: rng.choice(TYPED_NAMES)}},
            c.PauseTimer: lambda: {"on": rng.random() < 0.6},
            c.JudgeSpokenGuess: lambda: {"is_right": rng.random() < 0.3},
            c.Configure: lambda: {"options": self.any_options()},
        }.get(kind, dict)()

    def any_introduction(self):
        if self.rng.random() < 0.95:
            return {}
        return {"name": self.rng.choice(TYPED_NAMES), "face": self.rng.randrange(constants.FACES)}

    def any_options(self):
        choices = {
            "region": ["us", "uk"],
            "packs": [(), ("food",), ("kids-easy",)],
            "lists": [(), ("mine",)],
            "difficulties": [(), ("easy",)],
            "mode": ["undercover", "classic"],
            "clues": ["spoken"],
            "twists": [(), ("mr_white",)],
            "imposters": ["auto", "auto", "rulebook", 1, 2, self.rng.randint(1, 6)],
            "discussion_minutes": [None, None, None, *constants.DISCUSSION_MINUTES],
            "match_length": [None, None, *constants.MATCH_LENGTHS],
            "keep_playing": [True, True, False],
        }
        chosen = {name: self.rng.choice(choices.get(name, [True, False])) for name in OPTIONS}
        return Options(language=get_language(), **chosen)


def as_played(options):
    return {name: getattr(options, name) for name in ("language", *OPTIONS)}


def role_of(player, deal):
    side = "imposter" if player in deal.imposters else "civilian"
    return deal.roles[player].twist if player in deal.roles else side


def facts_of(game):
    phase, players = game.phase, len(game.playing)
    facts = {
        "holder": game.card_holder,
        "players": [f"{one.id} {one.name} {one.face} {one.banked}" for one in game.members],
    }
    if isinstance(phase, Lobby):
        return facts
    played, deal = phase.round, phase.round.deal
    words = [deal.word_of(player) for player in deal.cast]
    facts |= {
        "roles": [role_of(player, deal) for player in deal.cast],
        "cards": [word.text if word else deal.hint for word in words],
        "order": played.order,
        "stillIn": played.still_in,
    }
    if isinstance(phase, Result):
        facts |= {
            "ending": [phase.ending, phase.ending.winner],
            "places": [[s.place, s.player.id, s.score, s.gained] for s in points.standings(game)],
            "wins": asdict(points.wins(game)),
            "awards": [[one.title, one.player, one.count] for one in awards(game)],
        }
        if players >= constants.MIN_PLAYERS:
            own = HintCounts(game.step % 2, game.step % 3)
            facts["cautions"] = [notice.caution for notice in notices_about(game, players, own)]
    return facts


def screens_of(game):
    panel = panel_of(game, SHARED_PHONE)
    screens = [
        rendering.render_board(board_of(game)),
        rendering.fragment(
            "table/panel.html", panel=panel, seat=None, hidden_fields="", is_offline=True
        ),
        rendering.fragment("table/rules.html", game_rules=rules_of(game)),
    ]
    if game.card_holder:
        screens.append(rendering.render_card(card_in_hand(game, str(game.step))))
    return screens
