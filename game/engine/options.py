"""The options of a game, and the three presets."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from game.engine import constants

KIDS_PACK = "kids-easy"

Difficulty = Literal["easy", "medium", "hard"]


class Mode(StrEnum):
    UNDERCOVER = "undercover"
    CLASSIC = "classic"


class Preset(StrEnum):
    PARTY = "party"
    RULEBOOK = "rulebook"
    KIDS = "kids"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    language: str = "en"
    packs: tuple[str, ...] = ()
    custom_words: bool = False
    difficulties: tuple[Difficulty, ...] = ()

    mode: Mode = Mode.UNDERCOVER
    hint: bool = False
    imposters: int | Literal["auto", "rulebook"] = "auto"
    mr_white: bool = False
    one_word_clues: bool = False
    silent_first_clue: bool = False
    discussion_minutes: int | None = None
    keep_playing: bool = True
    runoff: bool = False
    last_chance: bool = True
    match_length: int | None = None
    loser_adds_pair: bool = False

    # One phone only.
    group_vote: bool = True
    strict: bool = False

    # Rooms only.
    secret_ballots: bool = False
    typed_clues: bool = False
    turn_seconds: int | None = None
    predictions: bool = False
    large_room: bool = False
    vote_limit: int | None = None

    @property
    def is_random_mix(self) -> bool:
        return not self.packs and not self.custom_words

    @property
    def words_in_clue(self) -> int:
        return 1 if self.one_word_clues else constants.MAX_WORDS_IN_CLUE

    @property
    def preset(self) -> Preset | None:
        """The preset that these options amount to, if any."""
        return next((preset for preset in Preset if self.with_preset(preset) == self), None)

    def imposters_among(self, players: int) -> int:
        if isinstance(self.imposters, int):
            return self.imposters
        two_from = (
            constants.TWO_IMPOSTERS_FROM_IN_RULEBOOK
            if self.imposters == "rulebook"
            else constants.TWO_IMPOSTERS_FROM
        )
        return 1 + (players >= two_from) + (players >= constants.THREE_IMPOSTERS_FROM)

    def deals_mr_white(self, players: int) -> bool:
        return self.mr_white and self.mode is Mode.UNDERCOVER and self.imposters_among(players) > 1

    def one_miss_ends_round(self, players: int) -> bool:
        """Whether voting out one civilian would already bring the imposters level."""
        imposters = self.imposters_among(players)
        return imposters >= players - imposters - 1

    def with_preset(self, preset: Preset) -> "Options":
        """A preset sets the rules. It leaves alone what describes the table itself."""
        party = Options(
            language=self.language,
            large_room=self.large_room,
            typed_clues=self.typed_clues,
            turn_seconds=self.turn_seconds,
        )
        match preset:
            case Preset.PARTY:
                return party
            case Preset.KIDS:
                return replace(party, packs=(KIDS_PACK,))
            case Preset.RULEBOOK:
                return replace(
                    party,
                    mode=Mode.CLASSIC,
                    group_vote=False,
                    keep_playing=False,
                    last_chance=False,
                    one_word_clues=True,
                    imposters="rulebook",
                )
