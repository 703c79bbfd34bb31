"""The few packs that the home page offers by name."""

from collections import Counter

from django.core.cache import cache

from game.engine.options import KIDS_PACK
from wordpacks.models import Pack, Pair, Play

TOPICS = 5
# Offered whatever is played, where a language has them.
STANDING = (KIDS_PACK, "football")
RECENT_PLAYS = 2000
COUNTS_KEPT_SECONDS = 600


def topics(language: str) -> list[Pack]:
    """The standing packs, and then those that were dealt most of late. None is for adults."""
    packs = Pack.objects.published().of_words().filter(language=language, family_safe=True)
    packs = packs.only("slug", "name", "icon")
    plays = cache.get_or_set("plays-by-pack", _plays_by_pack, COUNTS_KEPT_SECONDS) or Counter()
    place = {slug: number for number, slug in enumerate(STANDING)}
    ranked = sorted(packs, key=lambda pack: (place.get(pack.slug, len(place)), -plays[pack.pk]))
    return ranked[:TOPICS]


def _plays_by_pack() -> Counter[int]:
    dealt = list(Play.objects.order_by("-pk").values_list("pair", flat=True)[:RECENT_PLAYS])
    pack_of = dict(Pair.objects.filter(pk__in=dealt).values_list("pk", "pack"))
    return Counter(pack_of[pair] for pair in dealt if pair in pack_of)
