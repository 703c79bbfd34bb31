"""Days in a row with a solved puzzle, in any language. Only the browser keeps them, in a cookie."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta

from game.daily.days import Calendar

COOKIE = "streak"
_LOCAL = "-local"
_VALUE = re.compile(rf"(\d{{1,6}})-(\d{{1,5}})-(\d{{1,5}})({_LOCAL})?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Streak:
    # The ordinal of the last day whose puzzle was solved.
    last_day: int = 0
    length: int = 0
    best: int = 0
    # Whether that was a day by the visitor's own clock, and not by UTC.
    is_local: bool = False

    @classmethod
    def from_cookies(cls, cookies: Mapping[str, str]) -> "Streak":
        match = _VALUE.fullmatch(cookies.get(COOKIE, ""))
        return cls(int(match[1]), int(match[2]), int(match[3]), bool(match[4])) if match else cls()

    def as_cookie(self) -> str:
        return f"{self.last_day}-{self.length}-{self.best}{_LOCAL * self.is_local}"

    def length_on(self, day: date, calendar: Calendar, *, is_over: bool) -> int:
        """Yesterday's streak stands for as long as the day's puzzle can still be solved."""
        if self.last_day >= day.toordinal():
            return self.length
        # East of Greenwich, a day by UTC reaches into the visitor's next morning.
        reaches = not self.is_local and (calendar.offset or timedelta()) > timedelta()
        return 0 if is_over or self.last_day + reaches < day.toordinal() - 1 else self.length

    def after_solving(self, day: date, calendar: Calendar) -> "Streak":
        if day.toordinal() <= self.last_day:
            return self
        length = self.length_on(day, calendar, is_over=False) + 1
        return Streak(day.toordinal(), length, max(self.best, length), calendar.offset is not None)

    def joined_with(self, other: "Streak") -> "Streak":
        """One player's streaks on two phones: the later, and the earlier if they meet."""
        earlier, later = sorted((self, other), key=lambda one: one.last_day)
        gap, length = later.last_day - earlier.last_day, later.length
        if gap <= length:
            length = max(length, gap + earlier.length)
        return replace(later, length=length, best=max(self.best, other.best, length))
