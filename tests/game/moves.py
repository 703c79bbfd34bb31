"""Random play: any options, the moves that push a game on, and moves that make no sense."""

from dataclasses import dataclass, field, fields
from itertools import combinations

from game.engine import commands as c
from game.engine import constants, dispatch, points
from game.engine.characters import Skill
from game.engine.clues import style_in
from game.engine.modes import MODES
from game.engine.options import Options, Preset
from game.engine.phases import Clues, Dealing, Discussion, LastChance, Result, Verdict, Voting
from game.engine.rounds import Ground
from game.engine.twists import TWISTS
from game.engine.words import Dislike
from tests.game.cast import pin_of
from wordpacks.languages import LANGUAGES

SWITCHES = [option.name for option in fields(Options) if isinstance(option.default, bool)]
OPTION_VALUES = {
    **dict.fromkeys(SWITCHES, (False, True)),
    "language": tuple(LANGUAGES),
    "mode": ("undercover", "classic", *MODES),
    "clues": ("spoken", "typed", "together", "drawn"),
    "twists": [keys for size in range(len(TWISTS) + 1) for keys in combinations(TWISTS, size)],
    "imposters": ("auto", "rulebook", 1, 2, 2, 3),
    "discussion_minutes": (None, *constants.DISCUSSION_MINUTES),
    "match_length": (3, 3, None, *constants.MATCH_LENGTHS),
    "turn_seconds": (None, *constants.TURN_SECONDS),
    "vote_limit": (None, None, 1, *constants.VOTE_LIMITS),
    # More of the rules come into play with these on. Hypothesis favours the first value.
    "keep_playing": (True, True, False),
    "last_chance": (True, True, False),
    "strict": (True, False),
}
TEXTS = (
    "",
    "\u200b",
    "Ada",
    "Pancake",
    "waffles",
    "Toast",
    "a b c d",
    "李",
    "🦊",
    "x" * 99,
    "\ud800",
)
STROKES = ("0,0 1000,1000", "5,5", "", "1,2 3", "1001,0", " ".join(["1,1"] * 51), "\ud800")


@dataclass(frozen=True)
class Move:
    kind: type[c.Command]
    by: int | None = None
    fields: dict = field(default_factory=dict)

    def play(self, table):
        return table.do(self.kind, self.by, **self.fields)


def move(kind, by=None, **fields):
    return Move(kind, by, fields)


def any_options(rng):
    return {name: rng.choice(values) for name, values in OPTION_VALUES.items()}


def any_move(table, rng, kind=None):
    """Any command from anybody, with fields that may or may not make sense."""
    game, kind = table.game, kind or rng.choice(list(dispatch.RULES))
    anybody = range(game.last_player_id + 2)
    values = {
        "reason": [None, *Dislike],
        "id": ("", "", "one", "two"),
        "step": (*[game.step] * 8, game.step - 1, game.step + 1),
        **dict.fromkeys(("player", "target"), anybody),
        **dict.fromkeys(("name", "text", "word_a", "word_b", "doubted"), TEXTS),
        **dict.fromkeys(("on", "up", "is_right"), (False, True)),
        "options": [Options(**{**any_options(rng), "imposters": rng.randrange(-1, 22)})],
        "names": [{rng.choice(anybody): rng.choice(TEXTS) for _ in range(2)}],
        "mode": (*MODES, "chess"),
        "clues": ("", "", "", "drawn", "spoken", "answers"),
        "twist": ("", "", "", "", *TWISTS),
        "points": STROKES,
        "deal": (game.deals, game.deals, game.deals - 1),
        "place": range(-1, 4),
        "face": (*range(-1, 32, 4), None),
        "count": (-1, 0, 1, 4, 9, 10),
        "best": (0, 9),
        "skill": tuple(Skill),
        "ground": tuple(Ground),
        "preset": tuple(Preset),
        "purpose": ("card", "ballot"),
        "pin": ("", "7777", "7777"),
    }
    if kind is c.PickFace:
        values["face"] = values["face"][:-1]
    chosen = {part.name: rng.choice(values[part.name]) for part in fields(kind)}
    return Move(kind, rng.choice((None, rng.choice(anybody[1:]))), chosen)


def likely_move(table, rng):
    """What somebody at the table might well do next. It is usually allowed."""
    game = table.game
    if game.is_live and rng.random() < 0.15:
        return rng.choice(_interruptions(table, rng))
    if game.holder and game.holder.purpose == "card":
        answer = move(c.GiveAnswer, text=f"answer{rng.randrange(99)}")
        return rng.choice((move(c.PassPhone), answer))
    return rng.choice(_next_moves(table, rng))


