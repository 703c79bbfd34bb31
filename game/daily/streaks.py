"""Days in a row with a solved puzzle, in any language. Only the browser keeps them, in a cookie."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

COOKIE = "streak"
_VALUE = re.compile(r"(\d{1,6})-(\d{1,5})-(\d{1,5})", re.ASCII)


@dataclass(frozen=True, slots=True)
class Streak:
    # The ordinal of the last day whose puzzle was solved.
    last_day: int = 0
    length: int = 0
    best: int = 0

    @classmethod
    def from_cookies(cls, cookies: Mapping[str, str]) -> "Streak":
        match = _VALUE.fullmatch(cookies.get(COOKIE, ""))
        return cls(*map(int, match.groups())) if match else cls()

    def as_cookie(self) -> str:
        return f"{self.last_day}-{self.length}-{self.best}"

    def length_on(self, day: date, *, is_over: bool) -> int:
        """Yesterday's streak stands for as long as the day's puzzle can still be solved."""
        return self.length if self.last_day >= day.toordinal() - (not is_over) else 0

    def after_solving(self, day: date) -> "Streak":
        if day.toordinal() <= self.last_day:
            return self
        length = self.length_on(day, is_over=False) + 1
        return Streak(day.toordinal(), length, max(self.best, length))
