"""Finding a pack by any address that it has had, because games and links hold nothing else.

An address leads to the pack that had it last. If that pack is withdrawn, it leads nowhere.
"""

from collections.abc import Collection

from django.db.models import Exists, OuterRef

from wordpacks.models import Pack, PackQuerySet

# What the Kids preset deals. The engine, which cannot import this module, names it too.
KIDS_ADDRESS = "kids-easy"


def former_addresses() -> dict[tuple[str, str], int]:
    """For each language and address that no pack has now, the id of the last one that had it."""
    present = Pack.objects.filter(language=OuterRef("language"), slug=OuterRef("slug"))
    records = Pack.history.filter(~Exists(present)).order_by("pk")
    return {(code, slug): pk for code, slug, pk in records.values_list("language", "slug", "id")}


def packs_at(packs: PackQuerySet, language: str, slugs: Collection[str]) -> dict[str, Pack]:
    """Those of `packs` that the addresses lead to, by the address that was asked for."""
    packs = packs.filter(language=language)
    found = {pack.slug: pack for pack in packs.filter(slug__in=slugs)}
    if lacking := [slug for slug in slugs if slug not in found]:
        former = former_addresses()
        ids = {slug: former[language, slug] for slug in lacking if (language, slug) in former}
        moved = packs.in_bulk(ids.values())
        found |= {slug: moved[pk] for slug, pk in ids.items() if pk in moved}
    return found


def languages_at(slug: str) -> list[str]:
    """Those in which a pack is or was published at this address, the present ones first."""
    present = Pack.objects.published().filter(slug=slug).values_list("language", flat=True)
    past = Pack.history.filter(slug=slug, is_draft=False).values_list("language", flat=True)
    return list(dict.fromkeys([*present, *past]))
