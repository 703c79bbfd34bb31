"""A whole game: its players, its options and the phase that it is in."""

from dataclasses import dataclass, field, replace
from typing import Literal

from game.engine import constants
from game.engine.characters import Skill
from game.engine.modes import MODES
from game.engine.modes.mode import Mode
from game.engine.options import Options, Variant
from game.engine.phases import LastChance, Live, Lobby, Phase, Result
from game.engine.places import Place
from game.engine.runs import LEVELS, Level, Run
from game.engine.words import Pair, WaitingPair


@dataclass(frozen=True, slots=True)
class Pin:
    # Sealed by the caller: the engine only compares it.
    seal: str
    misses: int = 0
    locked_until: float = 0

    @property
    def was_mistyped(self) -> bool:
        return bool(self.misses or self.locked_until)


@dataclass(frozen=True, slots=True)
class Feats:
    """What a player has done in this match, which awards are given for."""

    escapes: int = 0
    right_ballots: int = 0
    right_guesses: int = 0
    wrongly_voted_out: int = 0


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    face: int
    # Points from earlier rounds. Those of the round on show are added at the next deal.
    banked: int = 0
    # A host who runs the room without playing.
    sits_out: bool = False
    # Has left, and is kept only because the round on show still names them.
    is_gone: bool = False
    pin: Pin | None = None
    # Banked like the points.
    feats: Feats = Feats()
    is_computer: bool = False
    # Only in a copy for showing: their name is "You", so sentences need their second person.
    is_you: bool = False


@dataclass(frozen=True, slots=True)
class Holder:
    """Who has the shared phone to themselves, and for what."""

    player: int
    purpose: Literal["card", "ballot"]
    until: float | None = None


@dataclass(frozen=True, slots=True)
class Wins:
    civilians: int = 0
    imposters: int = 0
    alone: int = 0

    @property
    def rounds(self) -> int:
        return self.civilians + self.imposters + self.alone


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    on_one_phone: bool
    options: Options = field(default_factory=Options)
    players: tuple[Player, ...] = ()
    # That of every computer player.
    skill: Skill = Skill.EASY
    phase: Phase = field(default_factory=Lobby)
    # Rises whenever the phase or the turn changes.
    step: int = 0
    holder: Holder | None = None
    banked_wins: Wins = field(default_factory=Wins)
    # In an earlier round of this match.
    had_secret_ballots: bool = False
    run: Run | None = None
    last_round_was_void: bool = False
    added_pairs: tuple[Pair, ...] = ()
    waiting_pairs: tuple[WaitingPair, ...] = ()
    # The game of each round of a mix so far, ending with the one on show.
    mix: tuple[Variant, ...] = ()
    deals: int = 0
    last_player_id: int = 0
    command_ids: tuple[str, ...] = ()

    @property
    def mode(self) -> Mode:
        return MODES[self.options.mode]

    @property
    def as_played(self) -> "Game":
        """This game with the options of the round on show, which in a mix are not the host's."""
        if not self.mix or isinstance(self.phase, Lobby):
            return self
        return self.with_variant(self.mix[-1])

    @property
    def places(self) -> set[Place]:
        """What a mode, a clue style or a twist must declare, to be played at this table."""
        if self.on_one_phone:
            return {Place.ONE_PHONE}
        return {Place.ROOM, Place.WITH_COMPUTERS} if self.computers else {Place.ROOM}

    @property
    def is_live(self) -> bool:
        return isinstance(self.phase, Live)

    @property
    def members(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.is_gone)

    @property
    def playing(self) -> tuple[Player, ...]:
        """Those whom the next deal includes."""
        return tuple(player for player in self.members if not player.sits_out)

    @property
    def ranked(self) -> tuple[Player, ...]:
        """Those on the scoreboard."""
        if not isinstance(self.phase, Result):
            return self.playing
        return tuple(player for player in self.players if player.id in self.phase.ranked)

    @property
    def computers(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.is_computer and not player.is_gone)

    @property
    def is_solo(self) -> bool:
        """Whether one person has only computers for company."""
        return 0 < len(self.computers) == len(self.members) - 1

    @property
    def is_left_to_computers(self) -> bool:
        """Whether a round goes on in which no person has anything more to do."""
        if not isinstance(phase := self.phase, Live):
            return False
        guessers = (phase.guesser,) if isinstance(phase, LastChance) else ()
        return all(map(self.is_computer, (*guessers, *phase.round.still_in)))

    @property
    def options_in_force(self) -> Options:
        """A round that is played alone has few votes, and a tie-break would be one more."""
        options, most = self.options, constants.MAX_VOTES_ALONE
        if level := self.level:
            votes = level.votes or options.vote_limit
            options = replace(options, match_length=len(LEVELS), vote_limit=votes)
        if not self.is_solo:
            return options
        return replace(options, vote_limit=min(options.vote_limit or most, most), runoff=False)

    @property
    def can_go_on_with_run(self) -> bool:
        """Company ends a run, and so does a match of the host's own."""
        is_playing = self.run is not None and any(one.id == self.run.player for one in self.playing)
        return is_playing and self.is_solo and self.options.rounds_in_match is None

    @property
    def level(self) -> Level | None:
        return self.run.level if self.run else None

    @property
    def skill_in_force(self) -> Skill:
        return self.level.skill if self.level and self.skill is Skill.EASY else self.skill

    @property
    def capacity(self) -> int:
        if self.on_one_phone:
            return constants.MAX_PLAYERS_ON_ONE_PHONE
        if self.options.large_room:
            return constants.MAX_PLAYERS_IN_LARGE_ROOM
        return constants.MAX_PLAYERS_IN_ROOM

    @property
    def is_group_vote(self) -> bool:
        return self.on_one_phone and self.options.group_vote

    @property
    def has_secret_ballots(self) -> bool:
        return self.on_one_phone or self.options.secret_ballots

    @property
    def is_strict(self) -> bool:
        return self.on_one_phone and self.options.strict

    @property
    def card_holder(self) -> int | None:
        """Who took the shared phone to look at their card."""
        return self.holder.player if self.holder and self.holder.purpose == "card" else None

    @property
    def free_faces(self) -> tuple[int, ...]:
        worn = {player.face for player in self.members}
        return tuple(face for face in range(constants.FACES) if face not in worn)

    def member(self, player_id: int | None) -> Player | None:
        return next((player for player in self.members if player.id == player_id), None)

    def is_computer(self, player_id: int | None) -> bool:
        return any(player.id == player_id for player in self.computers)

    def with_player(self, changed: Player) -> "Game":
        players = tuple(changed if player.id == changed.id else player for player in self.players)
        return replace(self, players=players)

    def with_variant(self, variant: Variant) -> "Game":
        return replace(self, options=self.options.with_variant(variant))

    def with_phase(self, phase: Phase) -> "Game":
        return replace(self, phase=phase)
