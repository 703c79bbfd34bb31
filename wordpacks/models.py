"""Packs and pairs, how they fared, what the built-in files last held, and players' lists."""

import secrets
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from django.db import models, transaction
from django.db.models import Q
from django.db.models.functions import Coalesce
from django.dispatch import Signal
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _
from simple_history.models import HistoricalRecords

from wordpacks.language.text import MAX_EMOJI_LENGTH, MAX_HINT_LENGTH, MAX_WORD_LENGTH, pair_key

# With fewer, pairs come round again within one short evening.
MIN_PAIRS_TO_PUBLISH = 5

# Sent with `pair_ids`, inside the transaction, by every write to pairs that sends no post_save.
pairs_written = Signal()


class PackQuerySet(models.QuerySet["Pack"]):
    def published(self) -> Self:
        return self.filter(is_draft=False)

    def by_language(self) -> Self:
        return self.order_by("language", "name")

    def with_pair_counts(self) -> Self:
        """Add `pair_count`, which leaves out retired pairs."""
        return self.annotate(pair_count=Coalesce("summary__pair_count", 0))


class Pack(models.Model):
    name = models.CharField(_("name"), max_length=60)
    slug = models.SlugField(
        _("address"), max_length=60, help_text=_("The last part of the pack's web address.")
    )
    language = models.CharField(_("language"), max_length=10, default="en")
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
    def name_with_language(self) -> str:
        return f"{self.name} ({self.language})"


class Difficulty(models.TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


class PairQuerySet(models.QuerySet["Pair"]):
    def playable(self) -> Self:
        return self.filter(is_retired=False, pack__is_draft=False)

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
    word_a = models.CharField(_("first word"), max_length=MAX_WORD_LENGTH)
    word_b = models.CharField(_("second word"), max_length=MAX_WORD_LENGTH, blank=True)
    hint = models.CharField(_("hint"), max_length=MAX_HINT_LENGTH, blank=True)
    aliases_a = models.JSONField(_("first word's aliases"), default=list, blank=True)
    aliases_b = models.JSONField(_("second word's aliases"), default=list, blank=True)
    emoji_a = models.CharField(_("first word's picture"), max_length=MAX_EMOJI_LENGTH, blank=True)
    emoji_b = models.CharField(_("second word's picture"), max_length=MAX_EMOJI_LENGTH, blank=True)
    difficulty = models.CharField(
        _("difficulty"), max_length=6, choices=Difficulty, default=Difficulty.MEDIUM
    )
    is_retired = models.BooleanField(
        _("retired"), default=False, help_text=_("A retired pair is kept but never dealt.")
    )
    # save() derives the key from the words. Bulk writes must set it themselves.
    key = models.CharField(max_length=12, editable=False, db_index=True)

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
                fields=("pack", "difficulty", "word_b", "key"),
                condition=Q(is_retired=False),
                name="pairs_to_draw",
            ),
            models.Index(
                fields=("pack", "word_a", "id"), condition=Q(is_retired=False), name="pairs_to_list"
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


class PackSummary(models.Model):
    """Derived from a pack's unretired pairs, by library/indexing.py."""

    pack = models.OneToOneField(
        Pack, models.DO_NOTHING, db_constraint=False, primary_key=True, related_name="summary"
    )
    pair_count = models.PositiveIntegerField(default=0)
    # New whenever one of the pairs changes.
    edition = models.UUIDField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.pair_count)


class SearchTerm(models.Model):
    """Text by whose start an unretired pair is found. Derived by library/indexing.py."""

    pack = models.ForeignKey(
        Pack, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="+"
    )
    pair = models.ForeignKey(Pair, models.DO_NOTHING, db_constraint=False, related_name="+")
    text = models.TextField()

    class Meta:
        default_permissions = ()
        indexes = (
            models.Index(
                fields=("pack", "text", "pair"),
                opclasses=("int8_ops", "text_pattern_ops", "int8_ops"),
                name="terms_by_start",
            ),
        )

    def __str__(self) -> str:
        return self.text


