"""The forms of the public word pages. All are sent by GET, so a result has an address."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from wordpacks.language.text import MAX_WORD_LENGTH, tidy
from wordpacks.models import Pack

# The same table sizes as a game on one phone.
MIN_PLAYERS = 3
MAX_PLAYERS = 20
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
        label=_("Imposters"), min_value=1, max_value=MAX_PLAYERS - 1, initial=1
    )
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS, initial=6)
    mode = forms.ChoiceField(
        label=_("Mode"),
        choices=[("undercover", _("Undercover")), ("classic", _("Classic"))],
        initial="undercover",
    )

    def __init__(self, query: QueryDict) -> None:
        defaults = {name: field.initial for name, field in self.base_fields.items()}
        super().__init__(defaults | query.dict())

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if chosen.get("imposters", 0) >= chosen.get("players", MAX_PLAYERS):
            self.add_error("imposters", _("Choose fewer imposters than players."))
        return chosen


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
        """The ticked packs, or else the family-safe ones."""
        slugs = self.cleaned_data["pack"]
        return [pack for pack in self.packs if (pack.slug in slugs if slugs else pack.family_safe)]
