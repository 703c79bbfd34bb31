"""Everything that a player or the host can ask for.

Commands set values and never toggle, so sending one twice is harmless. The few that add something
are told apart by their `id`.
"""

from dataclasses import dataclass
from typing import Literal

from game.engine.characters import Skill
from game.engine.options import Options
from game.engine.rounds import Ground
from game.engine.words import Dislike


@dataclass(frozen=True, kw_only=True)
class Command:
    id: str = ""


@dataclass(frozen=True, kw_only=True)
class TurnCommand(Command):
    """Belongs to one turn, and is refused once the game has moved past that step."""

    step: int


@dataclass(frozen=True, kw_only=True)
class AddPlayer(Command):
    name: str


@dataclass(frozen=True, kw_only=True)
class Rename(Command):
    player: int
    name: str


@dataclass(frozen=True, kw_only=True)
class RenameMany(Command):
    """All at once, so that two players can swap names."""

    names: dict[int, str]


@dataclass(frozen=True, kw_only=True)
class PickFace(Command):
    face: int


@dataclass(frozen=True, kw_only=True)
class RemovePlayer(Command):
    player: int


@dataclass(frozen=True, kw_only=True)
class SitOut(Command):
    on: bool


@dataclass(frozen=True, kw_only=True)
class Configure(Command):
    options: Options


@dataclass(frozen=True, kw_only=True)
class SeatComputers(Command):
    """Adds or removes computer players, until there are so many."""

    count: int


@dataclass(frozen=True, kw_only=True)
class SetSkill(Command):
    skill: Skill


@dataclass(frozen=True, kw_only=True)
class BeginRun(Command):
    best: int = 0


class StartRound(TurnCommand):
    pass


class Ready(TurnCommand):
    pass


@dataclass(frozen=True, kw_only=True)
class GiveAnswer(TurnCommand):
    text: str


class StartClues(TurnCommand):
    """Where clues come with the deal, this turns them over."""


@dataclass(frozen=True, kw_only=True)
class TryGame(TurnCommand):
    """Change to this mode, and to any clue style, add any twist, and deal."""

    mode: str
    clues: str = ""
    twist: str = ""


class AskForNewDeal(TurnCommand):
    pass


class ScrapRound(TurnCommand):
    pass


@dataclass(frozen=True, kw_only=True)
class TakePhone(TurnCommand):
    player: int
    purpose: Literal["card", "ballot"] = "card"
    pin: str = ""
    # Whoever takes the phone for their card may say who they are.
    name: str = ""
    face: int | None = None


class PassPhone(TurnCommand):
    pass


@dataclass(frozen=True, kw_only=True)
class ResetPin(TurnCommand):
    player: int


class EndTurn(TurnCommand):
    pass


@dataclass(frozen=True, kw_only=True)
class GiveClue(TurnCommand):
    text: str


@dataclass(frozen=True, kw_only=True)
class DrawStroke(TurnCommand):
    # "x,y x,y …", in whole numbers from 0 to 1000.
    points: str


@dataclass(frozen=True, kw_only=True)
class WipeStroke(Command):
    """It names its deal and not a step, since the turns go on while the host picks the stroke."""

    deal: int
    # Among the round's clues.
    place: int


class EndClues(TurnCommand):
    pass


@dataclass(frozen=True, kw_only=True)
class PauseTimer(TurnCommand):
    on: bool


class AddTime(TurnCommand):
    pass


class OpenVote(TurnCommand):
    pass


@dataclass(frozen=True, kw_only=True)
class CastBallot(TurnCommand):
    target: int
    # A computer player says which of the target's clues it doubted, and why.
    doubted: str = ""
    ground: Ground = Ground.MISFIT


class Abstain(TurnCommand):
    """Only a computer player may."""


@dataclass(frozen=True, kw_only=True)
class Accuse(TurnCommand):
    target: int


class CloseVote(TurnCommand):
    """In a group vote, this is "We can't agree"."""


@dataclass(frozen=True, kw_only=True)
class Predict(Command):
    target: int


@dataclass(frozen=True, kw_only=True)
class GuessWord(TurnCommand):
    text: str


@dataclass(frozen=True, kw_only=True)
class JudgeSpokenGuess(TurnCommand):
    is_right: bool


class PassLastChance(TurnCommand):
    pass


class NextClueRound(TurnCommand):
    pass


class RevealImposters(TurnCommand):
    pass


class CountGuess(TurnCommand):
    pass


class RejectGuess(TurnCommand):
    pass


@dataclass(frozen=True, kw_only=True)
class RatePair(TurnCommand):
    up: bool
    reason: Dislike | None = None


@dataclass(frozen=True, kw_only=True)
class AddPair(TurnCommand):
    word_a: str
    word_b: str


class SkipPair(TurnCommand):
    pass


class ShowPodium(TurnCommand):
    pass