class Play(models.Model):
    """One deal of a pair. It names no player and no game."""

    class Outcome(models.TextChoices):
        CIVILIANS = "civilians"
        IMPOSTERS = "imposters"
        SCRAPPED = "scrapped"
        REDEALT = "redealt"

    deal = models.CharField(max_length=64, unique=True)
    # Unconstrained, so a round can end after its pair was deleted, and a restored pair
    # gets its figures back.
    pair = models.ForeignKey(
        Pair, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="plays"
    )
    outcome = models.CharField(max_length=9, choices=Outcome)
    guesses = models.PositiveSmallIntegerField(default=0)
    right_guesses = models.PositiveSmallIntegerField(default=0)
    thumbs_up = models.PositiveSmallIntegerField(default=0)
    thumbs_down = models.PositiveSmallIntegerField(default=0)

    class Meta:
        default_permissions = ()
        indexes = (
            # Holds all that statistics read, in the order in which they add it up.
            models.Index(
                fields=("pair", "outcome", "guesses", "right_guesses", "thumbs_up", "thumbs_down"),
                name="plays_by_pair",
            ),
        )

    def __str__(self) -> str:
        return self.deal


class ShippedPack(models.Model):
    """A built-in pack as it was last loaded. The row outlives the pack, to keep it deleted."""

    language = models.CharField(max_length=10)
    slug = models.SlugField(max_length=60)
    pack = models.ForeignKey(Pack, models.DO_NOTHING, db_constraint=False, related_name="+")
    values = models.JSONField(default=dict)
    files_digest = models.CharField(max_length=32, blank=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("language", "slug"), name="pack_ships_once"),
        )

    def __str__(self) -> str:
        return f"{self.language}/{self.slug}"


class ShippedPair(models.Model):
    """A built-in pair as it was last loaded. A pair that differs from it has been edited."""

    language = models.CharField(max_length=10)
    key = models.CharField(max_length=12)
    pair = models.ForeignKey(Pair, models.DO_NOTHING, db_constraint=False, related_name="+")
    fingerprint = models.CharField(max_length=32)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=("language", "key"), name="pair_ships_once"),)

    def __str__(self) -> str:
        return f"{self.language}/{self.key}"


def new_link_key() -> str:
    """128 random bits, with no character that a chat app would cut off the end of a link."""
    return secrets.token_hex(16)


class WordListQuerySet(models.QuerySet["WordList"]):
    def playable(self) -> Self:
        return self.filter(is_taken_down=False)


class WordList(models.Model):
    """A player's own list. Its id opens nothing: that takes one of its keys, or a `ListHolder`."""

    MAX_NAME_LENGTH = 60
    # What a browser's custom words are called until their owner renames them.
    CUSTOM_WORDS = gettext_noop("My words")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # An object for each entry, with a pair's words, hint, aliases and pictures under their names.
    entries = models.JSONField(default=list)
    share_key = models.CharField(max_length=32, unique=True, default=new_link_key)
    edit_key = models.CharField(max_length=32, unique=True, default=new_link_key)
    # The browser whose custom words these are. Empty for every other list.
    custom_words_of = models.CharField(max_length=32, blank=True, db_index=True)
    # When it was last played or saved.
    used_at = models.DateTimeField(default=timezone.now, db_index=True)
    is_taken_down = models.BooleanField(default=False)

    objects = WordListQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(
                fields=("custom_words_of",),
                condition=~Q(custom_words_of=""),
                name="one_list_of_custom_words",
            ),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        """The share link."""
        return reverse("lists:shared", query={"key": self.share_key})

    @property
    def title(self) -> str:
        is_unnamed = self.custom_words_of and self.name == self.CUSTOM_WORDS
        return gettext(self.CUSTOM_WORDS) if is_unnamed else self.name

    @property
    def pair_count(self) -> int:
        return sum("word_b" in entry for entry in self.entries)

    def take_down(self) -> None:
        """Stop it being shown or dealt. Its links, and the games that use it, then say so."""
        self.is_taken_down = True
        self.save(update_fields=("is_taken_down",))


class ListHolder(models.Model):
    """A browser that made a list, or was given one of its links and used it."""

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="holders")
    browser = models.CharField(max_length=32)
    can_edit = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("browser", "word_list"), name="list_is_held_once"),
        )

    def __str__(self) -> str:
        return self.browser
