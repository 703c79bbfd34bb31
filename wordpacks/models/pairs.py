"""A pair of words or of questions, and the signal that tells of every write to one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from django.db import models, transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _
from simple_history.models import HistoricalRecords

from wordpacks.languages import MAX_REGION_LENGTH, language_of
from wordpacks.models.packs import Pack
from wordpacks.text import (
    MAX_EMOJI_LENGTH,
    MAX_HINT_LENGTH,
    MAX_KEY_LENGTH,
    MAX_QUESTION_LENGTH,
    pair_key,
)

# Sent with `pair_ids`, inside the transaction, by every write to pairs that sends no post_save.
pairs_written = Signal()


class Difficulty(models.TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


def in_region(language: str, region: str) -> Q:
    """The pairs for everyone, and those of this region."""
    others = language_of(language).other_regions(region)
    return ~Q(region__in=others) if others else Q()


class PairQuerySet(models.QuerySet["Pair"]):
    def playable(self) -> Self:
        return self.filter(is_retired=False, pack__is_draft=False)

    def for_region(self, language: str, region: str) -> Self:
        return self.filter(in_region(language, region))

    def bulk_create(self, objs: Iterable["Pair"], *args: Any, **kwargs: Any) -> list["Pair"]:
        with _writing([]) as pair_ids:
            pairs = super().bulk_create(objs, *args, **kwargs)
            pair_ids.extend(pair.pk for pair in pairs if pair.pk)
            # With ignore_conflicts the database does not say which rows it added.
            packs = {pair.pack_id for pair in pairs if not pair.pk}
            pair_ids.extend(Pair.objects.filter(pack__in=packs).values_list("pk", flat=True))
        return pairs

    def update(self, **kwargs: Any) -> int:
        with _writing(self.values_list("pk", flat=True)):
            return super().update(**kwargs)

    def delete(self) -> tuple[int, dict[str, int]]:
        with _writing(self.values_list("pk", flat=True)):
            return super().delete()

    delete.queryset_only = True  # type: ignore[attr-defined]


@contextmanager
def _writing(ids: Iterable[int]) -> Iterator[list[int]]:
    with transaction.atomic(savepoint=False):
        pair_ids = list(ids)
        yield pair_ids
        pairs_written.send(Pair, pair_ids=pair_ids)


class Pair(models.Model):
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="pairs", verbose_name=_("pack"))
    # In a question pack these hold the questions. The checks hold a word to a lower limit.
    word_a = models.CharField(_("first word"), max_length=MAX_QUESTION_LENGTH)
    word_b = models.CharField(_("second word"), max_length=MAX_QUESTION_LENGTH, blank=True)
    hint = models.CharField(_("hint"), max_length=MAX_HINT_LENGTH, blank=True)
    aliases_a = models.JSONField(_("first word's aliases"), default=list, blank=True)
    aliases_b = models.JSONField(_("second word's aliases"), default=list, blank=True)
    emoji_a = models.CharField(_("first word's picture"), max_length=MAX_EMOJI_LENGTH, blank=True)
    emoji_b = models.CharField(_("second word's picture"), max_length=MAX_EMOJI_LENGTH, blank=True)
    difficulty = models.CharField(
        _("difficulty"), max_length=6, choices=Difficulty, default=Difficulty.MEDIUM
    )
    featured = models.BooleanField(
        _("featured"),
        default=False,
        help_text=_("Random mix deals featured pairs before the rest."),
    )
    drawable = models.BooleanField(
        _("drawable"),
        default=False,
        help_text=_("A ten-year-old could draw both words in a few strokes, with no letters."),
    )
    # A key of its language's `regions`, or empty if the pair is for everyone.
    region = models.CharField(
        _("region"),
        max_length=MAX_REGION_LENGTH,
        blank=True,
        help_text=_("Only games of this region deal the pair."),
    )
    # What a computer player may say about each word, from vague to telling.
    clues_a = models.JSONField(_("first word's clues"), default=list, blank=True)
    clues_b = models.JSONField(_("second word's clues"), default=list, blank=True)
    is_retired = models.BooleanField(
        _("retired"), default=False, help_text=_("A retired pair is kept but never dealt.")
    )
    # save() derives the key from the words. Bulk writes must set it themselves.
    key = models.CharField(max_length=MAX_KEY_LENGTH, editable=False, db_index=True)

    objects = PairQuerySet.as_manager()
    history = HistoricalRecords(
        verbose_name=_("change to a pair"), verbose_name_plural=_("changes to pairs")
    )

    class Meta:
        verbose_name = _("pair")
        verbose_name_plural = _("pairs")
        constraints = (models.UniqueConstraint(fields=("pack", "key"), name="no_repeat_in_a_pack"),)
        base_manager_name = "objects"
        indexes = (
            models.Index(
                fields=("pack", "difficulty", "word_b", "key", "region"),
                condition=Q(is_retired=False),
                name="pairs_to_draw",
            ),
            models.Index(
                fields=("pack", "difficulty", "word_b", "key", "region"),
                condition=Q(is_retired=False, featured=True),
                name="featured_pairs_to_draw",
            ),
            models.Index(
                fields=("pack", "difficulty", "word_b", "key", "region"),
                condition=Q(is_retired=False, drawable=True),
                name="drawable_pairs_to_deal",
            ),
            models.Index(
                fields=("pack", "word_a", "id", "region"),
                condition=Q(is_retired=False),
                name="pairs_to_list",
            ),
            models.Index(
                fields=("pack", "region"), condition=Q(is_retired=False), name="pairs_by_region"
            ),
        )

    def __str__(self) -> str:
        return f"{self.word_a} / {self.word_b}" if self.word_b else self.word_a

    def save(self, **kwargs: Any) -> None:
        self.key = pair_key(self.word_a, self.word_b)
        if kwargs.get("update_fields"):
            kwargs["update_fields"] = {*kwargs["update_fields"], "key"}
        with transaction.atomic(savepoint=False):
            super().save(**kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        with _writing([self.pk]):
            return super().delete(*args, **kwargs)

    @property
    def holds_questions(self) -> bool:
        """An old version of a pair can outlive its pack, and is then shown with every field."""
        try:
            return self.pack.holds_questions
        except Pack.DoesNotExist:
            return False
