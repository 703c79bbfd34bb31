"""The `id` column of an export, by which a row finds its pair after its words were corrected.

An id is a pair's number, its version and the key of its words when it was exported. Every
installation counts from 1, so a number is believed only if that pair has, or once had, those words.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import regex
from django.db.models import Max, QuerySet

from wordpacks.history import batches
from wordpacks.models import Pair
from wordpacks.text import letters_key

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


def has_key(text: str, key: str) -> bool:
    """Whether an id was made for these words. Those of release 2 hold only the letters' key."""
    return text.endswith((f"-{key}", f"-{letters_key(key)}"))


@dataclass(frozen=True, slots=True)
class Origin:
    """The pair that an id names."""

    # None if it has been deleted.
    pair: Pair | None
    # The pack that it was exported from.
    pack_id: int
    # Its record at the export, if it has later ones. Otherwise 0.
    outdated_version: int


def find_origins(ids: Iterable[str]) -> dict[str, Origin]:
    """For those ids that are this installation's. The pairs come with their packs."""
    origins = {}
    for batch in batches([match for text in ids if (match := _ID.fullmatch(text))]):
        numbers = {int(match["number"]) for match in batch}
        pairs = Pair.objects.prefetch_related("pack").in_bulk(numbers)
        versions = defaultdict(list)
        records = Pair.history.filter(id__in=numbers).order_by("pk")
        for number, *version in records.values_list("id", "pk", "key", "pack_id"):
            versions[number].append(version)
        for match in batch:
            pair, own = pairs.get(number := int(match["number"])), versions[number]
            fitting = {version: pack for version, key, pack in own if has_key(match[0], key)}
            stated = int(match["version"] or 0)
            version = stated if stated in fitting else max(fitting, default=0)
            if version and not (pair and version == own[-1][0]):
                origins[match[0]] = Origin(pair, fitting[version], version)
            elif pair and (version or has_key(match[0], pair.key)):
                origins[match[0]] = Origin(pair, pair.pack_id, 0)
    return origins
