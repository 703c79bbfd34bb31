"""The quality warnings of the whole library, found without ever checking all of it at once.

Writing a pair puts it in doubt. Checking it later either lifts the doubt or confirms it. Of two
pairs that clash, the one written last is in doubt, so no other has to be looked at again.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from wordpacks.history import BATCH_SIZE, BUILT_IN, batches
from wordpacks.language.text import fold
from wordpacks.models import Doubt, Pack, Pair, SearchTerm
from wordpacks.quality.checks import check_entries
from wordpacks.quality.findings import Finding
from wordpacks.quality.pairs import entry_of, outlines_of

CHECKED_AT_ONCE = 100


def raise_about(pair_ids: Sequence[int], **_signal: Any) -> None:
    """These pairs may be new, changed or gone."""
    for ids in batches(pair_ids):
        Doubt.objects.filter(pair__in=ids).delete()
        _doubt(Pair.objects.filter(pk__in=ids))


def raise_about_saved(instance: Pair, **_signal: Any) -> None:
    raise_about([instance.pk])


def raise_about_pack(instance: Pack, **_signal: Any) -> None:
    """Before a pack is saved: its language and kind decide how its pairs are checked."""
    stored = Pack.objects.filter(pk=instance.pk)
    if instance.pk and stored.exclude(language=instance.language, kind=instance.kind).exists():
        raise_about(list(instance.pairs.values_list("pk", flat=True)))


@transaction.atomic
def start_afresh() -> None:
    """Doubt every pair but the untouched built-in ones, which are checked before they ship."""
    records = Pair.history.filter(id=OuterRef("pk"))
    Doubt.objects.all().delete()
    _doubt(Pair.objects.filter(Exists(records.exclude(history_change_reason=BUILT_IN))))


def start_afresh_after_migrating(
    apps: Apps = installed, plan: Sequence[object] = (), **_signal: Any
) -> None:
    """A new release may check differently."""
    if plan and "doubt" in apps.all_models["wordpacks"]:
        start_afresh()


def unchecked() -> QuerySet[Doubt]:
    return Doubt.objects.filter(is_confirmed=False).order_by("-pk")


def confirmed() -> QuerySet[Doubt]:
    return Doubt.objects.filter(is_confirmed=True).order_by("-pk")


def check_newest() -> None:
    settle(list(unchecked()[:CHECKED_AT_ONCE]))


def catch_up(seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and unchecked().exists():
        check_newest()


def settle(doubts: Sequence[Doubt]) -> list[tuple[Pair, list[Finding]]]:
    """Check these pairs as they are now, and return those that have findings, in order."""
    pairs = Pair.objects.prefetch_related("pack").in_bulk([doubt.pair_id for doubt in doubts])
    findings = _check([pairs[one.pair_id] for one in reversed(doubts) if one.pair_id in pairs])
    # By their own ids: a pair that was written meanwhile has a new doubt, which must stay.
    lifted = [one.pk for one in doubts if one.pair_id not in findings]
    upheld = [one.pk for one in doubts if one.pair_id in findings and not one.is_confirmed]
    Doubt.objects.filter(pk__in=lifted).delete()
    Doubt.objects.filter(pk__in=upheld).update(is_confirmed=True)
    return [
        (pairs[one.pair_id], findings[one.pair_id]) for one in doubts if one.pair_id in findings
    ]


def _doubt(pairs: QuerySet[Pair]) -> None:
    ids = pairs.filter(is_retired=False).order_by("pk").values_list("pk", flat=True)
    Doubt.objects.bulk_create([Doubt(pair_id=pk) for pk in ids], BATCH_SIZE, ignore_conflicts=True)


def _check(pairs: list[Pair]) -> dict[int, list[Finding]]:
    """Each is compared with those before it, and with the other pairs that share a word."""
    entries = [entry_of(pair) for pair in pairs]
    packs = Pack.objects.filter(language__in={entry.language for entry in entries})
    words = {fold(word) for entry in entries for word in entry.words}
    terms = SearchTerm.objects.filter(pack__in=packs.values("pk"), text__in=words)
    others = Pair.objects.filter(pk__in=terms.values("pair")).exclude(pk__in=[p.pk for p in pairs])
    ids = {entry: pair.pk for entry, pair in zip(entries, pairs, strict=True)}
    findings = defaultdict(list)
    for finding in check_entries(entries, against=outlines_of(others)):
        findings[ids[finding.entry]].append(finding)
    return findings
