"""Which pack each entry of an import goes into."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count

from django.utils.text import slugify
from django.utils.translation import gettext as _

from wordpacks.library.addresses import former_addresses
from wordpacks.models import Pack
from wordpacks.quality.entries import Entry, PackDetails
from wordpacks.quality.questions import looks_unlike
from wordpacks.text import fold, fold_name

MAX_NEW_PACKS = 200
_SLUG_STEM_LENGTH = 50
_NAME_STEM_LENGTH = 48


class NoDestination(Exception):
    """Its text says why an entry has no pack to go into."""


@dataclass
class Destination:
    """A pack, stored or not yet, and the entries that it would gain."""

    pack: Pack
    is_new: bool
    entries: list[Entry] = field(default_factory=list)

    @cached_property
    def stored_keys(self) -> set[str]:
        return set(self.pack.pairs.values_list("key", flat=True))


class Destinations:
    """The stored packs and those that the import would make, found by address or by name."""

    def __init__(self, *, is_export: bool = False) -> None:
        self._is_export = is_export
        self._by_slug: dict[tuple[str, str], Destination] = {}
        self._by_name: dict[tuple[str, str], Destination] = {}
        self._used: dict[tuple[str, str], Destination] = {}
        self._new_count = 0
        packs = Pack.objects.order_by("pk")
        stored = {pack.pk: self._register(Destination(pack, is_new=False)) for pack in packs}
        # Links still lead through these, so no new pack is given one.
        self._by_old_slug = {
            old: stored[pk] for old, pk in former_addresses().items() if pk in stored
        }

    @property
    def used(self) -> list[Destination]:
        return list(self._used.values())

    def recall(self, pack_ids: Collection[int]) -> None:
        """Let these packs be found by the names and addresses that an older export gives them."""
        stored = {one.pack.pk: one for one in self._by_slug.values()}
        records = Pack.history.filter(id__in=stored.keys() & pack_ids)
        for pk, name, slug in records.values_list("id", "name", "slug"):
            self._by_slug.setdefault((stored[pk].pack.language, slug), stored[pk])
            self._by_name.setdefault((stored[pk].pack.language, fold(name)), stored[pk])

    def kept_to_its_kind(self, entry: Entry) -> Entry:
        """Questions on food go into "Food (questions)", not into Food, a pack of words."""
        found = self._look_up(entry)
        if not found or found.is_new or not (kind := looks_unlike(entry, found.pack.kind)):
            return entry
        if entry.key in found.stored_keys:
            return entry
        name = f"{found.pack.name[:_NAME_STEM_LENGTH]} ({kind})"
        return replace(entry, pack=name, kind=kind, details=PackDetails())

    def find(self, entry: Entry) -> Destination:
        destination = self._look_up(entry) or self._make(entry)
        if destination.is_new:
            _describe(destination.pack, entry.details)
        return self._used.setdefault((entry.language, destination.pack.slug), destination)

    def _look_up(self, entry: Entry) -> Destination | None:
        """The name decides. An address only tells packs of one name apart."""
        language, name, slug = entry.language, fold(entry.pack), entry.details.slug
        destination = self._by_slug.get((language, slug or fold_name(entry.pack)))
        destination = destination or self._by_old_slug.get((language, slug))
        if not slug:
            return self._by_name.get((language, name), destination)
        if destination and fold(destination.pack.name) != name:
            return self._by_name.get((language, name))
        return destination

    def _make(self, entry: Entry) -> Destination:
        if not entry.pack:
            raise NoDestination(_("No pack is named. Choose a pack, or add a pack column."))
        self._new_count += 1
        if self._new_count > MAX_NEW_PACKS and not self._is_export:
            message = _("One import can make at most %(limit)d packs. Choose one pack for all.")
            raise NoDestination(message % {"limit": MAX_NEW_PACKS})
        stem = slugify(entry.pack)[:_SLUG_STEM_LENGTH].strip("-") or "pack"
        slugs = chain([entry.details.slug, stem], (f"{stem}-{number}" for number in count(2)))
        taken = self._by_slug | self._by_old_slug
        slug = next(s for s in slugs if s and (entry.language, s) not in taken)
        pack = Pack(name=entry.pack, slug=slug, language=entry.language, is_draft=True)
        return self._register(Destination(pack, is_new=True))

    def _register(self, destination: Destination) -> Destination:
        pack = destination.pack
        self._by_slug[pack.language, pack.slug] = destination
        self._by_name.setdefault((pack.language, fold(pack.name)), destination)
        return destination


def _describe(pack: Pack, details: PackDetails) -> None:
    """Any row of a new pack may carry its details."""
    for name in ("icon", "description", "family_safe", "position", "fan"):
        if (value := getattr(details, name)) not in ("", None):
            setattr(pack, name, value)
