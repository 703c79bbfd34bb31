"""Keeping search terms and pack summaries true to the pairs that they are derived from."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import uuid4

from django.apps import apps as installed
from django.apps.registry import Apps
from django.db import connection, transaction
from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce

from wordpacks.history import batches
from wordpacks.language.text import fold, tokens
from wordpacks.models import Pack, PackSummary, Pair, SearchTerm


def terms_of(word: str) -> set[str]:
    """Each word folded, alone and with all that follows: ice, icecream and cream."""
    parts = tokens(word)
    return {*parts, *("".join(parts[start:]) for start in range(len(parts)))} or {fold(word)}


def refresh(pair_ids: Sequence[int], **_signal: Any) -> None:
    """Derive afresh from these pairs, which may be new, changed or gone."""
    pack_ids: set[int] = set()
    with transaction.atomic(savepoint=False):
        for ids in batches(pair_ids):
            outdated = SearchTerm.objects.filter(pair__in=ids)
            pack_ids.update(outdated.values_list("pack", flat=True))
            outdated.delete()
            pack_ids.update(_add_terms(ids))
        if pack_ids:
            _summarise(pack_ids)


def refresh_saved(instance: Pair, **_signal: Any) -> None:
    refresh([instance.pk])


def forget_pack(instance: Pack, **_signal: Any) -> None:
    SearchTerm.objects.filter(pack=instance).delete()
    PackSummary.objects.filter(pack=instance).delete()


def rebuild_after_migrating(
    apps: Apps = installed, plan: Sequence[object] = (), **_signal: Any
) -> None:
    """A migration's own models send no signals, and a new release may fold words differently."""
    has_tables = "packsummary" in apps.all_models["wordpacks"]
    if has_tables and (plan or not PackSummary.objects.exists()):
        with transaction.atomic():
            SearchTerm.objects.all().delete()
            PackSummary.objects.all().delete()
            refresh(list(Pair.objects.values_list("pk", flat=True)))


def edition() -> int:
    """A number that changes whenever a pack, or a pair that is not retired, does."""
    columns = [field.name for field in Pack._meta.fields]
    return hash(tuple(Pack.objects.order_by("pk").values_list(*columns, "summary__edition")))


def _add_terms(pair_ids: Sequence[int]) -> set[int]:
    """Return the packs that got any. No objects are built, because games wait for an import."""
    pairs = Pair.objects.filter(pk__in=pair_ids, is_retired=False)
    columns = ("pack", "pk", "word_a", "word_b", "aliases_a", "aliases_b")
    rows = [
        (pack, pair, term)
        for pack, pair, word_a, word_b, aliases_a, aliases_b in pairs.values_list(*columns)
        for term in set().union(*map(terms_of, (word_a, word_b or word_a, *aliases_a, *aliases_b)))
    ]
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO wordpacks_searchterm (pack_id, pair_id, text) VALUES (%s, %s, %s)", rows
        )
    return {pack for pack, _pair, _term in rows}


def _summarise(pack_ids: Collection[int]) -> None:
    # This write locks the rows, so the count sees what another editor committed meanwhile.
    PackSummary.objects.bulk_create(
        [PackSummary(pack_id=pack, edition=uuid4()) for pack in sorted(pack_ids)],
        update_conflicts=True,
        unique_fields=["pack"],
        update_fields=["edition"],
    )
    pairs = Pair.objects.filter(pack=OuterRef("pack"), is_retired=False).values("pack")
    count = Subquery(pairs.annotate(count=Count("*")).values("count"))
    PackSummary.objects.filter(pack__in=pack_ids).update(pair_count=Coalesce(count, 0))
