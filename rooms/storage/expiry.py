"""Deleting rooms that are closed, or idle too long. The privacy page quotes the periods."""

import time
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rooms.models import ExpiredCode, Presence, Room

ROOM_IDLE = timedelta(hours=24)
EXPIRED_CODE_KEPT = timedelta(days=30)
# Long enough for a process to outlast a database outage with its leases.
LAPSED_LEASE_KEPT_SECONDS = 60 * 60
# Small transactions, so that play goes on between them.
BATCH = 200


def delete_expired() -> None:
    while _expire_some_rooms():
        pass
    ExpiredCode.objects.filter(expired_at__lt=timezone.now() - EXPIRED_CODE_KEPT).delete()
    Presence.objects.filter(until__lt=time.time() - LAPSED_LEASE_KEPT_SECONDS).delete()


@transaction.atomic
def close(code: str) -> bool:
    """Delete a room now, and say whether there was one. The hub's next tick hangs up on it."""
    deleted, _ = Room.objects.filter(pk=code).delete()
    if deleted:
        ExpiredCode(code, was_closed=True).save()
    return bool(deleted)


@transaction.atomic
def _expire_some_rooms() -> bool:
    idle = Room.objects.filter(used_at__lt=timezone.now() - ROOM_IDLE)
    codes = list(idle.select_for_update(skip_locked=True).values_list("code", flat=True)[:BATCH])
    ExpiredCode.objects.bulk_create(map(ExpiredCode, codes), ignore_conflicts=True)
    Room.objects.filter(pk__in=codes).delete()
    return len(codes) == BATCH
