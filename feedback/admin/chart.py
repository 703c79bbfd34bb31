"""The bars of the home page's charts, in the units of their SVG."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

HEIGHT = 100
DAY_WIDTH = 10
# A quiet day beside a busy one must still differ from a day with no play.
LEAST_BAR_HEIGHT = 2

MEASURES = {
    "games": "Games on one phone",
    "rooms": "Rooms",
    "rounds": "Rounds finished",
    "players_a_round": "Players a round",
}
TRAFFIC_MEASURES = {"visits": "Visits", "puzzle_players": "Daily puzzle players"}


@dataclass(frozen=True, slots=True)
class Bar:
    day: date
    value: float
    x: int
    height: int

    @property
    def y(self) -> int:
        return HEIGHT - self.height


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    total: float
    peak: float
    bars: list[Bar]

    @property
    def view_box(self) -> str:
        return f"0 0 {len(self.bars) * DAY_WIDTH} {HEIGHT}"


def charts(measures: Mapping[str, str], days: Mapping[date, object], totals: object) -> list[Chart]:
    """One for each measure, since they have no scale in common."""
    return [
        _chart(title, getattr(totals, name), {day: getattr(t, name) for day, t in days.items()})
        for name, title in measures.items()
    ]


def _chart(title: str, total: float, values: Mapping[date, float]) -> Chart:
    peak = max(values.values())
    bars = [
        Bar(day, value, number * DAY_WIDTH, _height(value, peak))
        for number, (day, value) in enumerate(values.items())
    ]
    return Chart(title, total, peak, bars)


def _height(value: float, peak: float) -> int:
    return max(round(HEIGHT * value / peak), LEAST_BAR_HEIGHT) if value else 0
