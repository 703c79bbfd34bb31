"""What the recorded plays say about pairs and packs."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from typing import Literal, NamedTuple

from django.db.models import Count, Q, QuerySet, Sum
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordpacks.models import Play

Subject = Literal["pair", "pair__pack"]

TOTALS = {
    "dealt": Count("pk"),
    "civilian_wins": Count("pk", filter=Q(outcome=Play.Outcome.CIVILIANS)),
    "imposter_wins": Count("pk", filter=Q(outcome=Play.Outcome.IMPOSTERS)),
    "redealt": Count("pk", filter=Q(outcome=Play.Outcome.REDEALT)),
    "guessed": Sum("guesses"),
    "guessed_right": Sum("right_guesses"),
    "liked": Sum("thumbs_up"),
    "disliked": Sum("thumbs_down"),
}
# The thumbs of one table are not independent, so one bad round must not condemn a pair.
MIN_DEALS_TO_JUDGE = 5
Z = 1.96  # 95% confidence


class Rate(NamedTuple):
    hits: int
    total: int

    @property
    def lower_bound(self) -> float:
        """The lowest true rate that fits this sample: Wilson's score interval."""
        if not self.total:
            return 0.0
        spread = Z * sqrt(self.hits * (self.total - self.hits) / self.total + Z**2 / 4)
        return (self.hits + Z**2 / 2 - spread) / (self.total + Z**2)


@dataclass(frozen=True)
class Figures:
    dealt: int = 0
    civilian_wins: int = 0
    imposter_wins: int = 0
    redealt: int = 0
    guessed: int = 0
    guessed_right: int = 0
    liked: int = 0
    disliked: int = 0

    @property
    def imposter_rate(self) -> Rate:
        return Rate(self.imposter_wins, self.imposter_wins + self.civilian_wins)

    @property
    def civilian_rate(self) -> Rate:
        return Rate(self.civilian_wins, self.imposter_wins + self.civilian_wins)

    @property
    def last_chance_rate(self) -> Rate:
        return Rate(self.guessed_right, self.guessed)

    @property
    def redeal_rate(self) -> Rate:
        return Rate(self.redealt, self.dealt)

    @property
    def dislike_rate(self) -> Rate:
        return Rate(self.disliked, self.disliked + self.liked)


def figures_by(subject: Subject, plays: QuerySet[Play]) -> dict[int, Figures]:
    """The figures of each pair or pack that has any, by its id, in one query."""
    rows = plays.values(subject).annotate(**TOTALS)
    return {row[subject]: Figures(**{name: row[name] for name in TOTALS}) for row in rows}


def figures_of(subject: Subject, pk: int) -> Figures:
    return figures_by(subject, Play.objects.filter(**{subject: pk})).get(pk, Figures())


@dataclass(frozen=True)
class Symptom:
    rate: Callable[[Figures], Rate]
    limit: float
    evidence: StrOrPromise
    advice: StrOrPromise


SYMPTOMS = (
    Symptom(
        lambda figures: figures.dislike_rate,
        0.5,
        _("%(hits)d of %(total)d thumbs were down."),
        _("Replace a word, or retire the pair."),
    ),
    Symptom(
        lambda figures: figures.redeal_rate,
        0.15,
        _("Players asked for a new deal in %(hits)d of %(total)d deals."),
        _("A word may be little known."),
    ),
    Symptom(
        lambda figures: figures.imposter_rate,
        0.7,
        _("The imposters won %(hits)d of %(total)d rounds."),
        _("The words may be too alike."),
    ),
    Symptom(
        lambda figures: figures.civilian_rate,
        0.85,
        _("The civilians won %(hits)d of %(total)d rounds."),
        _("The words may be too far apart."),
    ),
    Symptom(
        lambda figures: figures.last_chance_rate,
        0.6,
        _("%(hits)d of %(total)d last-chance guesses were right."),
        _("The hint or the other word may give it away."),
    ),
)


@dataclass(frozen=True)
class Concern:
    symptom: Symptom
    rate: Rate

    @property
    def severity(self) -> float:
        """How far the rate surely lies past its limit, up to 1. Not positive if it may not."""
        return (self.rate.lower_bound - self.symptom.limit) / (1 - self.symptom.limit)

    def __str__(self) -> str:
        return str(self.symptom.evidence) % self.rate._asdict()


def concerns(figures: Figures) -> list[Concern]:
    """What is wrong beyond reasonable doubt, worst first."""
    if figures.dealt < MIN_DEALS_TO_JUDGE:
        return []
    suspected = (Concern(symptom, symptom.rate(figures)) for symptom in SYMPTOMS)
    return sorted((c for c in suspected if c.severity > 0), key=lambda c: -c.severity)


def needing_attention() -> dict[int, list[Concern]]:
    """The concerns about each unretired pair that has any, by its id, worst pair first."""
    figures = figures_by("pair", Play.objects.filter(pair__is_retired=False))
    troubled = [(pair, found) for pair, its in figures.items() if (found := concerns(its))]
    return dict(sorted(troubled, key=lambda item: -item[1][0].severity))
