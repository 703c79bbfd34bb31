"""Which stored pair each row of a file stands for: by its id, or else by its words."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordpacks.files.destinations import Destination
from wordpacks.language.text import letters_key
from wordpacks.models import Pair
from wordpacks.quality.checks import has_same_words
from wordpacks.quality.entries import Entry
from wordpacks.quality.pairs import entry_of


@dataclass
class Row:
    entry: Entry
    destination: Destination
    pair: Pair | None = None
    by_id: bool = False
    # The earlier row that has this one's id, where nothing tells which is the copy.
    rival: Entry | None = None
    # The pair whose row was copied to make this one.
    model: Pair | None = None


def match(rows: Sequence[Row]) -> list[Pair]:
    """Settle each row's pair, and return the pairs of the rows' packs that no row stands for.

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
    # A file is not about the pack that it only moves a pair into.
    packs |= {row.pair.pack_id for row in rows if row.pair}
    stored = Pair.objects.filter(pack__in=packs).prefetch_related("pack").order_by("pk")
    free = {(pair.pack_id, pair.key): pair for pair in stored if pair.pk not in owners}
    for row in rows:
        if not row.pair and row.entry.word_a:
            row.pair = free.pop((row.destination.pack.pk, row.entry.key), None)
    # What is left may be a correction of an accent, but "C# / Java" is none of "C++ / Java".
    alike = {(pack, letters_key(key)): pair for (pack, key), pair in free.items()}
    for row in (row for row in rows if not row.pair and row.entry.word_a):
        pair = alike.get((row.destination.pack.pk, letters_key(row.entry.key)))
        if pair and has_same_words(row.entry, entry_of(pair)):
            row.pair = free.pop((pair.pack_id, pair.key), None)
    return list(free.values())


def _has_own_words(row: Row) -> bool:
    """Whether a row has the words that its pair has, or had when it was exported."""
    if not row.pair:
        return False
    return row.entry.key == row.pair.key or row.entry.pair_id.endswith(row.entry.key)
