"""Drawing pairs at random, without reading all that could be drawn."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from django.db.models import Case, Exists, Max, OuterRef, Q, When

from wordpacks.models import Difficulty, Pair, PairQuerySet

# How many rows each attempt at a draw may read. After the last, the whole pool is read.
ATTEMPTS = (200, 800, 3200)
# Each guess costs the ORM more than the database, so an attempt begins with a few.
FIRST_GUESSES = 30


@dataclass(frozen=True)
class Pool:
    """The pairs that meet a condition. Those with the same key count as one."""

    condition: Q

    @classmethod
    def of(
        cls, pack_ids: Iterable[int], *, needs_pairs: bool, difficulties: Sequence[str] = ()
    ) -> Self:
        """Every column of the index `pairs_to_draw` is named, so that all of it can be used."""
        levels = difficulties or Difficulty.values
        pool = cls(Q(is_retired=False, pack__in=list(pack_ids), difficulty__in=levels))
        return pool.narrowed(Q(word_b__gt="")) if needs_pairs else pool

    def narrowed(self, condition: Q) -> Self:
        return replace(self, condition=self.condition & condition)

    def exists(self) -> bool:
        return bool(self.list_keys(1))

    def list_keys(self, limit: int | None = None) -> list[str]:
        rows = Pair.objects.filter(self.condition).order_by("pack_id", "difficulty", "word_b")
        return list(rows.values_list("key", flat=True)[:limit])

    def pairs(self, keys: Sequence[str]) -> list[Pair]:
        """The oldest pair with each key, leaving out any that has gone since it was drawn."""
        found = {pair.key: pair for pair in self._among(key__in=keys).order_by("-pk")}
        return [found[key] for key in keys if key in found]

    def shuffled_keys(
        self, rng: Random, *, adding: Collection[str] = (), without: Iterable[str] = ()
    ) -> Iterator[str]:
        """Each key once, in a uniformly random order. Only what is taken is paid for.

        A small pool is read whole. A large one is soon hit by guessing ids.
        """
        seen = set(without)
        for size in (*ATTEMPTS, None):
            listed = self.list_keys(size)
            if size is None or len(listed) < size:
                break
            for key in self._guess(size, adding, rng):
                if key not in seen:
                    seen.add(key)
                    yield key
        rest = sorted({*listed, *adding} - seen)
        while rest:
            yield rest.pop(rng.randrange(len(rest)))

    def _guess(self, count: int, adding: Collection[str], rng: Random) -> Iterator[str]:
        """The keys that `count` random numbers hit. Each key has exactly one number.

        A stored key's is the id of its oldest pair. An added key's is negative.
        """
        keys = dict(enumerate(adding, start=-len(adding)))
        numbers = range(-len(adding), (Pair.objects.aggregate(last=Max("pk"))["last"] or 0) + 1)
        older = self._among(key=OuterRef("key")).filter(pk__lt=OuterRef("pk"))
        for size in (FIRST_GUESSES, count):
            guesses = rng.sample(numbers, min(size, count, len(numbers)))
            hits = self._among(pk__in=guesses).exclude(Exists(older)).values_list("pk", "key")
            keys.update((pk, key) for pk, key in hits if key not in adding)
            yield from (keys[guess] for guess in guesses if guess in keys)

    def _among(self, **lookup: object) -> PairQuerySet:
        """Inside CASE the condition can use no index, so the database goes by the lookup's."""
        return Pair.objects.filter(Case(When(self.condition, then=True), default=False), **lookup)
