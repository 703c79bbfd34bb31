"""Which stored pair each row of a file stands for: by its id, or else by its words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from wordpacks.files.destinations import Destination
from wordpacks.files.ids import Origin, has_key
from wordpacks.history import Among
from wordpacks.models import Pair
from wordpacks.quality.checks import has_same_words
from wordpacks.quality.entries import Entry, Problem
from wordpacks.quality.pairs import entry_of
from wordpacks.quality.questions import kind_of
from wordpacks.text import letters_key


@dataclass
class Row:
    entry: Entry
    destination: Destination
    origin: Origin | None = None
    pair: Pair | None = None
    by_id: bool = False
    # It goes into a pack that leaves the pair of its id alone.
    is_copy: bool = False
    # The earlier row that has this one's id, where nothing tells which is the copy.
    rival: Entry | None = None
    # The pair whose row was copied to make this one.
    model: Pair | None = None


def match(rows: Sequence[Row], *, finds_absent: bool) -> list[Pair]:
    """Settle each row's pair. With `finds_absent`, return its pack's pairs that have no row.

    A row arrives with the pair that its id names, if any. No pair is left with two rows.
    """
    owners: dict[int, Row] = {}
    # A row that was copied to start a new pair has its model's id. The model kept its words.
    for row in sorted(rows, key=lambda row: not _has_own_words(row)):
        if row.pair and (owner := owners.setdefault(row.pair.pk, row)) is not row:
            row.pair, row.model = None, row.pair
            row.rival = None if _has_own_words(owner) else owner.entry
        row.by_id = row.pair is not None
    packs = {row.destination.pack.pk for row in rows if not row.pair and not row.destination.is_new}
    # A file is not about a pack that one of its pairs only moves into.
    packs |= {row.origin.pack_id for row in rows if row.pair and row.origin}
    keys = {letters_key(row.entry.key) for row in rows if not row.pair}
    ids = [
        pk
        for pk, key in Pair.objects.filter(pack__in=packs).values_list("pk", "key").iterator()
        if pk not in owners and (finds_absent or letters_key(key) in keys)
    ]
    stored = Pair.objects.filter(pk__in=Among(ids)).prefetch_related("pack").order_by("pk")
    free = {(pair.pack_id, pair.key): pair for pair in stored}
    for row in rows:
        if not row.pair and row.entry.word_a:
            row.pair = free.pop((row.destination.pack.pk, row.entry.key), None)
    # What is left may be a correction of an accent, but "C# / Java" is none of "C++ / Java".
    alike = {(pack, letters_key(key)): pair for (pack, key), pair in free.items()}
    for row in (row for row in rows if not row.pair and row.entry.word_a):
        pair = alike.get((row.destination.pack.pk, letters_key(row.entry.key)))
        if pair and has_same_words(row.entry, entry_of(pair)):
            row.pair = free.pop((pair.pack_id, pair.key), None)
    return list(free.values()) if finds_absent else []


def why_left_out(row: Row) -> str:
    """Why a row that stands for no pair is not added either: it would undo somebody's work."""
    if not row.origin or row.is_copy or row.model:
        return ""
    if not row.origin.pair:
        message = _("“%(pair)s” was deleted after your export. To add it again, empty its id.")
    elif row.origin.outdated_version and has_key(row.entry.pair_id, row.entry.key):
        pair = row.origin.pair
        if (pair.pack_id, pair.key) == (row.origin.pack_id, row.entry.key):
            return ""
        message = _("“%(pair)s” was moved or reworded after your export, and is not added again.")
    else:
        return ""
    return message % {"pair": str(row.entry) or row.entry.pair_id}


def _has_own_words(row: Row) -> bool:
    """Whether a row has the words that its pair has, or had when it was exported."""
    if not row.pair:
        return False
    return row.entry.key == row.pair.key or has_key(row.entry.pair_id, row.entry.key)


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
