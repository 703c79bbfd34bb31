"""Bulk writes that leave a history. Records with the same date are one action, undone together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, TypeVar

from django.db import connection
from django.db.models import IntegerField, QuerySet, Value
from django.utils import timezone

from wordpacks.models import Pack, Pair

BATCH_SIZE = 500

T = TypeVar("T")
Rows = Sequence[Pack] | Sequence[Pair]


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH_SIZE] for start in range(0, len(items), BATCH_SIZE))


@dataclass(frozen=True)
class Action:
    """Why, by whom and when rows are written. Call its methods inside a transaction."""

    reason: str
    user_id: int | None = None
    date: datetime = field(default_factory=timezone.now)

    def add(self, rows: Rows) -> None:
        if rows:
            type(rows[0]).objects.bulk_create(rows, BATCH_SIZE)  # type: ignore[arg-type]
        for stored in _stored(rows):
            self._record(stored, "+")

    def change(self, rows: Rows, **values: object) -> None:
        """Give every row the same values."""
        for stored in _stored(rows):
            stored.update(**values)
            self._record(stored, "~")

    def _record(self, rows: QuerySet[Pack] | QuerySet[Pair], kind: Literal["+", "~"]) -> None:
        """Copy the rows inside the database, because games wait while SQLite is being written.

        django-simple-history's bulk functions build an object for each record. With
        `bulk_create_with_history` in `add`, `commit_import` of 20,000 pairs takes 2.5 times as
        long: 5.1 s against 2.0 s of processor time, the best of three alternating runs on SQLite.
        """
        records = rows.model.history.model
        copied = [tracked.attname for tracked in records.tracked_fields]
        stamps = {
            "history_type": Value(kind),
            "history_date": Value(self.date),
            "history_change_reason": Value(self.reason),
            "history_user_id": Value(self.user_id, IntegerField()),
        }
        values = rows.order_by("pk").values_list(*copied, *stamps.values())
        select, parameters = values.query.sql_with_params()
        table, *columns = map(connection.ops.quote_name, (records._meta.db_table, *copied, *stamps))
        with connection.cursor() as cursor:
            cursor.execute(f"INSERT INTO {table} ({', '.join(columns)}) {select}", parameters)


def _stored(rows: Rows) -> Iterator[QuerySet[Pack] | QuerySet[Pair]]:
    for ids in batches([row.pk for row in rows]):
        yield type(rows[0]).objects.filter(pk__in=ids)
