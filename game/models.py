"""What is stored: a game as one row, and what a browser keeps between games."""

import uuid

from django.db import models
from django.utils import timezone

# Stored beside every state. A new field with a default needs no new version; any other change
# does, together with a data migration.
FORMAT_VERSION = 2


class StoredState(models.Model):
    """One JSON state, changed only in a transaction that holds the row's lock."""

    state = models.TextField()
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    # Rises with every change, so that a phone can drop an update that is older than its screen.
    revision = models.PositiveBigIntegerField(default=1)
    used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class PhoneGame(StoredState):
    """A game on one phone. Its state is a `game.engine.state.Game`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    browser = models.CharField(max_length=32, db_index=True)
    # A `game.offline.moving.Receipt` for each time that it came back from play without signal.
    receipts = models.JSONField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.id)


class Shelf(StoredState):
    """A browser's dealt pairs and last setup. Its state is a `game.storage.shelves.Contents`."""

    browser = models.CharField(primary_key=True, max_length=32)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.browser


class DailyPuzzle(StoredState):
    """One language's puzzle of one day. Its state is a `game.daily.puzzles.Puzzle`."""

    language = models.CharField(max_length=10)
    day = models.DateField()
    number = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("language", "day"), name="one_puzzle_a_day"),
        )

    def __str__(self) -> str:
        return f"{self.language} {self.day}"


class DailyAttempt(StoredState):
    """A browser's moves in a puzzle. Its state is a `game.daily.puzzles.Progress`."""

    puzzle = models.ForeignKey(DailyPuzzle, models.CASCADE, related_name="attempts")
    browser = models.CharField(max_length=32)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("browser", "puzzle"), name="one_attempt_a_puzzle"),
        )

    def __str__(self) -> str:
        return self.browser


class DailyResult(models.Model):
    """How a browser's first finished attempt at a puzzle ended. It outlasts the moves."""

    puzzle = models.ForeignKey(DailyPuzzle, models.CASCADE, related_name="results", db_index=False)
    browser = models.CharField(max_length=32)
    # The clue round in which it was solved, or 0.
    solved_in = models.PositiveSmallIntegerField()
    # Brought from another browser, whose own result already counts among the puzzle's players.
    is_copy = models.BooleanField(default=False)
    ended_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("browser", "puzzle"), name="one_result_a_puzzle"),
        )
        indexes = (
            models.Index(fields=("puzzle", "is_copy", "solved_in"), name="results_of_a_puzzle"),
        )

    def __str__(self) -> str:
        return self.browser


class PracticePuzzle(StoredState):
    """A browser's latest in one language. Its state is a `game.daily.practice.Practice`."""

    browser = models.CharField(max_length=32)
    language = models.CharField(max_length=10)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("browser", "language"), name="one_practice_at_a_time"),
        )

    def __str__(self) -> str:
        return self.browser
