"""The private link that takes a streak and its results to another phone.

The link is signed, and holds the streak itself, so the server stores nothing for it.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from django.core import signing
from django.db import transaction

from game.daily import streaks
from game.daily.streaks import Streak
from game.models import DailyAttempt, DailyResult

LINK_LASTS = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Transfer:
    # The old browser's id, which is not its key and opens nothing else.
    browser: str
    streak: Streak

    @classmethod
    def from_key(cls, key: str) -> Self | None:
        try:
            browser, cookie = signing.loads(key, salt="streak", max_age=LINK_LASTS)
        except signing.BadSignature:
            return None
        return cls(browser, Streak.from_cookies({streaks.COOKIE: cookie}))

    def as_key(self) -> str:
        return signing.dumps([self.browser, self.streak.as_cookie()], salt="streak")

    @transaction.atomic
    def copy_to(self, browser: str) -> None:
        """A puzzle that both browsers have played stays as the new one has it."""
        has_tried = DailyAttempt.objects.filter(browser=browser).values("puzzle")
        has_ended = DailyResult.objects.filter(browser=browser).values("puzzle")
        attempts = [
            *DailyAttempt.objects.filter(browser=self.browser).exclude(puzzle__in=has_tried)
        ]
        results = [*DailyResult.objects.filter(browser=self.browser).exclude(puzzle__in=has_ended)]
        for attempt in attempts:
            attempt.pk, attempt.browser = None, browser
        for result in results:
            result.pk, result.browser, result.is_copy = None, browser, True
        DailyAttempt.objects.bulk_create(attempts, ignore_conflicts=True)
        DailyResult.objects.bulk_create(results, ignore_conflicts=True)
