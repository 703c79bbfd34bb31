"""What a change to a pack means for players, which the editor who made it may not foresee."""

from collections.abc import Iterator

from django.conf import settings
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from wordpacks.admin.history.unwinding import earlier_id
from wordpacks.history import Record
from wordpacks.library.addresses import KIDS_ADDRESS, packs_at
from wordpacks.models import Pack

MAX_PACKS_NAMED = 10


def warn(request: HttpRequest, records: QuerySet[Record]) -> None:
    """Tell the editor what these changes to packs do to links, games and the Kids preset."""
    changes = list(records.annotate(before=earlier_id(records.model)).order_by("pk"))
    earlier = records.model.objects.in_bulk([one.before for one in changes if one.before])
    withdrawn = []
    for record in changes:
        before = {"-": record, "~": earlier.get(record.before)}.get(record.history_type)
        if before and not before.is_draft and _has_left(record, before):
            withdrawn.append(before)
        for warning in _about_address(record, before):
            messages.warning(request, warning)
    for warning in _about_withdrawals(withdrawn):
        messages.warning(request, warning)


def _has_left(record: Record, before: Record) -> bool:
    is_other = (record.language, record.kind) != (before.language, before.kind)
    return bool(record.history_type == "-" or record.is_draft or is_other)


def _about_address(record: Record, before: Record | None) -> Iterator[str]:
    if before and (before.language, before.slug) == (record.language, record.slug):
        return
    if before and not before.is_draft and not _has_left(record, before):
        message = _(
            "Links and games that use the old address, “%(old)s”, will find “%(pack)s” "
            "until another pack is given it."
        )
        yield message % {"old": before.slug, "pack": record.name}
    earlier = Pack.history.filter(language=record.language, slug=record.slug, pk__lt=record.pk)
    last = earlier.order_by("pk").last()
    if other := last and last.id != record.id and Pack.objects.filter(pk=last.id).first():
        message = _(
            "“%(slug)s” used to lead to “%(other)s”. "
            "Links and games that use it now lead to “%(pack)s”."
        )
        yield message % {"slug": record.slug, "other": other, "pack": record.name}
    if record.slug == KIDS_ADDRESS and record.is_draft:
        yield _no_kids(record.language)
    elif record.slug == KIDS_ADDRESS:
        yield _("The “For kids” shortcut now deals “%(pack)s”.") % {"pack": record.name}


def _about_withdrawals(packs: list[Record]) -> Iterator[str]:
    if not packs:
        return
    names = [pack.name for pack in packs[:MAX_PACKS_NAMED]] + ["…"] * (len(packs) > MAX_PACKS_NAMED)
    message = _(
        "Withdrawn from play: %(packs)s. Links to a withdrawn pack stop working, "
        "and a game that has no other words asks its host to choose again."
    )
    yield message % {"packs": ", ".join(names)}
    were_kids = Pack.history.filter(id__in=[pack.id for pack in packs], slug=KIDS_ADDRESS)
    languages = set(were_kids.values_list("language", flat=True))
    for language in sorted(languages & {pack.language for pack in packs}):
        if not packs_at(Pack.objects.published().of_words(), language, [KIDS_ADDRESS]):
            yield _no_kids(language)


def _no_kids(language: str) -> str:
    message = _(
        "The “For kids” shortcut has no words in %(language)s until a pack with the address "
        "“%(slug)s” is published."
    )
    name = dict(settings.LANGUAGES).get(language, language)
    return message % {"language": name, "slug": KIDS_ADDRESS}
