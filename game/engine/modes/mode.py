"""What a mode declares. Its words are in templates/table/modes/, in a file named for its key."""

from dataclasses import dataclass
from typing import Literal

from game.engine.places import Place


@dataclass(frozen=True, slots=True, kw_only=True)
class Mode:
    key: str
    plays: set[Place]
    # The kind of pack that it deals from.
    deals: Literal["words", "questions"]
    # Either an imposter gets the pair's other word and is told nothing, or their card says what
    # they are. Only the second can be dealt a word that has no partner.
    imposters_get_word: bool
    # The options that do nothing in this mode. Setup hides them, and keeps their values.
    ignores: tuple[str, ...]
    # The key of the clue style that it is always played in. With none, the table chooses.
    clue_style: str = ""
    # A mix deals nothing of its own. It is a match of so many rounds of the other modes.
    mixed_rounds: int = 0
