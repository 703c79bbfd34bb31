"""Importing in two steps: a plan, which writes nothing, and then one transaction."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, count

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from simple_history.utils import bulk_create_with_history

from wordpacks.checks import Catalogue, check_entry, excerpt
from wordpacks.entries import Entry, PackDetails, Problem
from wordpacks.models import Difficulty, Pack, Pair
from wordpacks.reading import Reading
from wordpacks.stored import PAIR_FIELDS, outlines_of
from wordpacks.text import fold, fold_name, tidy

MAX_NEW_PACKS = 200
_BATCH = 500
_SLUG_STEM_LENGTH = 50


class ImportRefused(Exception):
    """Nothing was written. The message says why."""


@dataclass
class PackPlan:
    pack: Pack
    is_new: bool
    entries: list[Entry] = field(default_factory=list)
    skipped: int = 0


@dataclass
class Plan:
    packs: list[PackPlan] = field(default_factory=list)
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
    shelf = _Shelf()
    entries = [
        _addressed(entry, pack, language or settings.LANGUAGE_CODE, fallback)
        for entry in (*reading.entries, *(() if pack else reading.empty_packs))
    ]
    languages = {entry.language for entry in entries}
    seen = Catalogue(outlines_of(Pair.objects.filter(pack__language__in=languages)))
    for entry in entries:
        try:
            target = shelf.find(entry)
        except ImportRefused as refusal:
            plan.errors.append(entry.problem(str(refusal)))
            break
        if entry.words:
            _plan_entry(entry, target, seen, plan)
    plan.packs = shelf.targets
    plan.errors += (problem for target in plan.packs for problem in _check_pack(target))
    plan.skipped.sort(key=lambda problem: problem.line)
    return plan


def commit_import(plan: Plan, user: AbstractBaseUser | AnonymousUser | None = None) -> int:
    """Write all of a plan or none of it, and return how many pairs were added."""
    if plan.errors:
        raise ImportRefused(_("The list has errors, so nothing was imported."))
    # History rows that share a date are one action, which an editor can undo as a whole.
    history = {
        "default_user": user if user and user.is_authenticated else None,
        "default_date": timezone.now(),
        "default_change_reason": gettext_noop("Imported"),
    }
    try:
        with transaction.atomic():
            for target in plan.packs:
                if target.is_new:
                    bulk_create_with_history([target.pack], Pack, **history)
                elif not Pack.objects.select_for_update().filter(pk=target.pack.pk):
                    raise _overtaken()
                for start in range(0, len(target.entries), _BATCH):
                    batch = target.entries[start : start + _BATCH]
                    pairs = [_pair(entry, target.pack) for entry in batch]
                    bulk_create_with_history(pairs, Pair, **history)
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


def _plan_entry(entry: Entry, target: PackPlan, seen: Catalogue, plan: Plan) -> None:
    entry = replace(entry, pack=target.pack.name, details=PackDetails(target.pack.slug))
    if repeat := seen.find_repeat(entry):
        plan.skipped.append(repeat.problem)
        target.skipped += 1
        return
    for finding in (*check_entry(entry), *seen.find_overlaps(entry)):
        (plan.errors if finding.is_error else plan.warnings).append(finding.problem)
    seen.add(entry)
    target.entries.append(entry)


def _check_pack(target: PackPlan) -> Iterator[Problem]:
    try:
        if target.is_new:
            target.pack.clean_fields()
    except ValidationError as error:
        for name, reasons in error.message_dict.items():
            message = _("The pack “%(pack)s” cannot be made. Its %(field)s: %(reason)s")
            label = getattr(Pack, name).field.verbose_name
            details = {"pack": excerpt(target.pack.name), "field": label, "reason": reasons[0]}
            yield Problem(target.entries[0].line if target.entries else 0, message % details)


def _pair(entry: Entry, pack: Pack) -> Pair:
    values = {name: getattr(entry, name) for name in PAIR_FIELDS}
    values["difficulty"] = entry.difficulty or Difficulty.MEDIUM
    return Pair(pack=pack, key=entry.key, **values)


class _Shelf:
    """The stored packs and those that the import would make, found by address or by name."""

    def __init__(self) -> None:
        self._by_slug: dict[tuple[str, str], PackPlan] = {}
        self._by_name: dict[tuple[str, str], PackPlan] = {}
        self._targets: dict[tuple[str, str], PackPlan] = {}
        self._new_count = 0
        for pack in Pack.objects.order_by("pk"):
            self._shelve(PackPlan(pack, is_new=False))

    @property
    def targets(self) -> list[PackPlan]:
        return list(self._targets.values())

    def find(self, entry: Entry) -> PackPlan:
        """The name decides. An address only tells packs of one name apart."""
        language, name, slug = entry.language, fold(entry.pack), entry.details.slug
        target = self._by_slug.get((language, slug or fold_name(entry.pack)))
        if not slug:
            target = self._by_name.get((language, name), target)
        elif target and fold(target.pack.name) != name:
            target = self._by_name.get((language, name))
        target = target or self._make(entry)
        if target.is_new:
            _describe(target.pack, entry.details)
        return self._targets.setdefault((language, target.pack.slug), target)

    def _make(self, entry: Entry) -> PackPlan:
        if not entry.pack:
            raise ImportRefused(_("No pack is named. Choose a pack, or add a pack column."))
        self._new_count += 1
        if self._new_count > MAX_NEW_PACKS:
            message = _("One import can make at most %(limit)d packs. Choose one pack for all.")
            raise ImportRefused(message % {"limit": MAX_NEW_PACKS})
        stem = slugify(entry.pack)[:_SLUG_STEM_LENGTH].strip("-") or "pack"
        slugs = chain([entry.details.slug, stem], (f"{stem}-{number}" for number in count(2)))
        slug = next(s for s in slugs if s and (entry.language, s) not in self._by_slug)
        pack = Pack(name=entry.pack, slug=slug, language=entry.language, is_draft=True)
        return self._shelve(PackPlan(pack, is_new=True))

    def _shelve(self, target: PackPlan) -> PackPlan:
        pack = target.pack
        self._by_slug[pack.language, pack.slug] = target
        self._by_name.setdefault((pack.language, fold(pack.name)), target)
        return target


def _describe(pack: Pack, details: PackDetails) -> None:
    """Any row of a new pack may carry its details."""
    for name in ("icon", "description", "family_safe", "position"):
        if (value := getattr(details, name)) not in ("", None):
            setattr(pack, name, value)
