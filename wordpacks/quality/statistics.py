"""What the recorded plays say about pairs and packs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from math import sqrt
from operator import or_
from typing import Any, Literal, NamedTuple

from django.db.models import CharField, Count, F, Func, Q, QuerySet, Sum
from django.db.models.functions import Left, Sqrt
from django.db.models.lookups import GreaterThan
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordpacks.models import Pair, Play
from wordpacks.text import LETTERS_KEY_LENGTH, letters_key

Subject = Literal["pair", "pair__pack"]


def _count(outcome: Play.Outcome) -> Count:
    """With a parameter for the outcome, SQLite would count again wherever a query repeats this."""
    return Count("pk", filter=Q(outcome=Func(template=f"'{outcome}'", output_field=CharField())))


TOTALS = {
    "dealt": Count("*"),
    "civilian_wins": _count(Play.Outcome.CIVILIANS),
    "imposter_wins": _count(Play.Outcome.IMPOSTERS),
    "redealt": _count(Play.Outcome.REDEALT),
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

    @property
    def like_rate(self) -> Rate:
        return Rate(self.liked, self.disliked + self.liked)


def current_plays() -> QuerySet[Play]:
    """Those of each pair's present words. The others count again if a rewrite is undone."""
    return Play.objects.filter(key=Left("pair__key", LETTERS_KEY_LENGTH))


def figures_by(subject: Subject, plays: QuerySet[Play]) -> dict[int, Figures]:
    """The figures of each pair or pack that has any, by its id, in one query."""
    rows = plays.values(subject).annotate(**TOTALS)
    return {row[subject]: _figures(row) for row in rows}


def _figures(row: Mapping[str, Any]) -> Figures:
    return Figures(**{name: row[name] for name in TOTALS})


def figures_of(subject: Subject, pk: int) -> Figures:
    return figures_by(subject, current_plays().filter(**{subject: pk})).get(pk, Figures())


@dataclass(frozen=True)
class Symptom:
    rate: Callable[[Figures], Rate]
    limit: float
    evidence: StrOrPromise
    advice: StrOrPromise
    # In its place, where a pair of questions needs other advice.
    question_advice: StrOrPromise = ""


SYMPTOMS = (
    Symptom(
        lambda figures: figures.dislike_rate,
        0.5,
        _("%(hits)d of %(total)d thumbs were down."),
        _("Replace a word, or retire the pair."),
        _("Reword a question, or retire the pair."),
    ),
    Symptom(
        lambda figures: figures.redeal_rate,
        0.15,
        _("Players asked for a new deal in %(hits)d of %(total)d deals."),
        _("A word may be little known."),
        _("A question may be hard or awkward to answer."),
    ),
    Symptom(
        lambda figures: figures.imposter_rate,
        0.7,
        _("The imposters won %(hits)d of %(total)d rounds."),
        _("The words may be too alike."),
        _("The questions may get much the same answers."),
    ),
    Symptom(
        lambda figures: figures.civilian_rate,
        0.85,
        _("The civilians won %(hits)d of %(total)d rounds."),
        _("The words may be too far apart."),
        _("The answers may overlap too little."),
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


def concerns(figures: Figures, symptoms: Sequence[Symptom] = SYMPTOMS) -> list[Concern]:
    """What is too bad to be chance, worst first."""
    if figures.dealt < MIN_DEALS_TO_JUDGE:
        return []
    suspected = (Concern(symptom, symptom.rate(figures)) for symptom in symptoms)
    return sorted((c for c in suspected if c.severity > 0), key=lambda c: -c.severity)


def needing_attention(
    symptoms: Sequence[Symptom] = SYMPTOMS, **only: object
) -> dict[int, list[Concern]]:
    """The concerns about each unretired pair that has any, by its id, worst pair first.

    `only` holds lookups that narrow the pairs.
    """
    totals = Play.objects.values("pair", "key").annotate(**TOTALS)
    suspects = totals.filter(
        Q(dealt__gte=MIN_DEALS_TO_JUDGE) & reduce(or_, map(_is_shown, symptoms))
    )
    found = {(row["pair"], row["key"]): concerns(_figures(row), symptoms) for row in suspects}
    # Joining every play to its pair would cost more than all the rest.
    ids = {pk for pk, _key in found}
    unretired = Pair.objects.filter(is_retired=False, **only).only("key").in_bulk(ids)
    troubled = [
        (pk, its)
        for pk, pair in unretired.items()
        if (its := found.get((pk, letters_key(pair.key))))
    ]
    return dict(sorted(troubled, key=lambda item: (-item[1][0].severity, item[0])))


def _is_shown(symptom: Symptom) -> Q:
    """`severity > 0`, rearranged for the database, which can sift every pair far sooner."""
    columns: dict[str, Any] = {name: F(name) for name in TOTALS}
    hits, total = symptom.rate(Figures(**columns))
    spread = Z * sqrt(symptom.limit * (1 - symptom.limit))
    return Q(GreaterThan(hits, total * symptom.limit + Sqrt(total) * spread))
