"""Bulk writes that leave a history. Records with the same date are one action, undone together.

Every game waits while SQLite is being written. So these writes pass plain values to the database
and copy their records inside it: Django's and the history library's take several times as long.
"""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter
from typing import Any, Literal, TypeVar

from django.contrib.auth import get_user_model
from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper
from django.db.models import CharField, Func, IntegerField, JSONField, Model, QuerySet, Value
from django.db.models.functions import Cast
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_noop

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
_COLUMNS = [one.attname for one in Pair._meta.fields if not one.primary_key]


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH_SIZE] for start in range(0, len(items), BATCH_SIZE))


class Among(Func):
    """Any number of ids for an `__in` lookup, as one parameter."""

    template = "(SELECT value::bigint FROM json_array_elements_text(%(expressions)s))"
    output_field = IntegerField()

    def __init__(self, ids: Iterable[int]) -> None:
        super().__init__(Value(json.dumps(list(ids))))

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "(SELECT value FROM json_each(%(expressions)s))"
        return self.as_sql(compiler, connection, template=template)


@contextmanager
def writing_after(prepare: Callable[[], T], pair_ids: Collection[int]) -> Iterator[T]:
    """A transaction, with what `prepare` worked out from these pairs before it began.

    If one of them was written meanwhile, `prepare` is called again.
    """
    records = Pair.history.filter(id__in=Among(pair_ids))
    while True:
        count, prepared = records.count(), prepare()
        with transaction.atomic():
            list(_pairs(pair_ids).select_for_update().values_list("pk"))
            if records.count() == count:
                yield prepared
                return


@dataclass(frozen=True)
class Action:
    """Why, by whom and when rows are written. Call its methods inside a transaction."""

    reason: str
    user_id: int | None = None
    date: datetime = field(default_factory=timezone.now)

    def add(self, rows: Rows) -> None:
        """Pairs must have their keys, and either all or none of them an id."""
        if pairs := [row for row in rows if isinstance(row, Pair)]:
            _insert(pairs)
            self._record_pairs([pair.pk for pair in pairs], "+")
        elif packs := [row for row in rows if isinstance(row, Pack)]:
            Pack.objects.bulk_create(packs)
            for pack in packs:
                # SQLite before 3.35 does not say which ids it gave.
                pack.pk = pack.pk or Pack.objects.get(language=pack.language, slug=pack.slug).pk
            self._record(Pack.objects.filter(pk__in=Among(pack.pk for pack in packs)), "+")

    def change(self, rows: Rows, **values: object) -> None:
        """Give every row the same values."""
        if rows:
            stored = type(rows[0]).objects.filter(pk__in=Among(row.pk for row in rows))
            stored.update(**values)
            self._record(stored, "~")

    def update(self, pairs: Sequence[Pair], columns: Collection[str] = _COLUMNS) -> None:
        """Store these columns of each pair, which must be locked and have its new key."""
        if pairs and columns:
            if "key" in columns or "pack_id" in columns:
                _make_way(pairs)
                columns = {*columns, "key"}
            changes = ", ".join(f'"{name}" = excluded."{name}"' for name in sorted(columns))
            _insert(pairs, f"ON CONFLICT (id) DO UPDATE SET {changes}")
            self._record_pairs([pair.pk for pair in pairs], "~")

    def delete(self, rows: QuerySet[Pack] | QuerySet[Pair]) -> None:
        """Delete the rows, and with packs their pairs."""
        ids = list(rows.values_list("pk", flat=True))
        if rows.model is Pack:
            self.delete(Pair.objects.filter(pack__in=Among(ids)))
            for pack in Pack.objects.filter(pk__in=Among(ids)):
                self.sign(pack)
                pack.delete()
        elif ids:
            self._record(_pairs(ids), "-")
            # delete() would have the history library write each record again, one at a time.
            _pairs(ids)._raw_delete(rows.db)
            pairs_written.send(Pair, pair_ids=ids)

    def restore(self, deletions: QuerySet[Record]) -> None:
        """Add again the pairs whose deletions these records are."""
        ids = list(deletions.values_list("id", flat=True))
        _copy(deletions.values_list("id", *_COLUMNS), Pair, ["id", *_COLUMNS])
        self._record_pairs(ids, "+")

    def sign(self, row: Pack | Pair) -> None:
        """Make the row's next save() or delete() a part of this action."""
        user = get_user_model().objects.filter(pk=self.user_id).first() if self.user_id else None
        reason = self.reason or None
        vars(row).update(_history_user=user, _change_reason=reason, _history_date=self.date)

    def _record_pairs(self, ids: list[int], kind: Literal["+", "~"]) -> None:
        self._record(_pairs(ids), kind)
        pairs_written.send(Pair, pair_ids=ids)

    def _record(self, rows: QuerySet[Pack] | QuerySet[Pair], kind: Literal["+", "~", "-"]) -> None:
        records = rows.model.history.model
        copied = [tracked.attname for tracked in records.tracked_fields]
        stamps = {
            "history_type": Value(kind),
            "history_date": Value(self.date),
            "history_change_reason": Value(self.reason or None, CharField()),
            "history_user_id": Value(self.user_id, IntegerField()),
        }
        values = rows.order_by("pk").values_list(*copied, *stamps.values())
        _copy(values, records, [*copied, *stamps])


