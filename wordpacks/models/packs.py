"""A pack: pairs of words, or of questions, on one theme and in one language."""

from typing import Self

from django.db import models
from django.db.models import Count, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _
from simple_history.models import HistoricalRecords

from wordpacks.languages import language_of
from wordpacks.text import MAX_EMOJI_LENGTH

# With fewer, pairs come round again within one short evening.
MIN_PAIRS_TO_PUBLISH = 5


class Kind(models.TextChoices):
    WORDS = "words", _("Words")
    QUESTIONS = "questions", _("Questions")


class PackQuerySet(models.QuerySet["Pack"]):
    def published(self) -> Self:
        return self.filter(is_draft=False)

    def of_words(self) -> Self:
        return self.filter(kind=Kind.WORDS)

    def of_questions(self) -> Self:
        return self.filter(kind=Kind.QUESTIONS)

    def in_mix(self) -> Self:
        """Those for any table: the Random mix and the daily puzzle use no others."""
        return self.filter(family_safe=True, fan=False)

    def by_language(self) -> Self:
        return self.order_by("language", "name")

    def with_pair_counts(self) -> Self:
        """Add `pair_count`, which leaves out retired pairs."""
        return self.annotate(pair_count=Coalesce("summary__pair_count", 0))

    def with_pair_counts_in(self, language: str, region: str) -> Self:
        """Add a `pair_count` that leaves out the pairs of other regions too."""
        pairs = Pack.pairs.field.model._default_manager.filter(
            pack=OuterRef("pk"),
            is_retired=False,
            region__in=language_of(language).other_regions(region),
        )
        others = Subquery(pairs.values("pack").annotate(count=Count("*")).values("count"))
        return self.annotate(pair_count=Coalesce("summary__pair_count", 0) - Coalesce(others, 0))

    def too_small(self) -> Self:
        return self.with_pair_counts().filter(Q(pair_count__lt=MIN_PAIRS_TO_PUBLISH))


class Pack(models.Model):
    name = models.CharField(_("name"), max_length=60)
    slug = models.SlugField(
        _("address"), max_length=60, help_text=_("The last part of the pack's web address.")
    )
    language = models.CharField(_("language"), max_length=10, default="en")
    kind = models.CharField(
        _("kind"),
        max_length=9,
        choices=Kind,
        default=Kind.WORDS,
        help_text=_("Questions have a game mode of their own."),
    )
    icon = models.CharField(
        _("icon"), max_length=MAX_EMOJI_LENGTH, blank=True, help_text=_("One emoji.")
    )
    description = models.CharField(_("description"), max_length=300, blank=True)
    is_draft = models.BooleanField(
        _("draft"), default=True, help_text=_("Players cannot see or play a draft.")
    )
    family_safe = models.BooleanField(
        _("family-safe"), default=True, help_text=_("Only family-safe packs join the Random mix.")
    )
    fan = models.BooleanField(
        _("fan pack"),
        default=False,
        help_text=_("Listed apart, and never in the Random mix or the daily puzzle."),
    )
    position = models.PositiveSmallIntegerField(
        _("position"), default=1000, help_text=_("Packs with lower numbers are listed first.")
    )

    objects = PackQuerySet.as_manager()
    history = HistoricalRecords(
        verbose_name=_("change to a pack"), verbose_name_plural=_("changes to packs")
    )

    pair_count: int  # Set by with_pair_counts().

    class Meta:
        verbose_name = _("pack")
        verbose_name_plural = _("packs")
        ordering = ("position", "name")
        constraints = (
            models.UniqueConstraint(
                fields=("language", "slug"),
                name="one_pack_per_address",
                violation_error_message=_("Another pack in this language has this address."),
            ),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def holds_questions(self) -> bool:
        return self.kind == Kind.QUESTIONS

    @property
    def is_in_mix(self) -> bool:
        return self.family_safe and not self.fan

    @property
    def name_with_language(self) -> str:
        return f"{self.name} ({self.language})"
