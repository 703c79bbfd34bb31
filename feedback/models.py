"""Players' notes, each day's counts and the owner's legal notice. None names a player."""

import re
from datetime import datetime
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from wordpacks.models import Pack, Pair, WordList


class Kind(models.TextChoices):
    REPORT = "report", "Reported list"
    THUMBS_DOWN = "thumbs_down", "Thumbs down"
    OFFER = "offer", "Offered pair"


class Reason(models.TextChoices):
    TOO_ALIKE = "too_alike", _("Too alike")
    TOO_DIFFERENT = "too_different", _("Too different")
    UNKNOWN = "unknown", _("Didn’t know it")
    OFFENSIVE = "offensive", _("Offensive")
    PERSONAL = "personal", _("Bullying or private details")
    SPAM = "spam", _("Spam or advertising")
    OTHER = "other", _("Something else")


class Decision(models.TextChoices):
    ACCEPTED = "accepted", "Accepted"
    FIXED = "fixed", "Fixed"
    RETIRED = "retired", "Retired"
    TAKEN_DOWN = "taken_down", "Taken down"
    DISMISSED = "dismissed", "Dismissed"


class NoteQuerySet(models.QuerySet["Note"]):
    def waiting(self) -> Self:
        """Undecided, and not about a pair that has meanwhile been retired or deleted."""
        in_play = Pair.objects.filter(pk=OuterRef("pair"), is_retired=False)
        return self.filter(Q(pair=None) | Exists(in_play), decision="")

    def decide(self, decision: Decision, user_id: int | None, date: datetime | None = None) -> None:
        self.update(decision=decision, decided_by=user_id, decided_at=date or timezone.now())

    def reopen(self) -> None:
        self.update(decision="", decided_by=None, decided_at=None)


class Note(models.Model):
    """What one player said of one subject: a pair that they played or offer, or a shared list."""

    MAX_COMMENT_LENGTH = 300

    # A digest of the sender and the occasion, so that a note which is sent again counts once.
    key = models.CharField(max_length=32, unique=True)
    kind = models.CharField(max_length=11, choices=Kind)
    # Notes with one subject are one item in the inbox.
    subject = models.CharField(max_length=60, db_index=True)
    reason = models.CharField(max_length=13, choices=Reason, blank=True)
    comment = models.CharField(max_length=MAX_COMMENT_LENGTH, blank=True)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)

    # The pair as it was dealt or offered. In a report from a room, that of the round just played.
    word_a = models.TextField(blank=True)
    word_b = models.TextField(blank=True)
    hint = models.TextField(blank=True)
    language = models.CharField(max_length=10, blank=True)

    # Unconstrained, as a play's is, so that a restored pair gets its notes back.
    pair = models.ForeignKey(
        Pair, models.DO_NOTHING, db_constraint=False, null=True, related_name="+"
    )
    # The pack from whose page a pair was offered.
    pack = models.ForeignKey(
        Pack, models.DO_NOTHING, db_constraint=False, null=True, related_name="+"
    )
    word_list = models.ForeignKey(WordList, models.SET_NULL, null=True, related_name="reports")
    # The list as it was reported, whatever its owner does next. Some older reports have no entries.
    list_name = models.CharField(max_length=WordList.MAX_NAME_LENGTH, blank=True)
    list_entries = models.JSONField(null=True)

    decision = models.CharField(max_length=10, choices=Decision, blank=True)
    decided_at = models.DateTimeField(null=True)
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    objects = NoteQuerySet.as_manager()

    class Meta:
        # The inbox is for whoever may change pairs.
        default_permissions = ()
        indexes = (models.Index(fields=("decision", "kind"), name="notes_by_decision"),)

    def __str__(self) -> str:
        return self.list_name if self.kind == Kind.REPORT else self.words

    @property
    def words(self) -> str:
        return " / ".join(filter(None, (self.word_a, self.word_b)))


class DailyCount(models.Model):
    """One day's play, by UTC, in one mode, language and pack."""

    # Stands for players' own words, and holds the games and rooms, which may deal many packs.
    NO_PACK = 0

    day = models.DateField()
    mode = models.CharField(max_length=20)
    language = models.CharField(max_length=10)
    pack_id = models.BigIntegerField(default=NO_PACK)
    games = models.PositiveIntegerField(default=0)
    rooms = models.PositiveIntegerField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    # Summed over the rounds.
    players = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(
                fields=("day", "mode", "language", "pack_id"), name="one_count_a_day"
            ),
        )

    def __str__(self) -> str:
        return f"{self.day} {self.mode} {self.language}"


class DailyVisits(models.Model):
    """One day's arrivals, by UTC, in one language and from one site."""

    MAX_SITE_LENGTH = 100

    day = models.DateField()
    language = models.CharField(max_length=10)
    # Empty for visits with no referrer. That row also holds the puzzle's players.
    site = models.CharField(max_length=MAX_SITE_LENGTH, blank=True)
    visits = models.PositiveIntegerField(default=0)
    puzzle_players = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("day", "language", "site"), name="one_site_a_day"),
        )

    def __str__(self) -> str:
        return f"{self.day} {self.language} {self.site}"


class LegalNotice(models.Model):
    MAX_LENGTH = 20_000

    language = models.CharField(max_length=10, unique=True)
    text = models.TextField(
        max_length=MAX_LENGTH,
        help_text="Plain text, linked from the footer. An empty line starts a paragraph, "
        "and web and email addresses become links.",
    )

    def __str__(self) -> str:
        return str(dict(settings.LANGUAGES).get(self.language, self.language))

    @property
    def paragraphs(self) -> list[list[str]]:
        """Each as its lines."""
        return [one.splitlines() for one in re.split(r"\n\s*\n", self.text)]