def _pairs(ids: Iterable[int]) -> QuerySet[Pair]:
    return Pair.objects.filter(pk__in=Among(ids))


def _insert_into(model: Any, columns: Iterable[str]) -> str:
    table, *names = map(connection.ops.quote_name, (model._meta.db_table, *columns))
    return f"INSERT INTO {table} ({', '.join(names)})"


def insert_plainly(rows: Sequence[Model]) -> None:
    """A quicker `bulk_create`, for rows of plain values that need no history, and no id back."""
    if rows:
        columns = [one.attname for one in rows[0]._meta.fields if not one.primary_key]
        sql = f"{_insert_into(rows[0], columns)} VALUES ({', '.join(['%s'] * len(columns))})"
        with connection.cursor() as cursor:
            cursor.executemany(sql, list(map(attrgetter(*columns), rows)))


def _copy(values: QuerySet[Any], model: Any, columns: Iterable[str]) -> None:
    select, parameters = values.query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(f"{_insert_into(model, columns)} {select}", parameters)


def _insert(pairs: Sequence[Pair], on_conflict: str = "") -> None:
    """Write the pairs, and give new ones their ids."""
    columns = ["id", *_COLUMNS] if pairs[0].pk else _COLUMNS
    values_of, row = attrgetter(*columns), f"({', '.join(['%s'] * len(columns))})"
    lists = [
        n for n, name in enumerate(columns) if isinstance(Pair._meta.get_field(name), JSONField)
    ]
    with connection.cursor() as cursor:
        for batch in batches(pairs):
            values: list[Any] = []
            for pair in batch:
                own = list(values_of(pair))
                for place in lists:
                    own[place] = json.dumps(own[place]) if own[place] else "[]"
                values += own
            rows = ", ".join([row] * len(batch))
            sql = f"{_insert_into(Pair, columns)} VALUES {rows} {on_conflict}"
            for pair, pk in zip(batch, _new_ids(cursor, sql, values, len(batch)), strict=True):
                pair.id, pair._state.adding = pair.id or pk, False


def _new_ids(cursor: CursorWrapper, insert: str, values: list[Any], count: int) -> Sequence[int]:
    if connection.vendor == "sqlite":
        # It has no RETURNING before 3.35, but one writer, who numbers a statement's rows in turn.
        cursor.execute(insert, values)
        return range(cursor.lastrowid - count + 1, cursor.lastrowid + 1)
    cursor.execute(f"{insert} RETURNING id", values)
    return [pk for (pk,) in cursor.fetchall()]


def _make_way(pairs: Sequence[Pair]) -> None:
    """Keys are checked row by row, so a pair must let go of one that another is about to take."""
    wanted = {(pair.pack_id, pair.key): pair.pk for pair in pairs}
    places = _pairs(wanted.values()).values_list("pk", "pack", "key")
    if ids := [pk for pk, pack, key in places if wanted.get((pack, key), pk) != pk]:
        _pairs(ids).update(key=Cast("pk", CharField()))
