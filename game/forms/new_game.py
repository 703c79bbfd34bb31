"""The two forms that start a game on one phone: Quick Play, and the whole setup."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engine import constants
from game.engine.options import Options
from game.forms.options import PhoneOptionsForm


class PlayerCountField(forms.IntegerField):
    def __init__(self) -> None:
        low, high = constants.MIN_PLAYERS, constants.MAX_PLAYERS_ON_ONE_PHONE
        super().__init__(label=_("Players"), min_value=low, max_value=high)

    def clean(self, value: object) -> int:
        try:
            count: int = super().clean(value)
        except forms.ValidationError:
            raise forms.ValidationError(
                gettext("One phone takes from %(low)s to %(high)s players."),
                params={"low": self.min_value, "high": self.max_value},
            ) from None
        return count


class QuickPlayForm(forms.Form):
    players = PlayerCountField()
    pack = forms.SlugField(required=False, max_length=60)


class NewGameForm(PhoneOptionsForm):
    players = PlayerCountField()

    def __init__(self, data: QueryDict | None, options: Options, **initial: object) -> None:
        super().__init__(data, options, **initial)
        for number in range(1, self.most_players + 1):
            self.fields[f"name_{number}"] = forms.CharField(
                label=numbered_name(number), required=False
            )

    def name_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("name_")]

    def typed_names(self) -> list[str]:
        return [self.cleaned_data[field.name] for field in self.name_fields()]


def numbered_name(number: int) -> str:
    return gettext("Player %(number)s") % {"number": number}
