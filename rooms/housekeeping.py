"""Deleting what has been idle too long. Every process does it, so no cron is needed."""

import time

from django.db import transaction
from django.utils import timezone

from game import retention
from game.models import PhoneGame, Shelf
from rooms.models import ExpiredCode, Presence, Room

EVERY_SECONDS = 10 * 60
# Small transactions, so that play goes on between them.
BATCH = 200
# Long enough for a process to outlast a database outage with its leases.
LAPSED_LEASE_KEPT_SECONDS = 60 * 60


def sweep() -> None:
    now = timezone.now()
    while _expire_some_rooms():
        pass
    PhoneGame.objects.filter(used_at__lt=now - retention.GAME_IDLE).delete()
    Shelf.objects.filter(used_at__lt=now - retention.SHELF_IDLE).delete()
    ExpiredCode.objects.filter(expired_at__lt=now - retention.EXPIRED_CODE_KEPT).delete()
    Presence.objects.filter(until__lt=time.time() - LAPSED_LEASE_KEPT_SECONDS).delete()


@transaction.atomic
def _expire_some_rooms() -> bool:
    idle = Room.objects.filter(used_at__lt=timezone.now() - retention.ROOM_IDLE)
    codes = list(idle.select_for_update(skip_locked=True).values_list("code", flat=True)[:BATCH])
    ExpiredCode.objects.bulk_create(map(ExpiredCode, codes), ignore_conflicts=True)
    Room.objects.filter(pk__in=codes).delete()
    return len(codes) == BATCH
