"""The statements that every tap runs on a game's or a room's row.

They are written out because the ORM took several times longer to build them than the database
takes to run them. Everything else goes through the models.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import connection


@dataclass(frozen=True, slots=True)
class StateTable:
    """The table of a `StoredState` model, its primary key, and one more column to read.

    These names are written into statements, so they come from the code and never from a request.
    """

    name: str
    key: str
    extra: str

    def read(self, key: str, *, lock: bool = False) -> tuple[Any, int, int, str] | None:
        """A row's extra column, revision, format version and state.

        Lock only inside a transaction. On SQLite, the transaction itself is the lock.
        """
        columns = f"{self.extra}, revision, format_version, state"
        statement = f"SELECT {columns} FROM {self.name} WHERE {self.key} = %s"  # noqa: S608
        if lock and connection.features.has_select_for_update:
            statement += " FOR UPDATE"
        return next(iter(run(statement, key)), None)

    def write(self, key: str, state: str, used_at: datetime | None) -> None:
        """Store the next revision of a locked row."""
        changes = "revision = revision + 1, state = %s, used_at = COALESCE(%s, used_at)"
        moment = connection.ops.adapt_datetimefield_value(used_at)
        run(f"UPDATE {self.name} SET {changes} WHERE {self.key} = %s", state, moment, key)  # noqa: S608


def run_in(statement: str, *values: object, among: Collection[object]) -> list[Any]:
    """Run a statement that ends with a column, for the rows where that is `among` some values."""
    places = ", ".join(["%s"] * len(among))
    return run(f"{statement} IN ({places})", *values, *among) if among else []


def run(statement: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        rows: list[Any] = cursor.fetchall() if cursor.description else []
    return rows
