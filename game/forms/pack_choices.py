"""The packs that setup offers, each under one value whichever of its addresses was asked for."""

from collections.abc import Iterable

from game.engine.options import KIDS_PACK
from wordpacks.library.addresses import former_addresses
from wordpacks.models import Pack, PackQuerySet


def pack_value(language: str, slug: str) -> str:
    return f"{language}/{slug}"


class PackChoices:
    def __init__(self, packs: PackQuerySet) -> None:
        self.packs = list(packs.with_pair_counts())
        languages = {pack.pk: pack.language for pack in self.packs}
        self._values = {pack.pk: pack_value(pack.language, pack.slug) for pack in self.packs}
        self._ids = {value: pk for pk, value in self._values.items()}
        for (language, slug), pk in former_addresses().items():
            if languages.get(pk) == language:
                self._ids[pack_value(language, slug)] = pk
                # The preset knows its pack by this address alone.
                if slug == KIDS_PACK:
                    self._values[pk] = pack_value(language, slug)

    def __contains__(self, value: str) -> bool:
        return value in self._ids

    def value_of(self, pack: Pack) -> str:
        return self._values[pack.pk]

    def as_offered(self, values: Iterable[str]) -> list[str]:
        """A value that leads to no pack is kept, so that the form can name it."""
        return [self._values[self._ids[value]] if value in self else value for value in values]
