"""The statements that every tap runs on a one-phone game's row.

They are written out because the ORM took several times longer to build them than the database
takes to run them. Everything else goes through the models.
"""

from dataclasses import dataclass
from uuid import UUID

from django.db import connection
from django.http import Http404
from django.utils import timezone

_SELECT = (
    "SELECT revision, format_version, state FROM game_phonegame WHERE id = %s AND browser = %s"
)
_UPDATE = (
    "UPDATE game_phonegame SET revision = revision + 1, state = %s, used_at = %s WHERE id = %s"
)


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: UUID
    browser: str
    revision: int
    format_version: int
    state: str

    def __str__(self) -> str:
        return str(self.id)


def read(browser: str, game_id: UUID) -> StoredGame:
    """Another browser's game is as missing as one that never was."""
    return _select(_SELECT, browser, game_id)


def lock(browser: str, game_id: UUID) -> StoredGame:
    """Only inside a transaction. On SQLite, the transaction itself is the lock."""
    can_lock = connection.features.has_select_for_update
    return _select(f"{_SELECT} FOR UPDATE" if can_lock else _SELECT, browser, game_id)


def write(row: StoredGame, state: str) -> int:
    """Store the next state of a locked row, and return its revision."""
    with connection.cursor() as cursor:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        cursor.execute(_UPDATE, [state, now, row.id.hex])
    return row.revision + 1


def _select(statement: str, browser: str, game_id: UUID) -> StoredGame:
    with connection.cursor() as cursor:
        cursor.execute(statement, [game_id.hex, browser])
        found = cursor.fetchone()
    if found is None:
        raise Http404
    return StoredGame(game_id, browser, *found)
