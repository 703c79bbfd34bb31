"""Reading the daily counts of the last 30 days."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.db.models import QuerySet, Sum
from django.utils import timezone

from feedback.models import DailyCount, DailyVisits
from wordpacks.models import Pack

DAYS = 30
PACKS_LISTED = 10
SITES_LISTED = 20
_VISITORS = ("visits", "puzzle_players")
_COLUMNS = ("games", "rooms", "rounds", "players")


@dataclass(frozen=True, slots=True)
class Totals:
    games: int = 0
    rooms: int = 0
    rounds: int = 0
    players: int = 0

    @property
    def players_a_round(self) -> float:
        return round(self.players / self.rounds, 1) if self.rounds else 0


class Activity:
    """The period's play, in one mode or language if one is given."""

    def __init__(self, mode: str = "", language: str = "") -> None:
        self.days = _period()
        chosen = {"mode": mode, "language": language}
        self._counts: QuerySet[DailyCount] = DailyCount.objects.filter(
            day__range=(self.days[0], self.days[-1]), **{name: v for name, v in chosen.items() if v}
        )

    def totals(self) -> Totals:
        return Totals(**self._counts.aggregate(**{n: Sum(n, default=0) for n in _COLUMNS}))

    def by_day(self) -> dict[date, Totals]:
        """Every day, oldest first, those without play too."""
        counted = self.by("day")
        return {day: counted.get(day, Totals()) for day in self.days}

    def by(self, column: str) -> dict[Any, Totals]:
        """The totals for each value of a column, most rounds first."""
        rows = self._counts.values_list(column).annotate(*(Sum(name) for name in _COLUMNS))
        totals = {value: Totals(*sums) for value, *sums in rows.order_by(column)}
        return dict(sorted(totals.items(), key=lambda item: -item[1].rounds))

    def top_packs(self) -> list[tuple[Pack, int]]:
        """The most played packs that still exist, each with its rounds."""
        played = self.by("pack_id")
        packs = Pack.objects.in_bulk(played)
        return [(packs[pk], one.rounds) for pk, one in played.items() if pk in packs][:PACKS_LISTED]


@dataclass(frozen=True, slots=True)
class Visitors:
    visits: int = 0
    puzzle_players: int = 0


class Traffic:
    """The period's visits and puzzle players, in one language if one is given."""

    def __init__(self, language: str = "") -> None:
        self.days = _period()
        counts = DailyVisits.objects.filter(day__range=(self.days[0], self.days[-1]))
        self._counts = counts.filter(language=language) if language else counts

    def totals(self) -> Visitors:
        return Visitors(**self._counts.aggregate(**{n: Sum(n, default=0) for n in _VISITORS}))

    def by_day(self) -> dict[date, Visitors]:
        counted = self.by("day")
        return {day: counted.get(day, Visitors()) for day in self.days}

    def by(self, column: str) -> dict[Any, Visitors]:
        """The totals for each value of a column, most visits first."""
        rows = self._counts.values_list(column).annotate(*(Sum(name) for name in _VISITORS))
        totals = {value: Visitors(*sums) for value, *sums in rows.order_by(column)}
        return dict(sorted(totals.items(), key=lambda item: -item[1].visits))

    def top_sites(self) -> list[tuple[str, int]]:
        sites = [(site, one.visits) for site, one in self.by("site").items() if one.visits]
        return sites[:SITES_LISTED]


def _period() -> list[date]:
    today = timezone.localdate()
    return [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
