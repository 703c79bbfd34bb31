"""What packs or pairs would hold if some of their changes were undone. Nothing here writes."""

from collections import Counter, defaultdict
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from wordpacks.history import Among, Record
from wordpacks.models import Pack, Pair
from wordpacks.quality.entries import Entry
from wordpacks.quality.pairs import as_in_entry, as_in_pair
from wordpacks.quality.rewording import REWORDED_FIELDS, merge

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
        rows = self.model.objects.filter(pk__in=records.values("id"))
        self.stored: dict[int, Values] = {row["id"]: row for row in rows.values(*columns)}
        self.wanted: dict[int, Values | None] = {}
        self.undone: Counter[int] = Counter()
        self.refused: defaultdict[str, list[Values]] = defaultdict(list)
        self.is_obstructed = False
        self._languages = dict(Pack.objects.values_list("pk", "language"))

        edits = records.filter(history_type="~")
        links = dict(edits.values_list("pk", earlier_id(records.model)))
        linked = records.model.objects.filter(pk__in=Among(filter(None, links.values())))
        earlier = {record["pk"]: record for record in linked.values("pk", *columns)}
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
        wanted = dict(row)
        if self.model is Pair and any(row[name] != record[name] for name in REWORDED_FIELDS):
            wanted |= self._words_turned_back(record, earlier, row)
            changed = [name for name in changed if name not in REWORDED_FIELDS]
        if any(row[name] not in (record[name], earlier[name]) for name in changed):
            raise CannotUndo(_("It has been changed again since."))
        wanted |= {name: earlier[name] for name in changed}
        if wanted == row:
            raise AlreadyUndone(_("It has already been turned back."))
        return wanted

    def _words_turned_back(self, record: Values, earlier: Values, row: Values) -> Values:
        """For a pair whose words, or their details, have been changed since the record."""
        seen, before, stored = (
            Entry(
                **{name: as_in_entry(one[name]) for name in REWORDED_FIELDS},
                language=self._languages.get(row["pack_id"], ""),
            )
            for one in (record, earlier, row)
        )
        merged = merge(seen, {name: getattr(before, name) for name in REWORDED_FIELDS}, stored)
        if merged.conflicts or merged.drops_their_work:
            raise CannotUndo(_("It has been changed again since."))
        return {name: as_in_pair(getattr(merged.entry, name)) for name in REWORDED_FIELDS}