def _suspect(table, rng):
    """An imposter half of the time, so that large tables catch some too."""
    return rng.choice(rng.choice((sorted(table.round.imposters_in), ())) or table.round.deal.cast)


def _interruptions(table, rng):
    player = rng.choice(table.round.deal.cast)
    watchers = [p.id for p in table.game.members if p.id not in table.round.still_in]
    return [
        *(move(c.Abstain, by=computer.id) for computer in table.game.computers),
        move(c.RemovePlayer, player=_suspect(table, rng)),
        move(c.AddPlayer, name=f"Guest {table.game.last_player_id + 1}"),
        move(c.RenameMany, names={player: f"Guest {rng.randrange(99)}"}),
        move(c.TakePhone, player=player, pin=rng.choice((pin_of(player), "9999"))),
        move(c.Predict, by=rng.choice(watchers or [player]), target=player),
        move(c.Predict, by=rng.choice(watchers or [player]), target=_suspect(table, rng)),
    ]


def _next_moves(table, rng):
    game = table.game
    match table.phase:
        case Dealing(waiting_for=(player, *_)) if game.on_one_phone:
            known = game.member(player).pin
            pins = (known.seal, known.seal, "9999") if known else (pin_of(player),)
            return [move(c.TakePhone, player=player, pin=pin) for pin in pins]
        case Dealing(waiting_for=waiting):
            player, text = rng.choice(waiting), f"answer{rng.randrange(99)}"
            answer = move(c.GiveAnswer, by=player, text=text)
            ready = answer if style_in(table.round).comes_with_deal else move(c.Ready, by=player)
            return [ready, ready, move(c.StartClues)]
        case Clues(waiting_for=waiting):
            speaker = rng.choice(waiting)
            clue = move(c.GiveClue, by=speaker, text=f"clue{rng.randrange(99)}")
            if style_in(table.round).has_strokes:
                stroke = move(c.DrawStroke, by=speaker, points=f"{rng.randrange(1001)},0 9,9")
                wipe = move(c.WipeStroke, deal=game.deals, place=rng.randrange(3))
                return [*[stroke] * 6, clue, wipe, move(c.EndTurn), move(c.EndClues)]
            return [clue, clue, move(c.EndTurn), move(c.EndClues), move(c.OpenVote)]
        case Discussion():
            pause = move(c.PauseTimer, on=rng.random() < 0.5)
            return [pause, move(c.AddTime), move(c.OpenVote), move(c.OpenVote)]
        case Voting():
            return _votes(table, rng)
        case LastChance(guesser=guesser, round=played):
            guesses = (played.deal.word.text, "Toast", "Jam")
            spoken = move(c.JudgeSpokenGuess, is_right=rng.random() < 0.3)
            return [move(c.PassLastChance, by=guesser), spoken] + [
                move(c.GuessWord, by=guesser, text=text) for text in guesses
            ]
        case Verdict():
            return [move(c.RevealImposters), *[move(c.NextClueRound)] * 4]
        case _:
            return _between_rounds(table, rng)


def _votes(table, rng):
    game, voter, target = table.game, rng.choice(table.phase.waiting_for), _suspect(table, rng)
    if game.is_group_vote:
        return [move(c.CloseVote), *[move(c.Accuse, target=target)] * 3]
    if game.on_one_phone and not game.holder:
        return [move(c.CloseVote), *[move(c.TakePhone, player=voter, purpose="ballot")] * 3]
    doubted = next((clue.text for clue in table.round.clues if clue.player == target), "")
    ballot = move(c.CastBallot, by=voter, target=target, doubted=doubted)
    return [move(c.CloseVote), *[ballot] * 3]


def _between_rounds(table, rng):
    moves = [
        *[move(c.StartRound)] * 4,
        move(c.AddPlayer, name=f"Guest {table.game.last_player_id + 1}"),
        move(c.PickFace, face=rng.randrange(constants.FACES)),
        move(c.SitOut, on=rng.random() < 0.7),
        move(c.Configure, options=Options(**any_options(rng))),
        move(c.ResetPin, player=table.game.last_player_id),
        move(c.SeatComputers, count=rng.randrange(5)),
    ]
    if isinstance(table.phase, Result):
        moves += [
            move(c.CountGuess),
            move(c.RejectGuess),
            move(c.RatePair, by=rng.choice(table.round.deal.cast), up=rng.random() < 0.5),
            move(c.AddPair, by=table.phase.loser, word_a="Tea", word_b="Coffee"),
            move(c.SkipPair),
            move(c.ShowPodium),
        ]
    if points.match_is_over(table.game):
        moves += [move(c.ShowPodium)] * 8
    elif rng.random() < 0.3:
        options = table.game.options.with_preset(rng.choice(list(Preset)))
        moves.append(move(c.Configure, options=options))
    return moves
