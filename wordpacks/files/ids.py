"""The `id` column of an export, by which a row finds its pair after its words were corrected.

An id is a pair's number, its version and the key of its words when it was exported. Every
installation counts from 1, so a number is believed only if that pair has, or once had, those words.
"""

from collections.abc import Iterable

import regex
from django.db.models import Max, QuerySet

from wordpacks.history import batches
from wordpacks.language.text import letters_key
from wordpacks.models import Pair

# The letter stops a spreadsheet from taking an id for a number or a date.
_ID = regex.compile(
    r"p(?P<number>[1-9][0-9]{0,17})(?:v(?P<version>[0-9]{1,18}))?-(?P<key>[0-9a-f]{12,18})"
)


def latest_versions(pairs: QuerySet[Pair]) -> dict[int, int]:
    """Each pair's version: the number of its newest record in the history."""
    records = Pair.history.filter(id__in=pairs.values("pk")).order_by()
    return dict(records.values_list("id").annotate(Max("pk")))


def id_of(pair: Pair, version: int) -> str:
    return f"p{pair.pk}v{version}-{pair.key}"


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def version_in(text: str) -> int:
    """0 if the text states none."""
    return int(match["version"] or 0) if (match := _ID.fullmatch(text)) else 0


def find_pairs(ids: Iterable[str]) -> dict[str, Pair]:
    """The pairs, with their packs, of those ids that are this installation's."""
    matches = filter(None, map(_ID.fullmatch, ids))
    wanted = {match[0]: (int(match["number"]), match["key"]) for match in matches}
    known: dict[tuple[int, str], Pair] = {}
    for batch in batches(sorted({number for number, _key in wanted.values()})):
        pairs = Pair.objects.prefetch_related("pack").in_bulk(batch)
        keys = [(pair.pk, pair.key) for pair in pairs.values()]
        keys += Pair.history.filter(id__in=pairs).values_list("id", "key")
        # Exports of release 2 hold only the key of the letters.
        known |= {(pk, part): pairs[pk] for pk, key in keys for part in (key, letters_key(key))}
    return {text: known[claim] for text, claim in wanted.items() if claim in known}
