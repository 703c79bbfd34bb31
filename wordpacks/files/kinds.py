"""Whether each pack of an import holds words or questions."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext as _

from wordpacks.files.matching import Row
from wordpacks.quality.entries import Problem
from wordpacks.quality.questions import kind_of


def settle_kinds(rows: Sequence[Row]) -> list[Problem]:
    """Give each new pack its kind, and return each pack's first row of the other kind."""
    by_pack = defaultdict(list)
    for row in rows:
        by_pack[row.destination.pack.language, row.destination.pack.slug].append(row)
    problems = []
    for own in by_pack.values():
        pack = own[0].destination.pack
        if own[0].destination.is_new:
            pack.kind = kind_of([row.entry for row in own])
        if stray := next((row for row in own if _kind(row) not in {"", pack.kind}), None):
            message = _("“%(pack)s” is a pack of %(kind)s, but this row holds %(other)s.")
            message %= {"pack": pack.name, "kind": pack.kind, "other": _kind(stray)}
            problems.append(stray.entry.problem(message))
    return problems


def _kind(row: Row) -> str:
    return row.entry.kind or (row.pair.pack.kind if row.pair else "")
