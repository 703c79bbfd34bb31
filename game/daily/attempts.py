"""Each browser's moves. The server keeps them, so that no page can take one back."""

from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from game.daily.puzzles import Move, Progress, apply
from game.models import DailyAttempt, DailyPuzzle, DailyResult
from game.storage import codec, states

STILL_PLAYING = timedelta(hours=1)


def attempt_at(browser: str, language: str, day: date) -> DailyAttempt | None:
    attempts = DailyAttempt.objects.filter(puzzle__language=language, puzzle__day=day)
    return attempts.filter(browser=browser).first()


def progress_of(attempt: DailyAttempt | None) -> Progress:
    """A damaged attempt starts afresh."""
    if attempt is None or states.is_damaged(Progress, attempt):
        return Progress()
    return states.load(Progress, attempt)


@transaction.atomic
def make_move(browser: str, daily: DailyPuzzle, move: Move, step: int) -> None:
    attempt, _ = DailyAttempt.objects.select_for_update().get_or_create(
        puzzle=daily, browser=browser, defaults={"state": codec.dump(Progress())}
    )
    before = progress_of(attempt)
    # A repeated move is not stored, so that `used_at` stays the time of the last real one.
    if (after := apply(before, move, step)) != before:
        states.save(attempt, after)
        if after.is_over:
            solved_in = after.clue_round if after.is_solved else 0
            result = {"solved_in": solved_in, "ended_at": attempt.used_at}
            DailyResult.objects.get_or_create(puzzle=daily, browser=browser, defaults=result)


def is_being_played(attempt: DailyAttempt | None) -> bool:
    is_recent = attempt is not None and attempt.used_at > timezone.now() - STILL_PLAYING
    return is_recent and not progress_of(attempt).is_over
