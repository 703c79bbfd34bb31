"""The words that a phone keeps: one language's published packs, and its browser's lists.

They are sent as JSON, in columns since those compress best: `{pack or list: [keys, first words,
second words, hints, …]}`. Aliases and clue lists stay on the server, which alone has use for them.
"""

import gzip
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property, lru_cache
from itertools import chain, islice, repeat, zip_longest
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Q, Window
from django.db.models.functions import RowNumber

from game.storage import lists
from wordpacks.languages import LANGUAGES
from wordpacks.library.indexing import library_version
from wordpacks.library.twins import Twins
from wordpacks.models import Pack, Pair, WordList
from wordpacks.text import letters_key

# Compressed. With the pages and scripts they keep the whole under 300 kB.
WORDS_BYTES = 160_000
LISTS_BYTES = 21_000
# More than fit.
MAX_PAIRS_READ = 10_000
MAX_ENTRIES_READ = 3000


class Row(NamedTuple):
    source: str
    key: str
    word_a: str
    word_b: str
    hint: str
    emoji_a: str
    emoji_b: str
    difficulty: str = ""
    featured: bool = False
    region: str = ""
    # The keys of its twins, between spaces.
    twins: str = ""
    meaning_a: str = ""
    meaning_b: str = ""


@dataclass(frozen=True)
class Words:
    rows: Sequence[Row]
    json: bytes
    is_whole: bool

    @cached_property
    def keys(self) -> set[str]:
        return {row.key for row in self.rows}


def library(language: str) -> Words:
    return _library(language, library_version())


@lru_cache(maxsize=len(LANGUAGES))
def _library(language: str, _version: int) -> Words:
    """Featured pairs come first, then each pack gives one in turn, for as long as they fit."""
    packs = Pack.objects.published().of_words().filter(language=language)
    turn = Window(RowNumber(), partition_by=F("pack"), order_by=("-featured", "pk"))
    pairs = Pair.objects.playable().filter(pack__in=packs).annotate(turn=turn)
    columns = ("pack", "pack__slug", *Row._fields[1 : Row._fields.index("twins")])
    rows = pairs.order_by("-featured", "turn", "pk").values_list(*columns)[:MAX_PAIRS_READ]
    twins_in, found = cache(Twins), ((pack, Row(*values)) for pack, *values in rows)
    linked = [
        row._replace(twins=" ".join(twins_in(pack).of(row.key))) if row.region else row
        for pack, row in found
    ]
    return _fit(linked, WORDS_BYTES, MAX_PAIRS_READ)


def whole_keys(keys: Collection[str], browser: str) -> list[str]:
    """A phone that kept its words under release 2 knows a pair by the key of its letters alone."""
    unknown = set(keys) - set(Pair.objects.filter(key__in=keys).values_list("key", flat=True))
    if not unknown:
        return list(keys)
    longer = Q(*(Q(key__range=(key, f"{key}g")) for key in unknown), _connector=Q.OR)
    known = {*Pair.objects.filter(longer).values_list("key", flat=True)}
    known |= own_lists(browser).keys
    whole = {letters_key(key): key for key in known}
    return [whole.get(key, key) if key in unknown - known else key for key in keys]


def own_lists(browser: str) -> Words:
    return _own_lists(tuple(lists.playable_by(browser).values_list("pk", "used_at")))


@lru_cache(maxsize=32)
def _own_lists(versions: tuple[tuple[UUID, datetime], ...]) -> Words:
    """Each list gives a pair in turn, for as long as they fit. Saving a list moves `used_at`."""
    found = WordList.objects.filter(pk__in=dict(versions)).order_by("name", "pk")
    held = [zip(repeat(str(one.pk)), map(lists.load_entry, one.entries)) for one in found]
    in_turn = filter(None, chain.from_iterable(zip_longest(*held)))
    rows = [
        Row(
            source,
            one.key,
            one.word_a,
            one.word_b,
            one.hint,
            one.emoji_a,
            one.emoji_b,
            meaning_a=one.meaning_a,
            meaning_b=one.meaning_b,
        )
        for source, one in islice(in_turn, MAX_ENTRIES_READ)
    ]
    return _fit(rows, LISTS_BYTES, MAX_ENTRIES_READ)


def _fit(rows: Sequence[Row], most_bytes: int, most_read: int) -> Words:
    kept = rows
    while (size := len(gzip.compress(text := _as_json(kept), compresslevel=6))) > most_bytes:
        kept = kept[: len(kept) * most_bytes // size]
    return Words(kept, text, is_whole=len(kept) == len(rows) < most_read)


def _as_json(rows: Sequence[Row]) -> bytes:
    by_source: dict[str, list[Sequence[object]]] = {}
    for row in rows:
        by_source.setdefault(row.source, []).append(row[1:])
    columns = {source: list(zip(*pairs, strict=True)) for source, pairs in by_source.items()}
    return json.dumps(columns, ensure_ascii=False, separators=(",", ":")).encode()
