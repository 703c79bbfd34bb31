"""The `id` column of an export, by which a row finds its pair after its words were corrected.

An id is a pair's number and the key of its words when it was exported. Every installation counts
from 1, so a number is believed only if the pair of that number has, or once had, those words.
"""

from collections.abc import Iterable

import regex

from wordpacks.history import batches
from wordpacks.models import Pair

# The letter stops a spreadsheet from taking an id for a number or a date.
_ID = regex.compile(r"p([1-9][0-9]{0,17})-([0-9a-f]{12})")


def id_of(pair: Pair) -> str:
    return _join(pair.pk, pair.key)


def find_pairs(ids: Iterable[str]) -> dict[str, Pair]:
    """The pairs, with their packs, of those ids that are this installation's."""
    wanted = set(ids)
    numbers = {int(match[1]) for text in wanted if (match := _ID.fullmatch(text))}
    found: dict[str, Pair] = {}
    for batch in batches(sorted(numbers)):
        pairs = Pair.objects.prefetch_related("pack").in_bulk(batch)
        keys = [(pair.pk, pair.key) for pair in pairs.values()]
        keys += Pair.history.filter(id__in=pairs).values_list("id", "key")
        found |= {_join(pk, key): pairs[pk] for pk, key in keys if _join(pk, key) in wanted}
    return found


def _join(number: int, key: str) -> str:
    return f"p{number}-{key}"
