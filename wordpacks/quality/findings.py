"""What a check has to say about an entry."""

from dataclasses import dataclass
from typing import Literal, get_args

from wordpacks.quality.entries import Entry, Problem

ErrorCode = Literal["missing", "same_word", "too_long", "repeat"]
WarningCode = Literal["giveaway", "plural", "elsewhere", "overused", "rude", "wording", "unused"]


@dataclass(frozen=True)
class Finding:
    code: ErrorCode | WarningCode
    field: str
    message: str
    entry: Entry

    @property
    def is_error(self) -> bool:
        """An entry with an error cannot be stored. Any other finding is a warning."""
        return self.code in get_args(ErrorCode)

    @property
    def problem(self) -> Problem:
        return self.entry.problem(self.message)
