"""Keeping search terms and pack summaries true to the pairs that they are derived from."""

import time
from collections.abc import Collection, Sequence
from typing import Any
from uuid import uuid4

from django.apps import apps as installed
from django.apps.registry import Apps
from django.db import connection, transaction
from django.db.models import Count, F, OuterRef, Subquery
from django.db.models.functions import Coalesce

from wordpacks.history import Among, batches
from wordpacks.models import Pack, PackSummary, Pair, SearchTerm
from wordpacks.text import fold, tokens

# About a fifth of a second's work, for which games would wait on SQLite.
MAX_INDEXED_AT_ONCE = 2500


def terms_of(word: str) -> set[str]:
    """Each word folded, alone and with all that follows: ice, icecream and cream."""
    parts = tokens(word)
    return {*parts, *("".join(parts[start:]) for start in range(len(parts)))} or {fold(word)}


def refresh(pair_ids: Sequence[int], **_signal: Any) -> None:
    """Derive afresh from these pairs, which may be new, changed or gone.

    After a large write, only searches lag: its terms follow the commit, a few at a time.
    """
    is_large = len(pair_ids) > MAX_INDEXED_AT_ONCE
    with transaction.atomic(savepoint=False):
        # Terms that lag cannot say which packs the pairs have left.
        is_unknown = is_large or _is_behind()
        pack_ids = set(Pack.objects.values_list("pk", flat=True) if is_unknown else ())
        if pack_ids := pack_ids | (set() if is_large else _replace_terms(pair_ids)):
            _summarise(pack_ids)
        if is_large:
            summaries = PackSummary.objects.filter(pack__in=pack_ids)
            summaries.update(unindexed_writes=F("unindexed_writes") + 1)
            transaction.on_commit(lambda: _catch_up(pair_ids, pack_ids), robust=True)


def refresh_saved(instance: Pair, **_signal: Any) -> None:
    refresh([instance.pk])


def forget_pack(instance: Pack, **_signal: Any) -> None:
    if not _is_behind():
        SearchTerm.objects.filter(pack=instance).delete()
    PackSummary.objects.filter(pack=instance).delete()


def rebuild_after_migrating(
    apps: Apps = installed, plan: Sequence[object] = (), **_signal: Any
) -> None:
    """A migration's own models send no signals, and a new release may fold words differently.

    Every start migrates, so this also mends terms that a crash left behind their pairs.
    """
    summary = apps.all_models["wordpacks"].get("packsummary")
    has_tables = hasattr(summary, "unindexed_writes")
    if has_tables and (plan or not PackSummary.objects.exists() or _is_behind()):
        with transaction.atomic():
            SearchTerm.objects.all().delete()
            PackSummary.objects.all().delete()
            ids = list(Pair.objects.values_list("pk", flat=True))
            _summarise(set().union(*map(_replace_terms, batches(ids))))


def library_version() -> int:
    """A number that changes whenever a pack, or a pair that is not retired, does."""
    columns = [field.name for field in Pack._meta.fields]
    return hash(tuple(Pack.objects.order_by("pk").values_list(*columns, "summary__version")))


def _is_behind() -> bool:
    return PackSummary.objects.filter(unindexed_writes__gt=0).exists()


def _catch_up(pair_ids: Sequence[int], pack_ids: Collection[int]) -> None:
    for ids in batches(pair_ids):
        start = time.thread_time()
        with transaction.atomic():
            _replace_terms(ids)
        # SQLite has no queue: a writer that waits gets in only if it finds the database free.
        time.sleep(2 * (time.thread_time() - start))
    behind = PackSummary.objects.filter(pack__in=pack_ids, unindexed_writes__gt=0)
    behind.update(unindexed_writes=F("unindexed_writes") - 1)


def _replace_terms(pair_ids: Sequence[int]) -> set[int]:
    """Return the packs that lost or got any."""
    pairs = Pair.objects.filter(pk__in=Among(pair_ids), is_retired=False).select_for_update()
    columns = ("pack", "pk", "word_a", "word_b", "aliases_a", "aliases_b")
    rows = [
        (pack, pair, term)
        for pack, pair, word_a, word_b, aliases_a, aliases_b in pairs.values_list(*columns)
        for term in set().union(*map(terms_of, (word_a, word_b or word_a, *aliases_a, *aliases_b)))
    ]
    outdated = SearchTerm.objects.filter(pair__in=Among(pair_ids))
    pack_ids = {*outdated.values_list("pack", flat=True), *(pack for pack, _pair, _term in rows)}
    outdated.delete()
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO wordpacks_searchterm (pack_id, pair_id, text) VALUES (%s, %s, %s)", rows
        )
    return pack_ids


def _summarise(pack_ids: Collection[int]) -> None:
    # This write locks the rows, so the count sees what another editor committed meanwhile.
    PackSummary.objects.bulk_create(
        [PackSummary(pack_id=pack, version=uuid4()) for pack in sorted(pack_ids)],
        update_conflicts=True,
        unique_fields=["pack"],
        update_fields=["version"],
    )
    pairs = Pair.objects.filter(pack=OuterRef("pack"), is_retired=False).values("pack")
    count = Subquery(pairs.annotate(count=Count("*")).values("count"))
    PackSummary.objects.filter(pack__in=pack_ids).update(pair_count=Coalesce(count, 0))
