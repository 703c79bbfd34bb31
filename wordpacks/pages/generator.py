"""Rolling a random pair or word."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from wordpacks.models import Pack, Pair


@dataclass(frozen=True)
class Roll:
    words: tuple[str, ...]
    pack: Pack
    key: str


def roll(packs: Sequence[Pack], *, is_single: bool, last: str, rng: Random) -> Roll | None:
    """Draw from the packs, avoiding the pair whose key is `last` unless it is the only one."""
    pool = Pair.objects.playable().filter(pack__in=packs)
    if not is_single:
        pool = pool.exclude(word_b="")
    rows = list(pool.values_list("key", "pack_id", "word_a", "word_b"))
    if not rows:
        return None
    key, pack_id, *both = rng.choice([row for row in rows if row[0] != last] or rows)
    words = [word for word in both if word]
    rng.shuffle(words)
    pack = next(pack for pack in packs if pack.pk == pack_id)
    return Roll(tuple(words[:1] if is_single else words), pack, key)
