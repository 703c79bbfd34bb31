"""Storing each day's visits and puzzle players. Visits wait in memory, so that no page writes."""

import threading
from collections import Counter
from datetime import date

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Greatest
from django.utils import timezone

from feedback.models import DailyVisits

MAX_SITE_LENGTH = DailyVisits.MAX_SITE_LENGTH
# Anybody can name any referrer. Sites beyond these count as `OTHER_SITES`.
MAX_SITES_A_DAY = 200
OTHER_SITES = "other"

_waiting: Counter[tuple[date, str, str]] = Counter()
_lock = threading.Lock()


def count(language: str, site: str) -> None:
    today = timezone.localdate()
    with _lock:
        if site and len(_waiting) >= MAX_SITES_A_DAY and (today, language, site) not in _waiting:
            site = OTHER_SITES
        _waiting[today, language, site] += 1


def store() -> None:
    """If the database is away, the visits go on waiting."""
    with _lock:
        taken = _waiting.copy()
    if not taken:
        return
    with transaction.atomic():
        # In one order, or two processes could each wait for a row that the other has locked.
        for (day, language, site), visits in sorted(taken.items()):
            row, _ = DailyVisits.objects.get_or_create(
                day=day, language=language, site=_within_limit(day, site)
            )
            DailyVisits.objects.filter(pk=row.pk).update(visits=F("visits") + visits)
    with _lock:
        left = _waiting - taken
        _waiting.clear()
        _waiting.update(left)


def store_puzzle_players(day: date, language: str, players: int) -> None:
    """The highest count stands, since the attempts that were counted move on and are deleted."""
    row, _ = DailyVisits.objects.get_or_create(day=day, language=language, site="")
    if players > row.puzzle_players:
        most = Greatest("puzzle_players", players)
        DailyVisits.objects.filter(pk=row.pk).update(puzzle_players=most)


def _within_limit(day: date, site: str) -> str:
    known = set(DailyVisits.objects.filter(day=day).values_list("site", flat=True))
    return site if not site or site in known or len(known) < MAX_SITES_A_DAY else OTHER_SITES
