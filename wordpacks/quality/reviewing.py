"""The quality warnings of the pairs that editors have saved, newest first. Nothing is stored.

Built-in pairs that nobody has touched are left out: they are checked before they ship.
"""

import time
from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef, QuerySet

from wordpacks.history import BUILT_IN, Record
from wordpacks.models import Pair
from wordpacks.quality.entries import Finding
from wordpacks.quality.pairs import check_pairs

CHECKED_AT_ONCE = 100
MAX_SECONDS = 15


@dataclass
class Review:
    # The record of the last pair that was checked. A further review goes on below it.
    position: int
    warned: list[tuple[Pair, list[Finding]]] = field(default_factory=list)

    @property
    def unchecked(self) -> int:
        return _last_saves().filter(pk__lt=self.position).count()


def review(below: int | None = None, *, seconds: float = 0, enough: int | None = None) -> Review:
    """Check some pairs, and then more until the `seconds` are up or `enough` have warnings."""
    done, deadline = Review(2**31 - 1 if below is None else below), time.monotonic() + seconds
    saves = _last_saves().order_by("-pk").values_list("id", "pk")
    while ids := dict(saves.filter(pk__lt=done.position)[:CHECKED_AT_ONCE]):
        stored = Pair.objects.prefetch_related("pack").in_bulk(ids)
        pairs = [stored[pk] for pk in ids if pk in stored]
        # Of two pairs that clash, only the one that was saved last is named.
        later = _saves().filter(id=OuterRef("pk"), pk__gte=done.position)
        findings = check_pairs(pairs[::-1], Pair.objects.filter(~Exists(later)))
        done.warned += ((pair, findings[pair.pk]) for pair in pairs if pair.pk in findings)
        done.position = min(ids.values())
        if time.monotonic() >= deadline or (enough and len(done.warned) >= enough):
            break
    return done


def _saves() -> QuerySet[Record]:
    saves: QuerySet[Record] = Pair.history.exclude(history_change_reason=BUILT_IN)
    return saves


def _last_saves() -> QuerySet[Record]:
    later = _saves().filter(id=OuterRef("id"), pk__gt=OuterRef("pk"))
    return _saves().filter(
        Exists(Pair.objects.filter(pk=OuterRef("id"), is_retired=False)), ~Exists(later)
    )
