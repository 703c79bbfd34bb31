"""Writes an import's plan, in one transaction and as one action of the history."""

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from wordpacks.files.changes import Change
from wordpacks.files.planning import Plan
from wordpacks.history import IMPORTED, Action, batches
from wordpacks.models import Pack, Pair
from wordpacks.quality.pairs import pair_of


class ImportRefused(Exception):
    """Nothing was written. The message says why."""


def commit_import(plan: Plan, action: Action | None = None) -> int:
    """Write all of a plan or none of it, and return how many pairs were added."""
    if plan.errors:
        raise ImportRefused(_("The list has errors, so nothing was imported."))
    action = action or Action(IMPORTED)
    try:
        with transaction.atomic():
            for destination in plan.packs:
                if destination.is_new:
                    action.add([destination.pack])
                elif not Pack.objects.select_for_update().filter(pk=destination.pack.pk):
                    raise _overtaken()
            # Changes come first: a new pair may take the words that a corrected one gives up.
            action.update(_changed([*plan.changes, *plan.retirements]))
            for destination in plan.packs:
                for batch in batches(destination.entries):
                    action.add([pair_of(entry, destination.pack) for entry in batch])
    except IntegrityError as error:
        raise _overtaken() from error
    return plan.new_count


def _changed(changes: list[Change]) -> list[Pair]:
    """The pairs, read afresh so that what others changed in their other fields is kept."""
    stored: dict[int, Pair] = {}
    for batch in batches([change.pair.pk for change in changes]):
        stored |= Pair.objects.select_for_update().in_bulk(batch)
    for change in changes:
        pair = stored.get(change.pair.pk)
        if pair is None or not change.fits(pair):
            raise _overtaken()
        for name, value in change.values.items():
            setattr(pair, name, value)
    return list(stored.values())


def _overtaken() -> ImportRefused:
    return ImportRefused(_("A pack changed meanwhile, so nothing was imported. Try again."))
