"""Deleting what has been idle too long. The privacy page quotes the periods."""

from datetime import timedelta

from django.utils import timezone

from game.models import DailyAttempt, DailyResult, PhoneGame, PracticePuzzle, Shelf
from wordpacks.models import WordList

GAME_IDLE = timedelta(days=30)
SHELF_IDLE = timedelta(days=180)
# Two years, with a leap day.
LIST_IDLE = timedelta(days=731)
# Longer than the 50 hours for which a date lasts on Earth, so that no day gets a second try.
ATTEMPT_IDLE = timedelta(days=3)


def delete_expired() -> None:
    now = timezone.now()
    PhoneGame.objects.filter(used_at__lt=now - GAME_IDLE).delete()
    Shelf.objects.filter(used_at__lt=now - SHELF_IDLE).delete()
    WordList.objects.filter(used_at__lt=now - LIST_IDLE).only("pk").delete()
    DailyAttempt.objects.filter(used_at__lt=now - ATTEMPT_IDLE).delete()
    PracticePuzzle.objects.filter(used_at__lt=now - ATTEMPT_IDLE).delete()
    DailyResult.objects.filter(ended_at__lt=now - LIST_IDLE).delete()
