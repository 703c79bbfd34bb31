"""The board: what everyone may see, a spectator too.

Templates never get the state. A field is public only by being copied here.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from game.engine.cautions import deals_hint
from game.engine.characters import Skill
from game.engine.clues import style_in, style_of
from game.engine.modes import MODES
from game.engine.options import Options, Variant
from game.engine.phases import (
    Clues,
    Dealing,
    Discussion,
    LastChance,
    Live,
    Lobby,
    Paused,
    Result,
    Running,
    Voting,
)
from game.engine.rounds import Origin, Round
from game.engine.rules.dealing import players_needed
from game.engine.rules.endings import votes_allowed
from game.engine.state import Game
from game.engine.twists import imposters_among, twists_in_play
from game.screens import recaps
from game.screens.people import People, Person, people_of
from game.screens.runs import RunBoard, run_board_of

Status = Literal["in", "out", "left", "waiting", "hosting"]
Mood = Literal["", "speaking", "suspected", "wronged", "caught"]


class RosterRow(NamedTuple):
    person: Person
    status: Status
    # Announced when a player is voted out or leaves; None until then.
    was_imposter: bool | None = None
    # An empty one is a blank.
    clues: tuple[str, ...] = ()
    looks: int = 0
    # Left this round, and has come back for the next.
    is_back: bool = False
    # Is ready, has spoken or has voted, as the phase has it.
    is_done: bool = False
    is_candidate: bool = False
    mood: Mood = ""


class Stroke(NamedTuple):
    # Among the round's clues.
    place: int
    person: Person
    points: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    phase: str
    step: int
    on_one_phone: bool
    options: Options
    # The keys of the mode, clue style and twists: those of the round on show, or of the next deal.
    mode: str
    clue_style: str
    twists: tuple[str, ...]
    round_number: int
    rows: tuple[RosterRow, ...]
    players: int
    # How many more must join before a round can be dealt.
    players_missing: int
    capacity: int
    imposters: int
    # The game of the round on show, if that is one of a mix.
    variant: Variant | None = None
    computers: int = 0
    skill: Skill = Skill.EASY
    is_solo: bool = False
    run: RunBoard | None = None
    # Public, since a role is announced whenever a player is out.
    imposters_in: int = 0
    deal: int = 0
    origin: Origin | None = None
    clue_round: int = 0
    # Which time round the table this is, and of how many.
    lap: int = 1
    laps: int = 1
    strokes: tuple[Stroke, ...] = ()
    challenge: str | None = None
    # The civilians' question, once the answers are closed.
    question: str = ""
    language: str = ""
    votes_allowed: int | None = None
    is_left_to_computers: bool = False
    waiting_for: tuple[Person, ...] = ()
    # The speaker, or whoever has the last chance.
    turn_of: Person | None = None
    holder: Person | None = None
    ends_at: float | None = None
    paused_at_seconds: float | None = None
    is_group_vote: bool = False
    is_runoff: bool = False
    # Whose departure made the secret vote start again.
    leaver: Person | None = None
    last_vote: recaps.ClosedVote | None = None
    recap: recaps.Recap | None = None
    scoreboard: recaps.Scoreboard | None = None


def board_of(game: Game) -> Board:
    game, phase, people = game.as_played, game.phase, people_of(game)
    deal = None if isinstance(phase, Lobby) else phase.round.deal
    twists = twists_in_play(game, len(deal.cast if deal else game.playing))
    board = Board(
        phase=phase_name(game),
        step=game.step,
        on_one_phone=game.on_one_phone,
        options=game.options_in_force if game.run else game.options,
        mode=deal.mode if deal else game.options.mode,
        clue_style=deal.clue_style if deal else style_of(game).key,
        twists=tuple(twist.key for twist in twists),
        round_number=game.banked_wins.rounds + 1,
        rows=_rows(game, people),
        players=len(game.playing),
        players_missing=(players_needed(game) or len(game.playing)) - len(game.playing),
        capacity=game.capacity,
        computers=len(game.computers),
        skill=game.skill_in_force,
        is_solo=game.is_solo,
        run=run_board_of(game),
        imposters=imposters_among(game.options, len(game.playing)),
    )
    if isinstance(phase, Lobby):
        return board
    played = phase.round
    board = replace(
        board,
        variant=game.mix[-1] if game.mix else None,
        deal=played.deal.serial,
        origin=played.deal.origin,
        imposters=len(played.deal.imposters),
        imposters_in=len(played.imposters_in),
        clue_round=played.clue_round,
        strokes=tuple(Stroke(n, people[c.player], c.stroke) for n, c in played.strokes.items()),
        challenge=played.challenge,
        question=_question(phase),
        language=played.deal.language,
        votes_allowed=votes_allowed(played, game.options_in_force),
        is_left_to_computers=game.is_left_to_computers,
        holder=people[game.holder.player] if game.holder else None,
        last_vote=recaps.closed_vote(played.votes[-1], played, people) if played.votes else None,
    )
    if isinstance(phase, Result):
        scoreboard = recaps.scoreboard(game, people)
        return replace(board, recap=recaps.recap(phase, people), scoreboard=scoreboard)
    return _with_turn(board, game, phase, people)


class Rules(NamedTuple):
    """What the rules sheet explains: the game that the options would give a full table."""

    options: Options
    clue_style: str
    twists: tuple[str, ...]
    has_hint: bool


def rules_of(game: Game) -> Rules:
    game = game.as_played if game.is_live else game
    twists = tuple(twist.key for twist in twists_in_play(game, game.capacity))
    has_hint = deals_hint(game, game.capacity)
    return Rules(game.options_in_force.in_effect(), style_of(game).key, twists, has_hint)


def phase_name(game: Game) -> str:
    phase = game.phase
    return "podium" if isinstance(phase, Result) and phase.shows_podium else phase.kind


def _with_turn(board: Board, game: Game, phase: Live, people: People) -> Board:
    match phase:
        case Dealing():
            return replace(board, waiting_for=tuple(map(people.__getitem__, phase.waiting_for)))
        case Clues(speaker=None):
            waiting_for = tuple(map(people.__getitem__, phase.waiting_for))
            return replace(board, waiting_for=waiting_for, ends_at=phase.ends_at)
        case Clues(speaker=int(speaker)):
            lap, laps = phase.lap, style_in(phase.round).laps_in(phase.round.clue_round)
            turn_of = people[speaker]
            return replace(board, turn_of=turn_of, ends_at=phase.ends_at, lap=lap, laps=laps)
        case Discussion(timer=Running(ends_at)):
            return replace(board, ends_at=ends_at)
        case Discussion(timer=Paused(seconds_left)):
            return replace(board, paused_at_seconds=seconds_left)
        case Voting():
            return replace(
                board,
                waiting_for=tuple(map(people.__getitem__, phase.waiting_for)),
                is_group_vote=game.is_group_vote,
                is_runoff=phase.is_runoff,
                leaver=people.get(phase.leaver or 0),
            )
        case LastChance():
            return replace(board, turn_of=people[phase.guesser])
        case _:
            return board


def _rows(game: Game, people: People) -> tuple[RosterRow, ...]:
    """The cast, in speaking order once the deal is over; then those who are not in the round."""
    phase = game.phase
    cast = () if isinstance(phase, Lobby) else phase.round.deal.cast
    others = tuple(
        RosterRow(person=people[player.id], status="hosting" if player.sits_out else "waiting")
        for player in game.members
        if player.id not in cast
    )
    if isinstance(phase, Lobby):
        return others
    played = phase.round
    order = cast if isinstance(phase, Dealing) else dict.fromkeys((*played.order, *cast))
    done = _done(phase)
    candidates = phase.candidates if isinstance(phase, Voting) else ()
    worded = [clue for clue in played.clues if not clue.stroke]
    statuses, moods = _statuses(played), _moods(phase)
    rows = (
        RosterRow(
            person=people[player],
            status=statuses.get(player, "in"),
            was_imposter=player in played.deal.imposters if player in statuses else None,
            clues=tuple(clue.text for clue in worded if clue.player == player),
            looks=played.looks.get(player, 0),
            is_back=player in played.left and game.member(player) is not None,
            is_done=player in done,
            is_candidate=player in candidates,
            mood=moods.get(player, ""),
        )
        for player in order
    )
    return (*rows, *others)


def _question(phase: Live | Result) -> str:
    deal = phase.round.deal
    is_shown = MODES[deal.mode].deals == "questions" and not isinstance(phase, Dealing)
    return deal.word.text if is_shown else ""


def _statuses(played: Round) -> dict[int, Status]:
    statuses: dict[int, Status] = dict.fromkeys(played.voted_out, "out")
    statuses.update(dict.fromkeys(played.left, "left"))
    return statuses


def _moods(phase: Live | Result) -> dict[int, Mood]:
    """Only a verdict that everyone has heard lets a role show on a face."""
    played = phase.round
    moods: dict[int, Mood] = {
        player: "caught" if player in played.deal.imposters else "wronged"
        for player in played.voted_out
    }
    match phase:
        case Clues(speaker=int(speaker)):
            moods[speaker] = "speaking"
        case Voting(is_runoff=True):
            moods.update(dict.fromkeys(phase.candidates, "suspected"))
    return moods


def _done(phase: Live | Result) -> frozenset[int]:
    match phase:
        case Dealing():
            return phase.ready
        case Clues(speaker=None):
            return frozenset(phase.round.face_down)
        case Clues(round=played):
            return frozenset(played.order[: played.order.index(phase.speaker)])
        case Voting():
            return phase.voted
        case _:
            return frozenset()
