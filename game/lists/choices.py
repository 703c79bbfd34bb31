"""The choices about how a player's list is read, which unlike a pack may hold meanings."""

from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordpacks.files.choices import COLUMNS, GUESS, ReadingForm
from wordpacks.files.reading import Reading
from wordpacks.files.reading.meanings import AS_MEANINGS, AS_PAIRS
from wordpacks.files.reading.results import Offer


class ListReadingForm(ReadingForm):
    meanings = forms.ChoiceField(
        label=_("Two columns"),
        choices=[
            GUESS,
            ("no", _("They are pairs")),
            ("yes", _("They are words with their meanings")),
        ],
        required=False,
    )

    column_labels = COLUMNS | {"meaning_a": _("Meaning")}

    def choices(self, reading: Reading) -> list[forms.BoundField]:
        return [*super().choices(reading), self["meanings"]]

    def offers(self, reading: Reading) -> list[Offer]:
        return reading.answers or [*self._meaning_offers(reading), *super().offers(reading)]

    def _meaning_offers(self, reading: Reading) -> Iterator[Offer]:
        fields = [field for field, _sample in reading.columns]
        if any(entry.meaning_a and not entry.word_b for entry in reading.entries):
            label = gettext("Read the meanings as second words")
            column = fields.index("word_a") + 2
            yield Offer(label, f"{AS_PAIRS}&column_{column}=word_b")
        elif reading.may_be_glossary or (
            "word_b" in fields and not any(any(entry.meanings) for entry in reading.entries)
        ):
            label = gettext("Read the second words as meanings")
            column = 2 if reading.may_be_glossary else fields.index("word_b") + 1
            yield Offer(label, f"{AS_MEANINGS}&column_{column}=meaning_a")
