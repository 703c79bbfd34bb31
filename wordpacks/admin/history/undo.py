"""Takes back one recorded change, unless that would harm a later one."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from wordpacks.admin.base import retry_after_race
from wordpacks.admin.forms import too_small
from wordpacks.admin.history import recording
from wordpacks.history import Action
from wordpacks.language.text import pair_key
from wordpacks.models import MIN_PAIRS_TO_PUBLISH, Pack, Pair
from wordpacks.quality.checks import find_errors
from wordpacks.quality.pairs import entry_of

REASON = gettext_noop("Undone")
Record = Any  # django-simple-history builds its models at run time.


class CannotUndo(Exception):
    """Its text is the reason, as a sentence."""


def differences(record: Record, earlier: Record) -> list[Any]:
    """The fields that a record changed."""
    return [
        field
        for field in record.instance_type._meta.fields
        if field.editable and getattr(record, field.attname) != getattr(earlier, field.attname)
    ]


@retry_after_race
@transaction.atomic
def undo(request: HttpRequest, record: Record, date: datetime) -> None:
    model = record.instance_type
    row = model.objects.filter(pk=record.id).select_for_update().first()
    if record.history_type == "-":
        if row:
            raise CannotUndo(_("It has already been restored."))
        row = record.instance
        if model is Pack:
            _restore_pairs(request, record, date)
    elif row is None:
        raise CannotUndo(_("It has been deleted since."))
    elif record.history_type == "+":
        _take_away(request, record, row, date)
        return
    else:
        _turn_back(record, row)

    if isinstance(row, Pack):
        _check_pack(row)
    else:
        _check_pair(row)
    recording.sign(row, request, REASON, _history_date=date)
    row.save()


def _turn_back(record: Record, row: Pack | Pair) -> None:
    earlier = record.prev_record
    if earlier is None:
        raise CannotUndo(_("No earlier version was recorded."))
    for field in differences(record, earlier):
        if getattr(row, field.attname) != getattr(record, field.attname):
            raise CannotUndo(_("It has been changed again since."))
        setattr(row, field.attname, getattr(earlier, field.attname))


def _take_away(request: HttpRequest, record: Record, row: Pack | Pair, date: datetime) -> None:
    if isinstance(row, Pack) and row.pairs.exists():
        raise CannotUndo(_("It has pairs. Delete the pack instead."))
    if differences(record, row):
        raise CannotUndo(_("It has been changed again since."))
    recording.sign(row, request, REASON, _history_date=date)
    row.delete()


def _restore_pairs(request: HttpRequest, record: Record, date: datetime) -> None:
    """Bring back the pairs deleted with a pack. Foreign keys are only checked on commit."""
    deletions = Pair.history.filter(
        pack_id=record.id, history_type="-", history_date=record.history_date
    ).exclude(id__in=Pair.objects.values("pk"))
    Action(REASON, request.user.pk, date).add([deletion.instance for deletion in deletions])


def _check_pack(pack: Pack) -> None:
    if Pack.objects.filter(language=pack.language, slug=pack.slug).exclude(pk=pack.pk).exists():
        raise CannotUndo(_("Another pack in this language has this address."))
    count = pack.pairs.filter(is_retired=False).count()
    if not pack.is_draft and count < MIN_PAIRS_TO_PUBLISH:
        raise CannotUndo(too_small(pack.name, count))


def _check_pair(pair: Pair) -> None:
    pack = Pack.objects.filter(pk=pair.pack_id).first()
    if pack is None:
        raise CannotUndo(_("Its pack has been deleted. Restore the pack first."))
    pair.pack = pack
    if errors := find_errors(entry_of(pair)):
        raise CannotUndo(errors[0].message)
    if pack.pairs.filter(key=pair_key(pair.word_a, pair.word_b)).exclude(pk=pair.pk).exists():
        raise CannotUndo(_("Its pack now has another pair with the same words."))
