"""Each browser's moves. The server keeps them, so that no page can take one back."""

from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from game.daily.puzzles import Move, Progress, apply
from game.models import DailyAttempt, DailyPuzzle
from game.storage import codec, states

STILL_PLAYING = timedelta(hours=1)


def progress_of(browser: str, daily: DailyPuzzle) -> Progress:
    attempt = daily.attempts.filter(browser=browser).first()
    return states.load(Progress, attempt) if attempt else Progress()


@transaction.atomic
def make_move(browser: str, daily: DailyPuzzle, move: Move, step: int) -> None:
    attempt, _ = DailyAttempt.objects.select_for_update().get_or_create(
        puzzle=daily, browser=browser, defaults={"state": codec.dump(Progress())}
    )
    states.save(attempt, apply(states.load(Progress, attempt), move, step))


def being_played(browser: str, language: str, since: date) -> DailyPuzzle | None:
    """The puzzle of the browser's last move, if that was lately and did not end it."""
    attempts = DailyAttempt.objects.filter(
        browser=browser,
        puzzle__language=language,
        puzzle__day__gte=since,
        used_at__gt=timezone.now() - STILL_PLAYING,
    )
    last = attempts.select_related("puzzle").order_by("used_at").last()
    return last.puzzle if last and not states.load(Progress, last).is_over else None
