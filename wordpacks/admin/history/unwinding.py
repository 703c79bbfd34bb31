"""What packs or pairs would hold if some of their changes were undone. Nothing here writes."""

from collections import Counter, defaultdict
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from wordpacks.history import Record, batches

Values = dict[str, Any]  # A row's columns. Tens of thousands load far faster than objects.


class CannotUndo(Exception):
    """Its text is the reason, as a sentence."""


class AlreadyUndone(CannotUndo):
    """There is nothing left to take back."""


def earlier_id(records: type[Record]) -> Subquery:
    """For each record, the id of the one before it about the same row."""
    before = records.objects.filter(id=OuterRef("id"), pk__lt=OuterRef("pk"))
    return Subquery(before.order_by("-pk").values("pk")[:1])


class Unwinding:
    """Takes back each record in memory, newest first, unless that would harm a later change.

    `stored` holds the rows as they are, and `wanted` those that should change: None if they
    should go. Both are by id.
    """

    def __init__(self, records: QuerySet[Record]) -> None:
        self.model = records.model.instance_type
        columns = [field.attname for field in self.model._meta.fields]
        self._edited = [field.attname for field in self.model._meta.fields if field.editable]
        rows = self.model.objects.filter(pk__in=records.values("id")).select_for_update()
        self.stored: dict[int, Values] = {row["id"]: row for row in rows.values(*columns)}
        self.wanted: dict[int, Values | None] = {}
        self.undone: Counter[int] = Counter()
        self.refused: defaultdict[str, list[Values]] = defaultdict(list)
        self.is_obstructed = False

        edits = records.filter(history_type="~")
        links = dict(edits.values_list("pk", earlier_id(records.model)))
        earlier = {
            record["pk"]: record
            for ids in batches(list(links.values()))
            for record in records.model.objects.filter(pk__in=ids).values("pk", *columns)
        }
        for record in records.order_by("-pk").values("pk", "history_type", *columns):
            kind, before = record.pop("history_type"), earlier.get(links.get(record.pop("pk")))
            try:
                self.wanted[record["id"]] = self._take_back(kind, record, before)
            except CannotUndo as reason:
                self.refused[str(reason)].append(record)
                self.is_obstructed |= not isinstance(reason, AlreadyUndone)
            else:
                self.undone[record["id"]] += 1

    def refuse(self, pk: int, reason: str) -> None:
        """Leave a row as it is stored after all."""
        row = self.wanted.pop(pk) or self.stored[pk]
        self.refused[reason] += [row] * self.undone.pop(pk)
        self.is_obstructed = True

    def _take_back(self, kind: str, record: Values, earlier: Values | None) -> Values | None:
        row = self.wanted.get(record["id"], self.stored.get(record["id"]))
        if kind == "-":
            if row:
                raise AlreadyUndone(_("It has already been restored."))
            return record
        if row is None:
            raise (AlreadyUndone if kind == "+" else CannotUndo)(_("It has been deleted since."))
        if kind == "+":
            # Publishing a new pack is no work that could be lost.
            if any(row[name] != record[name] for name in self._edited if name != "is_draft"):
                raise CannotUndo(_("It has been changed again since."))
            return None
        if earlier is None:
            raise CannotUndo(_("No earlier version was recorded."))
        changed = [name for name in self._edited if record[name] != earlier[name]]
        if all(row[name] == earlier[name] for name in changed):
            raise AlreadyUndone(_("It has already been turned back."))
        if any(row[name] not in (record[name], earlier[name]) for name in changed):
            raise CannotUndo(_("It has been changed again since."))
        return row | {name: earlier[name] for name in changed}
