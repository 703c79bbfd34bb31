"""Meanings, as in "el perro - dog". A player's list can hold them, and a pack cannot."""

from collections.abc import Callable, Iterator

from django.utils.translation import gettext as _

from wordpacks.files.reading.columns import WORD_FIELDS, find_label
from wordpacks.files.reading.results import InputRow, Notice, Offer, Overrides, Question
from wordpacks.quality.entries import MEANING_FIELDS, Problem
from wordpacks.text import excerpt

AS_PAIRS, AS_MEANINGS = "meanings=no", "meanings=yes"

ValuesOf = Callable[[InputRow], dict[str, str]]


def without_meanings(fields: list[str]) -> list[str]:
    """For a pack, to which a word's meaning can at most be a hint."""
    instead = {"meaning_a": "unused" if "hint" in fields else "hint", "meaning_b": "unused"}
    return [instead.get(field, field) for field in fields]


def find_unclear(
    header: InputRow, fields: list[str], rows: list[InputRow], overrides: Overrides
) -> dict[int, InputRow]:
    """By line, the rows whose second word could be a meaning, since nothing says that it is not."""
    if "word_b" not in fields or {*MEANING_FIELDS} & {*fields} or "word_b" in overrides.columns:
        return {}
    column = fields.index("word_b")
    if find_label(header.cells[column]):
        return {}
    two = (row for row in rows if any(row.cells[column : column + 1]))
    return {row.line: row for row in two if not (row.is_pair or any(row.meanings))}


def explain(
    fields: list[str], rows: list[InputRow], unclear: dict[int, InputRow], overrides: Overrides
) -> Iterator[Problem]:
    """The one question for the whole list, or a note on the first meaning that a pack loses."""
    if not overrides.meanings and (lost := next((row for row in rows if any(row.meanings)), None)):
        yield Notice(lost.line, _("Only players’ lists hold meanings, so these were left out."))
    # Whoever writes a hint in a third column has written a pair before it.
    hints = [index for index, field in enumerate(fields) if field == "hint"]
    for row in unclear.values() if overrides.meanings == "ask" and "word_a" in fields else ():
        if row.names_hint or not any(any(row.cells[i : i + 1]) for i in hints):
            cells = dict(zip(fields, row.cells, strict=False))
            first, second = (excerpt(cells.get(field, "")) for field in WORD_FIELDS)
            message = _("Is “%(second)s” the imposter’s word, or the meaning of “%(first)s”?")
            answers = (
                Offer(_("They are pairs"), AS_PAIRS),
                Offer(_("They are words with their meanings"), AS_MEANINGS),
                Offer(
                    _("Read the second words as hints"), f"column_{fields.index('word_b') + 1}=hint"
                ),
            )
            yield Question(0, message % {"first": first, "second": second}, answers=answers)
            return


def add_meanings(
    values_of: ValuesOf, unclear: dict[int, InputRow], overrides: Overrides, row: InputRow
) -> dict[str, str]:
    values = values_of(row)
    if overrides.meanings == "yes" and row.line in unclear:
        values["meaning_a"] = values.pop("word_b", "")
    elif overrides.meanings:
        values |= {f: text for f, text in zip(MEANING_FIELDS, row.meanings, strict=True) if text}
        if "word_b" in overrides.columns and not values.get("word_b"):
            values["word_b"] = values.pop("meaning_a", "")
    return values
