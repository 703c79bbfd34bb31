"""Deleting what has been idle too long. The privacy page quotes the periods."""

from datetime import timedelta

from django.utils import timezone

from game.models import DailyAttempt, DailyPuzzle, PhoneGame, Shelf
from wordpacks.models import WordList

GAME_IDLE = timedelta(days=30)
SHELF_IDLE = timedelta(days=180)
# Two years, with a leap day.
LIST_IDLE = timedelta(days=731)
# A puzzle can be played for two days.
ATTEMPT_IDLE = timedelta(days=2)
# While a puzzle is kept, no new one has its words.
PUZZLE_KEPT = timedelta(days=120)


def delete_expired() -> None:
    now = timezone.now()
    PhoneGame.objects.filter(used_at__lt=now - GAME_IDLE).delete()
    Shelf.objects.filter(used_at__lt=now - SHELF_IDLE).delete()
    WordList.objects.filter(used_at__lt=now - LIST_IDLE).only("pk").delete()
    DailyAttempt.objects.filter(used_at__lt=now - ATTEMPT_IDLE).delete()
    DailyPuzzle.objects.filter(day__lt=now.date() - PUZZLE_KEPT).delete()
