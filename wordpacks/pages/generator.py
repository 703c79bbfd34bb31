"""Rolling a random pair or word."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from wordpacks.library.pools import Pool
from wordpacks.models import Pack, in_region


@dataclass(frozen=True)
class Roll:
    words: tuple[str, ...]
    pack: Pack
    key: str


def roll(
    packs: Sequence[Pack], *, region: str, is_single: bool, last: str, rng: Random
) -> Roll | None:
    """Draw from the packs, avoiding the pair whose key is `last` unless it is the only one."""
    by_id = {pack.pk: pack for pack in packs}
    if not packs:
        return None
    pool = Pool.of(by_id, needs_pairs=not is_single).narrowed(in_region(packs[0].language, region))
    drawn = pool.pairs([next(pool.shuffled_keys(rng, without=[last]), last)])
    if not drawn:
        return None
    pair = drawn[0]
    words = [word for word in (pair.word_a, pair.word_b) if word]
    rng.shuffle(words)
    return Roll(tuple(words[:1] if is_single else words), by_id[pair.pack_id], pair.key)
