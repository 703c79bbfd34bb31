"""A pair or single word outside the database, as files, forms and checks pass it around."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from wordpacks.language.text import fold, pair_key


@dataclass(frozen=True)
class PackDetails:
    """What a file says about an entry's pack, besides its name and language."""

    slug: str = ""
    icon: str = ""
    description: str = ""
    family_safe: bool | None = None
    position: int | None = None


@dataclass(frozen=True)
class Problem:
    """Something to tell whoever wrote a list. Line 0 stands for the whole list."""

    line: int
    message: str
    place: str = ""

    def __str__(self) -> str:
        if not (self.line or self.place):
            return self.message
        place = capfirst(name_place(self.line, self.place))
        return _("%(place)s: %(message)s") % {"place": place, "message": self.message}


@dataclass(frozen=True)
class Entry:
    word_a: str
    word_b: str = ""
    hint: str = ""
    aliases_a: tuple[str, ...] = ()
    aliases_b: tuple[str, ...] = ()
    emoji_a: str = ""
    emoji_b: str = ""
    difficulty: str = ""
    is_retired: bool = False
    pack: str = ""
    language: str = ""
    details: PackDetails = PackDetails()
    line: int = 0
    # Set where a line number alone would not find the entry: a sheet's row, a JSON item.
    place: str = ""

    def __str__(self) -> str:
        return " / ".join(self.words)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for word in (self.word_a, self.word_b) if word)

    @cached_property
    def key(self) -> str:
        return pair_key(self.word_a, self.word_b)

    @cached_property
    def pack_key(self) -> tuple[str, ...]:
        """Equal for entries of one pack. Two packs may share a name, but not an address."""
        return self.language, self.details.slug, fold(self.pack)

    def problem(self, message: str) -> Problem:
        return Problem(self.line, message, self.place)


def name_place(line: int, place: str = "") -> str:
    return place or _("line %(number)d") % {"number": line}
