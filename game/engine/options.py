"""The options of a game, and the three presets."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal

from game.engine import constants
from game.engine.modes import MODES

KIDS_PACK = "kids-easy"
KIDS_QUESTIONS = "kids-questions"

Difficulty = Literal["easy", "medium", "hard"]


class Preset(StrEnum):
    PARTY = "party"
    RULEBOOK = "rulebook"
    KIDS = "kids"


@dataclass(frozen=True, slots=True)
class Variant:
    """A game to play, by the keys of its parts. An empty clue style stands for the table's own."""

    mode: str
    clues: str = ""
    twist: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    language: str = "en"
    # One of the language's regions. Anything else stands for its first.
    region: str = ""
    packs: tuple[str, ...] = ()
    # The ids of players' lists.
    lists: tuple[str, ...] = ()
    difficulties: tuple[Difficulty, ...] = ()
    # What a mode of questions deals from. With none, their Random mix.
    question_packs: tuple[str, ...] = ()

    # The keys of a mode, a clue style and any twists.
    mode: str = "undercover"
    clues: str = "spoken"
    twists: tuple[str, ...] = ()

    hint: bool = False
    imposters: int | Literal["auto", "rulebook"] = "auto"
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
    turn_seconds: int | None = None
    predictions: bool = False
    large_room: bool = False
    vote_limit: int | None = None

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise ValueError(f"There is no mode {self.mode!r}.")

    def uses(self, name: str) -> bool:
        """Whether the mode has any use for this option."""
        return name not in MODES[self.mode].ignores

    @property
    def packs_in_play(self) -> tuple[str, ...]:
        """The chosen packs of the kind that the mode deals."""
        return self.packs if self.uses("packs") else self.question_packs

    @property
    def lists_in_play(self) -> tuple[str, ...]:
        return self.lists if self.uses("lists") else ()

    @property
    def is_random_mix(self) -> bool:
        return not (self.packs_in_play or self.lists_in_play)

    @property
    def is_for_kids(self) -> bool:
        return KIDS_PACK in self.packs_in_play

    @property
    def is_mix(self) -> bool:
        return MODES[self.mode].mixed_rounds > 0

    @property
    def rounds_in_match(self) -> int | None:
        return MODES[self.mode].mixed_rounds or self.match_length

    @property
    def has_last_chance(self) -> bool:
        return self.last_chance and self.uses("last_chance")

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
        return self._with_defaults(*MODES[self.mode].ignores)

    def with_preset(self, preset: Preset) -> "Options":
        """A preset sets the rules that it is about, and undoes Rulebook if it replaces it."""
        if self.preset is Preset.RULEBOOK:
            return self._with_defaults(*_RULEBOOK)._with_rules(preset)
        return self._with_rules(preset)

    def with_packs(self, *packs: str) -> "Options":
        """Deal from the whole of these packs and nothing else; with none, the Random mix."""
        return replace(self._with_defaults(*_WORDS), packs=packs)

    def with_variant(self, variant: Variant) -> "Options":
        """What a mix ignores stays out of its rounds, and children get the kids' questions."""
        options = self
        if self.is_mix:
            options = replace(self.in_effect(), match_length=self.rounds_in_match)
        if self.is_for_kids and not options.question_packs:
            options = replace(options, question_packs=(KIDS_QUESTIONS,))
        twists = tuple(dict.fromkeys(filter(None, (*options.twists, variant.twist))))
        return replace(options, mode=variant.mode, clues=variant.clues or self.clues, twists=twists)

    def dealing(self, kind: str, *, has_pairs: bool = True) -> "Options":
        """The same options in a mode that can deal from such a pack: this mode, or the first."""
        able = (
            mode.key
            for mode in (MODES[self.mode], *MODES.values())
            if mode.deals == kind and (has_pairs or not mode.imposters_get_word)
        )
        return replace(self, mode=next(able))

    def _with_rules(self, preset: Preset) -> "Options":
        match preset:
            case Preset.PARTY:
                # With the kids' packs alone, Party would still be Kids.
                words = _WORDS if self == self.with_packs(KIDS_PACK) else ()
                questions = ("question_packs",) if self.question_packs == (KIDS_QUESTIONS,) else ()
                return self._with_defaults(*_PARTY, *words, *questions)
            case Preset.KIDS:
                kids = replace(self.with_packs(KIDS_PACK), question_packs=(KIDS_QUESTIONS,))
                return kids._with_defaults("mode").dealing(MODES[self.mode].deals)
            case Preset.RULEBOOK:
                return replace(self, **_RULEBOOK)

    def _with_defaults(self, *names: str) -> "Options":
        defaults = Options()
        return replace(self, **{name: getattr(defaults, name) for name in names})


_WORDS = ("packs", "lists", "difficulties")
_PARTY = (
    "mode", "twists", "hint", "imposters", "one_word_clues", "silent_first_clue", "keep_playing",
    "runoff", "last_chance",
)  # fmt: skip
_RULEBOOK: dict[str, Any] = {
    "mode": "classic",
    "group_vote": False,
    "keep_playing": False,
    "last_chance": False,
    "one_word_clues": True,
    "imposters": "rulebook",
}
