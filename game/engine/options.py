"""The options of a game, and the three presets."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal

from game.engine import constants

KIDS_PACK = "kids-easy"
KIDS_QUESTIONS = "kids-questions"

Difficulty = Literal["easy", "medium", "hard"]


class Mode(StrEnum):
    UNDERCOVER = "undercover"
    CLASSIC = "classic"
    ODD_QUESTION = "odd_question"


class Preset(StrEnum):
    PARTY = "party"
    RULEBOOK = "rulebook"
    KIDS = "kids"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    language: str = "en"
    packs: tuple[str, ...] = ()
    # The ids of players' lists.
    lists: tuple[str, ...] = ()
    difficulties: tuple[Difficulty, ...] = ()
    # What Odd question deals from, in place of all the above. With none, every family-safe one.
    question_packs: tuple[str, ...] = ()

    mode: Mode = Mode.UNDERCOVER
    hint: bool = False
    imposters: int | Literal["auto", "rulebook"] = "auto"
    mr_white: bool = False
    jester: bool = False
    nobody_is_safe: bool = False
    challenges: bool = False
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
        return not (self.packs or self.lists)

    @property
    def asks_questions(self) -> bool:
        return self.mode is Mode.ODD_QUESTION

    @property
    def packs_in_play(self) -> tuple[str, ...]:
        """The chosen packs of the kind that this mode deals."""
        return self.question_packs if self.asks_questions else self.packs

    @property
    def has_last_chance(self) -> bool:
        return self.last_chance and not self.asks_questions

    @property
    def words_in_clue(self) -> int:
        return 1 if self.one_word_clues else constants.MAX_WORDS_IN_CLUE

    @property
    def preset(self) -> Preset | None:
        """The preset whose rules these are, if any, but for the group vote, which rooms lack."""
        options = replace(self, group_vote=False).in_effect()
        return next((p for p in Preset if options._with_rules(p).in_effect() == options), None)

    def in_effect(self) -> "Options":
        """These options without what their mode ignores, which is kept for a change of mode."""
        return self._with_defaults(*(WORDS_ONLY if self.asks_questions else QUESTIONS_ONLY))

    def imposters_among(self, players: int) -> int:
        if isinstance(self.imposters, int):
            return self.imposters
        two_from = (
            constants.TWO_IMPOSTERS_FROM_IN_RULEBOOK
            if self.imposters == "rulebook"
            else constants.TWO_IMPOSTERS_FROM
        )
        if self.mr_white and self.mode is Mode.UNDERCOVER:
            two_from = constants.MR_WHITE_FROM
        return 1 + (players >= two_from) + (players >= constants.THREE_IMPOSTERS_FROM)

    def deals_mr_white(self, players: int) -> bool:
        return self.mr_white and self.mode is Mode.UNDERCOVER and self.imposters_among(players) > 1

    def deals_jester(self, players: int) -> bool:
        return self.jester and players >= constants.JESTER_FROM

    def one_miss_ends_round(self, players: int) -> bool:
        """Whether voting out one civilian would already bring the imposters level."""
        imposters = self.imposters_among(players)
        return imposters >= players - imposters - 1

    def with_preset(self, preset: Preset) -> "Options":
        """A preset sets the rules that it is about, and undoes Rulebook if it replaces it."""
        if self.preset is Preset.RULEBOOK:
            return self._with_defaults(*_RULEBOOK)._with_rules(preset)
        return self._with_rules(preset)

    def with_packs(self, *packs: str) -> "Options":
        """Deal from the whole of these packs and nothing else; with none, the Random mix."""
        return replace(self._with_defaults(*_WORDS), packs=packs)

    def dealing_words(self) -> "Options":
        """The same options in a mode that deals words."""
        return replace(self, mode=Mode.UNDERCOVER) if self.asks_questions else self

    def _with_rules(self, preset: Preset) -> "Options":
        match preset:
            case Preset.PARTY:
                # With the kids' packs alone, Party would still be Kids.
                words = _WORDS if self == self.with_packs(KIDS_PACK) else ()
                questions = QUESTIONS_ONLY if self.question_packs == (KIDS_QUESTIONS,) else ()
                return self._with_defaults(*_PARTY, *words, *questions)
            case Preset.KIDS:
                mode = self.mode if self.asks_questions else Mode.UNDERCOVER
                return replace(
                    self.with_packs(KIDS_PACK), mode=mode, question_packs=(KIDS_QUESTIONS,)
                )
            case Preset.RULEBOOK:
                return replace(self, **_RULEBOOK)

    def _with_defaults(self, *names: str) -> "Options":
        defaults = Options()
        return replace(self, **{name: getattr(defaults, name) for name in names})


_WORDS = ("packs", "lists", "difficulties")
# What only one kind of game uses. The twists are left out: a table is told if one will do nothing.
QUESTIONS_ONLY = ("question_packs",)
WORDS_ONLY = (
    *_WORDS, "hint", "one_word_clues", "silent_first_clue", "last_chance", "loser_adds_pair",
    "typed_clues", "turn_seconds",
)  # fmt: skip
_PARTY = (
    "mode", "hint", "imposters", "mr_white", "jester", "nobody_is_safe", "challenges",
    "one_word_clues", "silent_first_clue", "keep_playing", "runoff", "last_chance",
)  # fmt: skip
_RULEBOOK: dict[str, Any] = {
    "mode": Mode.CLASSIC,
    "group_vote": False,
    "keep_playing": False,
    "last_chance": False,
    "one_word_clues": True,
    "imposters": "rulebook",
}
