"""The statements that every tap runs on a room's row, and every tick on all the rooms of a process.

They are written out because the ORM took several times longer to build them than the database
takes to run them. Everything else goes through the models.
"""

from collections.abc import Collection, Sized
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import connection

_SELECT = "SELECT uid, revision, format_version, state FROM rooms_room WHERE code = %s"
_UPDATE = (
    "UPDATE rooms_room SET revision = revision + 1, state = %s, used_at = COALESCE(%s, used_at) "
    "WHERE code = %s"
)
_RENEW = "UPDATE rooms_presence SET until = %s WHERE id IN"


@dataclass(frozen=True, slots=True)
class StoredRoom:
    code: str
    uid: UUID
    revision: int
    format_version: int
    state: str

    def __str__(self) -> str:
        return self.code


def read(code: str) -> StoredRoom | None:
    return _select(_SELECT, code)


def lock(code: str) -> StoredRoom | None:
    """Only inside a transaction. On SQLite, the transaction itself is the lock."""
    can_lock = connection.features.has_select_for_update
    return _select(f"{_SELECT} FOR UPDATE" if can_lock else _SELECT, code)


def write(row: StoredRoom, state: str, used_at: datetime | None) -> int:
    """Store the next state of a locked row, and return its revision."""
    with connection.cursor() as cursor:
        moment = connection.ops.adapt_datetimefield_value(used_at)
        cursor.execute(_UPDATE, [state, moment, row.code])
    return row.revision + 1


def revisions(codes: Collection[str]) -> dict[str, int]:
    return dict(_select_among("SELECT code, revision FROM rooms_room WHERE code IN", codes))


def leases(codes: Collection[str]) -> list[tuple[int, str, str, bool, float]]:
    select = "SELECT id, room_id, digest, is_screen, until FROM rooms_presence WHERE room_id IN"
    return _select_among(select, codes)


def renew(leases: Collection[int], until: float) -> None:
    if leases:
        with connection.cursor() as cursor:
            cursor.execute(f"{_RENEW} {_places(leases)}", [until, *leases])


def _places(values: Sized) -> str:
    return f"({', '.join(['%s'] * len(values))})"


def _select_among(statement: str, codes: Collection[str]) -> list[Any]:
    if not codes:
        return []
    with connection.cursor() as cursor:
        cursor.execute(f"{statement} {_places(codes)}", list(codes))
        rows: list[Any] = cursor.fetchall()
    return rows


def _select(statement: str, code: str) -> StoredRoom | None:
    with connection.cursor() as cursor:
        cursor.execute(statement, [code])
        found = cursor.fetchone()
    return StoredRoom(code, UUID(str(found[0])), *found[1:]) if found else None
