"""Which day it is for a visitor, and which days it is on Earth."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone
from typing import Self

from django.utils import timezone as clock

DAY = timedelta(days=1)
# The page's script writes it: the minutes by which the visitor's clock is ahead of UTC.
COOKIE = "utc_offset"
_MINUTES = re.compile(r"-?\d{1,3}", re.ASCII)
# The clocks of the last and of the first places on Earth to see each day.
WESTMOST, EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def day_at(moment: datetime, offset: timedelta) -> date:
    return moment.astimezone(timezone(offset)).date()


def open_days() -> list[date]:
    """The two or three dates that it is somewhere on Earth."""
    now = clock.now()
    first, last = day_at(now, WESTMOST), day_at(now, EASTMOST)
    return [first + DAY * n for n in range((last - first).days + 1)]


@dataclass(frozen=True, slots=True)
class Calendar:
    """A visitor's days. Without JavaScript their clock is unknown, and could be any on Earth."""

    offset: timedelta | None = None

    @classmethod
    def from_cookies(cls, cookies: Mapping[str, str]) -> Self:
        if not _MINUTES.fullmatch(cookies.get(COOKIE, "")):
            return cls()
        offset = timedelta(minutes=int(cookies[COOKIE]))
        return cls(offset if WESTMOST <= offset <= EASTMOST else None)

    @property
    def today(self) -> date:
        """By UTC, if the visitor's clock is unknown."""
        return day_at(clock.now(), self.offset or timedelta())

    @property
    def possible_todays(self) -> list[date]:
        return open_days() if self.offset is None else [self.today]

    def was_on_time(self, day: date, moment: datetime) -> bool:
        """Whether that day could still have been the visitor's, or was yet to come."""
        return day_at(moment, WESTMOST if self.offset is None else self.offset) <= day

    def end_of(self, day: date) -> datetime:
        return datetime.combine(day + DAY, time.min, UTC) - (self.offset or timedelta())
