"""A streamed room's watch link, which holds the room's `uid` in place of its code."""

from uuid import UUID

from rooms.models import Room


def watch_key(code: str) -> UUID | None:
    return Room.objects.filter(pk=code).values_list("uid", flat=True).first()


def code_watched_with(key: UUID) -> str:
    """An empty string if no room has this key."""
    return Room.objects.filter(uid=key).values_list("code", flat=True).first() or ""
