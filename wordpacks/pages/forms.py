"""The forms of the public word pages. All are sent by GET, so a result has an address."""

from collections.abc import Sequence
from random import SystemRandom
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from wordpacks.languages import language_of
from wordpacks.library.regions import visitors_region
from wordpacks.models import Pack
from wordpacks.pages.cutouts import Cutout, deal_rounds
from wordpacks.quality.entries import Entry
from wordpacks.text import MAX_WORD_LENGTH, tidy

# The same table sizes, and the same head counts for one more imposter, as a game on one phone.
MIN_PLAYERS = 3
MAX_PLAYERS = 20
ANOTHER_IMPOSTER_FROM = (8, 13)
MAX_ROUNDS = 20


class SearchForm(forms.Form):
    q = forms.CharField(label=_("Search the words"), max_length=MAX_WORD_LENGTH, required=False)

    def clean_q(self) -> str:
        return tidy(self.cleaned_data["q"])


class CutoutsForm(forms.Form):
    players = forms.IntegerField(
        label=_("Players"), min_value=MIN_PLAYERS, max_value=MAX_PLAYERS, initial=5
    )
    imposters = forms.IntegerField(
        label=_("Imposters"),
        min_value=1,
        max_value=MAX_PLAYERS - 1,
        required=False,
        initial="",
        widget=forms.Select(
            choices=[("", _("Automatic")), *((n, n) for n in range(1, MAX_PLAYERS))]
        ),
    )
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS, initial=6)
    mode = forms.ChoiceField(
        label=_("Mode"),
        choices=[("undercover", _("Undercover")), ("classic", _("Classic"))],
        initial="undercover",
    )

    def __init__(self, query: QueryDict, language: str = "") -> None:
        """`language` is that of the pack. A player's list has none, and no regions."""
        defaults = {name: field.initial for name, field in self.base_fields.items()}
        region = visitors_region(language, query.get("region", ""))
        super().__init__(defaults | query.dict() | {"region": region})
        if language and (regions := language_of(language).regions):
            choices = [(key, region.name) for key, region in regions.items()]
            self.fields["region"] = forms.ChoiceField(label=_("Region"), choices=choices)

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if "players" not in chosen or "imposters" not in chosen:
            return chosen
        if chosen["imposters"] is None:
            chosen["imposters"] = 1 + sum(chosen["players"] >= n for n in ANOTHER_IMPOSTER_FROM)
        if chosen["imposters"] >= chosen["players"]:
            self.add_error("imposters", _("Choose fewer imposters than players."))
        return chosen

    def deal(self, words: Pack | Sequence[Entry]) -> list[list[Cutout]]:
        """The cards of each round, or none if the form has errors."""
        if not self.is_valid():
            return []
        return deal_rounds(
            words,
            region=self.cleaned_data.get("region", ""),
            rounds=self.cleaned_data["rounds"],
            players=self.cleaned_data["players"],
            imposters=self.cleaned_data["imposters"],
            is_classic=self.cleaned_data["mode"] == "classic",
            rng=SystemRandom(),
        )

    def one_miss_ends_round(self) -> bool:
        imposters: int = self.cleaned_data["imposters"]
        civilians: int = self.cleaned_data["players"] - imposters
        return imposters >= civilians - 1

    def query(self) -> str:
        """The choices as the page's form would send them."""
        return urlencode({field.name: field.value() for field in self})


class GeneratorForm(forms.Form):
    kind = forms.ChoiceField(
        choices=[("pair", _("A pair")), ("word", _("A single word"))], required=False
    )
    pack = forms.MultipleChoiceField(
        required=False,
        error_messages={"invalid_choice": _("One of those packs is no longer here. Choose again.")},
    )
    last = forms.CharField(required=False)

    def __init__(self, query: QueryDict, packs: Sequence[Pack]) -> None:
        super().__init__(query)
        self.packs = packs
        field = self.fields["pack"]
        assert isinstance(field, forms.MultipleChoiceField)
        field.choices = [(pack.slug, pack.name) for pack in packs]

    def chosen_packs(self) -> list[Pack]:
        """The ticked packs, or else those of the Random mix."""
        slugs = self.cleaned_data["pack"]
        return [pack for pack in self.packs if (pack.slug in slugs if slugs else pack.is_in_mix)]
