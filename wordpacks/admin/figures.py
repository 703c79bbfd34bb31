"""Play statistics as sortable columns, for the list of pairs and the list of packs."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import F, FloatField, Model, OuterRef, Subquery
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce, NullIf
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from wordpacks.models import Pack, Pair
from wordpacks.quality.statistics import TOTALS, Figures, Rate, Subject, current_plays, figures_by

NOTHING = "–"
_LAST_CHANCE = _("last chance")


def _percentage(rate: Rate) -> str:
    if not rate.total:
        return NOTHING
    return format_html("{} <small>{}/{}</small>", f"{rate.hits / rate.total:.0%}", *rate)


def _thumbs(figures: Figures) -> str:
    return f"👍 {figures.liked} 👎 {figures.disliked}" if figures.dislike_rate.total else NOTHING


def _share(hits: str, total: Combinable) -> Combinable:
    return F(hits) * 1.0 / NullIf(total, 0)


# Each column's heading, what it shows and what it sorts by.
_COLUMNS: tuple[tuple[Any, Callable[[Figures], str], Combinable], ...] = (
    (_("dealt"), lambda figures: str(figures.dealt), F("dealt")),
    (
        _("imposter wins"),
        lambda figures: _percentage(figures.imposter_rate),
        _share("imposter_wins", F("imposter_wins") + F("civilian_wins")),
    ),
    (
        _LAST_CHANCE,
        lambda figures: _percentage(figures.last_chance_rate),
        _share("guessed_right", F("guessed")),
    ),
    (_("new deals"), lambda figures: str(figures.redealt or NOTHING), F("redealt")),
    (_("thumbs"), _thumbs, F("liked") - F("disliked")),
)


def figure_columns(subject: Subject) -> list[Callable[[Model], str]]:
    """Columns for a FiguresList. A sorting subquery runs only when its heading is clicked."""
    plays = current_plays().filter(**{subject: OuterRef("pk")}).values(subject).alias(**TOTALS)

    def column(heading: str, show: Callable[[Figures], str], order: Combinable) -> Any:
        value = Subquery(plays.annotate(value=order).values("value"))

        @admin.display(description=heading, ordering=Coalesce(value, 0, output_field=FloatField()))
        def figure(row: Any) -> str:
            return show(row.figures)

        return figure

    return [column(*parts) for parts in _COLUMNS]


def labelled_figures(figures: Figures, of: Pack | Pair) -> list[tuple[str, str]]:
    """Odd question has no last chance."""
    shown = (one for one in _COLUMNS if one[0] is not _LAST_CHANCE or not of.holds_questions)
    return [(heading, show(figures)) for heading, show, _order in shown]


class FiguresList(ChangeList):
    """Reads the figures of the rows on one page, in one query."""

    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        subject: Subject = "pair__pack" if self.model is Pack else "pair"
        plays = current_plays().filter(**{f"{subject}__in": [row.pk for row in self.result_list]})
        figures = figures_by(subject, plays)
        for row in self.result_list:
            row.figures = figures.get(row.pk, Figures())
