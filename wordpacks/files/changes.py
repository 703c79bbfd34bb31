"""How a row of a file differs from the stored pair that it stands for."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from wordpacks.language.text import fold, fold_case
from wordpacks.models import Pack, Pair
from wordpacks.quality.entries import Entry, join_aliases
from wordpacks.quality.pairs import PAIR_FIELDS, details_of, entry_of
from wordpacks.quality.questions import QUESTION_LABELS
from wordpacks.quality.rewording import DETAIL_FIELDS, Rewording, reword

# A pair's field has a column of the same name, unless it is listed here.
COLUMN_NAMES = {"is_retired": "retired"}


@dataclass(frozen=True)
class Difference:
    """One field's values, in words."""

    label: str
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.label}: “{self.old}” → “{self.new}”"


@dataclass(frozen=True)
class Change:
    """A pair as it was read, and the fields that an import would give new values."""

    pair: Pair
    values: dict[str, Any]
    line: int = 0
    place: str = ""

    @property
    def outcome(self) -> Entry:
        """The pair as it would be afterwards."""
        values = {name: _as_in_entry(value) for name, value in self.values.items()}
        pack = values.pop("pack", self.pair.pack)
        return replace(
            entry_of(self.pair),
            **values,
            pack=pack.name,
            kind=pack.kind,
            details=details_of(pack),
            line=self.line,
            place=self.place,
        )

    @property
    def differences(self) -> list[Difference]:
        return [
            Difference(
                self._label(name),
                _in_words(getattr(self.pair, name)),
                _in_words(value),
            )
            for name, value in self.values.items()
        ]

    def _label(self, name: str) -> str:
        if name in QUESTION_LABELS and self.pair.holds_questions:
            return str(QUESTION_LABELS[name])
        return capfirst(str(getattr(Pair, name).field.verbose_name))

    def fits(self, stored: Pair) -> bool:
        """Whether `stored` is still the pair that was read, in all that this change rests on."""
        names = {"key", "pack_id", *self.values} - {"pack"}
        return all(getattr(stored, name) == getattr(self.pair, name) for name in names)


def compare(entry: Entry, pair: Pair, pack: Pack, *, by_id: bool, respell: bool) -> Change:
    """What the row would change. A column that its file lacks changes nothing.

    A row that was found by its words may have them in either order, and corrects their case and
    accents only with `respell`.
    """
    given = {
        name: getattr(entry, name)
        for name in PAIR_FIELDS
        if COLUMN_NAMES.get(name, name) in entry.stated
        and (by_id or respell or not name.startswith("word_"))
    }
    if not entry.difficulty:
        given.pop("difficulty", None)
    if not by_id and _is_reversed(entry, pair):
        given = {_other_side(name): value for name, value in given.items()}
    return Change(pair, _differing(given | {"pack": pack}, pair), entry.line, entry.place)


def realign(entry: Entry, exported: Entry, *, by_id: bool) -> Rewording:
    """The row, with any details that a swap of its word cells left behind put beside their word."""
    stated = [name for name in DETAIL_FIELDS if name in entry.stated]
    # Without an id, the row may be in the other order on purpose, unless nothing else has moved.
    if not by_id and any(getattr(entry, name) != getattr(exported, name) for name in stated):
        return Rewording(entry, [], [])
    words: dict[str, Any] = {
        name: getattr(exported, name) for name in ("word_a", "word_b") if name not in entry.stated
    }
    return reword(exported, replace(entry, **words), stated, keeps_strays=True)


def with_absent_details(change: Change, stated: Collection[str]) -> tuple[Change, list[str]]:
    """A change of words, with what it does to the details that the file has no column for."""
    before, after = entry_of(change.pair), change.outcome
    absent = [name for name in DETAIL_FIELDS if name not in stated]
    reworded = reword(before, after, absent)
    values = _differing({name: getattr(reworded.entry, name) for name in absent}, change.pair)
    notes = [*reworded.notes, *reworded.doubts]
    return replace(change, values=change.values | values), notes


def _is_reversed(entry: Entry, pair: Pair) -> bool:
    if fold(pair.word_a) == fold(pair.word_b):  # As in "C++ / C#".
        return fold_case(entry.word_a) == fold_case(pair.word_b)
    return fold(entry.word_a) != fold(pair.word_a)


def _differing(given: dict[str, Any], pair: Pair) -> dict[str, Any]:
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in given.items()
        if value != _as_in_entry(getattr(pair, name))
    }


def _other_side(name: str) -> str:
    stem, _sign, side = name.rpartition("_")
    return {"a": f"{stem}_b", "b": f"{stem}_a"}.get(side, name)


def _as_in_entry(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return join_aliases(value) if isinstance(value, list) else str(value)
