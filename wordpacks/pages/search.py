"""Finding packs and pairs by what a visitor types. Hints are secret, so they never match."""

from collections.abc import Iterable
from functools import lru_cache

from wordpacks.language.text import fold
from wordpacks.models import Pack, Pair

# Databases disagree about case and accents, so words are compared here. Folding is the slow part.
_fold = lru_cache(maxsize=50_000)(fold)


def find_packs(query: str, packs: Iterable[Pack]) -> list[Pack]:
    wanted = fold(query)
    return [pack for pack in packs if wanted in _fold(pack.name)]


def find_pairs(query: str, language: str, limit: int) -> tuple[list[Pair], int]:
    """The first `limit` matching pairs, whole words first, and how many match in all."""
    wanted = fold(query)
    playable = Pair.objects.playable().filter(pack__language=language)
    matches = sorted(
        (wanted not in (_fold(word_a), _fold(word_b)), _fold(word_a), pk)
        for pk, word_a, word_b in playable.values_list("pk", "word_a", "word_b")
        if wanted in _fold(word_a) or wanted in _fold(word_b)
    )
    shown = [pk for *_, pk in matches[:limit]]
    pairs = playable.select_related("pack").in_bulk(shown)
    return [pairs[pk] for pk in shown if pk in pairs], len(matches)
