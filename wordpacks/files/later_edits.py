"""Keeps an old export from turning back what was edited while it lay in a spreadsheet."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext as _

from wordpacks.files.changes import Change
from wordpacks.files.ids import version_in
from wordpacks.files.matching import Row
from wordpacks.history import IMPORTED, Record, batches
from wordpacks.models import Pair
from wordpacks.quality.entries import Entry, Problem
from wordpacks.quality.pairs import entry_of, version_of


class LaterEdits:
    """What happened to the rows' pairs after they were exported.

    The importer's own imports do not count, so a file can be corrected and imported again.
    """

    def __init__(self, rows: Sequence[Row], importer_id: int | None) -> None:
        self.importer_id = importer_id
        versions = {
            row.pair.pk: version_in(row.entry.pair_id) for row in rows if row.pair and row.by_id
        }
        # For each pair, its record at the export and then the later ones.
        self.records: defaultdict[int, list[Record]] = defaultdict(list)
        for ids in batches(list(versions)):
            for record in Pair.history.filter(id__in=ids).order_by("pk"):
                if record.pk == versions[record.id] or record.id in self.records:
                    self.records[record.id].append(record)

    def as_exported(self, pair: Pair) -> Entry:
        """The pair as the row showed it or, if that is not known, as it is."""
        records = self.records[pair.pk]
        return version_of(records[0], entry_of(pair)) if records else entry_of(pair)

    def spare(self, change: Change) -> tuple[Change, list[Problem]]:
        """The change without its outdated cells, and a warning for each later edit it meets."""
        records = self.records[change.pair.pk]
        values, warnings = dict(change.values), []
        for (name, value), difference in zip(
            change.values.items(), change.differences, strict=True
        ):
            column, wanted = ("pack_id", value.pk) if name == "pack" else (name, value)
            if not self._was_edited(records, column):
                continue
            if wanted == getattr(records[0], column):
                del values[name]
                message = _("%(field)s became “%(theirs)s” after your export, and stays so.")
            else:
                message = _("%(field)s became “%(theirs)s” after your export. Yours replaces it.")
            message %= {"field": difference.label, "theirs": difference.old}
            warnings.append(Problem(change.line, message, change.place))
        return replace(change, values=values), warnings

    def _was_edited(self, records: list[Record], column: str) -> bool:
        edits = [b for a, b in pairwise(records) if getattr(a, column) != getattr(b, column)]
        own = (IMPORTED, self.importer_id)
        return bool(edits) and (edits[-1].history_change_reason, edits[-1].history_user_id) != own
