"""Importing in two steps: a plan, which writes nothing, and then one transaction."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from wordpacks.files.destinations import Destination, Destinations, NoDestination
from wordpacks.files.reading import Reading
from wordpacks.history import Action, batches
from wordpacks.language.text import excerpt, fold, tidy
from wordpacks.models import Pack, Pair
from wordpacks.quality.checks import EntryIndex, check_entry
from wordpacks.quality.entries import Entry, PackDetails, Problem
from wordpacks.quality.pairs import outlines_of, pair_of


class ImportRefused(Exception):
    """Nothing was written. The message says why."""


@dataclass
class Plan:
    packs: list[Destination] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    # Repeats, within the list or of pairs that the pack already holds.
    skipped: list[Problem] = field(default_factory=list)

    @property
    def new_count(self) -> int:
        return sum(len(pack.entries) for pack in self.packs)


def plan_import(
    reading: Reading, *, pack: Pack | str | None = None, language: str = "", fallback: str = ""
) -> Plan:
    """What an import would do.

    `pack` overrides the packs that the list names. `language` and the pack name `fallback`
    serve the entries that name none.
    """
    plan = Plan(errors=list(reading.errors), skipped=list(reading.repeats))
    destinations = Destinations()
    entries = [
        _addressed(entry, pack, language or settings.LANGUAGE_CODE, fallback)
        for entry in (*reading.entries, *(() if pack else reading.empty_packs))
    ]
    languages = {entry.language for entry in entries}
    seen = EntryIndex(outlines_of(Pair.objects.filter(pack__language__in=languages)))
    for entry in entries:
        try:
            destination = destinations.find(entry)
        except NoDestination as refusal:
            plan.errors.append(entry.problem(str(refusal)))
            break
        if entry.words:
            _plan_entry(entry, destination, seen, plan)
    plan.packs = destinations.used
    plan.errors += (problem for destination in plan.packs for problem in _check_pack(destination))
    plan.skipped.sort(key=lambda problem: problem.line)
    return plan


def commit_import(plan: Plan, user: AbstractBaseUser | AnonymousUser | None = None) -> int:
    """Write all of a plan or none of it, and return how many pairs were added."""
    if plan.errors:
        raise ImportRefused(_("The list has errors, so nothing was imported."))
    action = Action(gettext_noop("Imported"), user.pk if user else None)
    try:
        with transaction.atomic():
            for destination in plan.packs:
                if destination.is_new:
                    action.add([destination.pack])
                elif not Pack.objects.select_for_update().filter(pk=destination.pack.pk):
                    raise _overtaken()
                for batch in batches(destination.entries):
                    action.add([pair_of(entry, destination.pack) for entry in batch])
    except IntegrityError as error:
        raise _overtaken() from error
    return plan.new_count


def _overtaken() -> ImportRefused:
    return ImportRefused(_("A pack changed meanwhile, so nothing was imported. Try again."))


def _addressed(entry: Entry, pack: Pack | str | None, language: str, fallback: str) -> Entry:
    if isinstance(pack, Pack):
        return replace(
            entry, pack=pack.name, language=pack.language, details=PackDetails(pack.slug)
        )
    language = entry.language or language
    if pack and fold(pack) != fold(entry.pack):
        return replace(entry, pack=tidy(pack), language=language, details=PackDetails())
    return replace(entry, pack=entry.pack or tidy(fallback), language=language)


def _plan_entry(entry: Entry, destination: Destination, seen: EntryIndex, plan: Plan) -> None:
    entry = replace(entry, pack=destination.pack.name, details=PackDetails(destination.pack.slug))
    if repeat := seen.find_repeat(entry):
        plan.skipped.append(repeat.problem)
        return
    for finding in (*check_entry(entry), *seen.find_overlaps(entry)):
        (plan.errors if finding.is_error else plan.warnings).append(finding.problem)
    seen.add(entry)
    destination.entries.append(entry)


def _check_pack(destination: Destination) -> Iterator[Problem]:
    try:
        if destination.is_new:
            destination.pack.clean_fields()
    except ValidationError as error:
        for name, reasons in error.message_dict.items():
            message = _("The pack “%(pack)s” cannot be made. Its %(field)s: %(reason)s")
            label = getattr(Pack, name).field.verbose_name
            details = {"pack": excerpt(destination.pack.name), "field": label, "reason": reasons[0]}
            yield Problem(
                destination.entries[0].line if destination.entries else 0, message % details
            )
