"""Bulk writes that leave a history. Records with the same date are one action, undone together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeVar

from django.contrib.auth import get_user_model
from django.db import connection
from django.db.models import CharField, IntegerField, QuerySet, Value
from django.db.models.functions import Cast
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_noop

from wordpacks.language.text import pair_key
from wordpacks.models import Pack, Pair, pairs_written

BATCH_SIZE = 500
# The reason given for all that the loader writes.
BUILT_IN = gettext_noop("Built-in packs")
IMPORTED = gettext_noop("Imported")

# Sent when changes to pairs are taken back, with the `dates` of their actions.
changes_undone = Signal()

T = TypeVar("T")
Record = Any  # django-simple-history builds its models at run time.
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

    def update(self, pairs: Sequence[Pair]) -> None:
        """Store each pair as it now stands. Read the pairs with `select_for_update` first."""
        for pair in pairs:
            pair.key = pair_key(pair.word_a, pair.word_b)
        _make_way(pairs)
        fields = [field.name for field in Pair._meta.fields if not field.primary_key]
        # bulk_update would build a CASE expression for every value.
        Pair.objects.bulk_create(
            pairs, BATCH_SIZE, update_conflicts=True, unique_fields=["id"], update_fields=fields
        )
        for stored in _stored(pairs):
            self._record(stored, "~")

    def delete(self, rows: QuerySet[Pack] | QuerySet[Pair]) -> None:
        """Delete the rows, and with packs their pairs."""
        for ids in batches(list(rows.values_list("pk", flat=True))):
            if rows.model is Pack:
                self.delete(Pair.objects.filter(pack__in=ids))
                for pack in Pack.objects.filter(pk__in=ids):
                    self.sign(pack)
                    pack.delete()
            else:
                pairs = Pair.objects.filter(pk__in=ids)
                self._record(pairs, "-")
                # delete() would have the history library write each record again, one at a time.
                pairs._raw_delete(pairs.db)
                pairs_written.send(Pair, pair_ids=ids)

    def sign(self, row: Pack | Pair) -> None:
        """Make the row's next save() or delete() a part of this action."""
        user = get_user_model().objects.filter(pk=self.user_id).first() if self.user_id else None
        reason = self.reason or None
        vars(row).update(_history_user=user, _change_reason=reason, _history_date=self.date)

    def _record(self, rows: QuerySet[Pack] | QuerySet[Pair], kind: Literal["+", "~", "-"]) -> None:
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
            "history_change_reason": Value(self.reason or None, CharField()),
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


def _make_way(pairs: Sequence[Pair]) -> None:
    """Keys are checked row by row, so a pair must let go of one that another is about to take."""
    wanted = {(pair.pack_id, pair.key): pair.pk for pair in pairs}
    for batch in batches(pairs):
        stored = Pair.objects.filter(pk__in=[pair.pk for pair in batch])
        places = stored.values_list("pk", "pack", "key")
        if ids := [pk for pk, pack, key in places if wanted.get((pack, key), pk) != pk]:
            stored.filter(pk__in=ids).update(key=Cast("pk", CharField()))
