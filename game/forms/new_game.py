"""The two forms that start a game on one phone: Quick Play, and the whole setup."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engine import constants, dispatch
from game.engine.commands import AddPlayer
from game.engine.context import SHARED_PHONE
from game.engine.refusals import Refusal
from game.engine.state import Game
from game.forms.options import PhoneOptionsForm
from game.screens.sentences import sentence
from game.storage.changes import context_for
from game.storage.numbered_names import fill_names, numbered_name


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

    @property
    def asks_for_few(self) -> bool:
        """One or two players are no mistake: they are offered computers."""
        return str(self["players"].value()) in map(str, range(1, constants.MIN_PLAYERS))


class NewGameForm(QuickPlayForm, PhoneOptionsForm):
    is_for_existing_game = False

    def __init__(self, *args: Any, **initial: Any) -> None:
        super().__init__(*args, **initial)
        for number in range(1, self.most_players + 1):
            self.fields[f"name_{number}"] = forms.CharField(
                label=numbered_name(number), required=False
            )

    @property
    def head_count(self) -> int:
        try:
            count: int = self.fields["players"].clean(self["players"].value())
        except forms.ValidationError:
            return 0
        return count

    def name_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("name_")]

    def names(self) -> list[str]:
        typed = [self.cleaned_data.get(field.name, "") for field in self.name_fields()]
        return fill_names(typed, self.head_count)

    def clean(self) -> dict[str, Any]:
        """Try the names on an empty game, to learn which of them it would refuse."""
        game, context = Game(on_one_phone=True), context_for(SHARED_PHONE, "")
        for field, name in zip(self.name_fields(), self.names(), strict=False):
            try:
                game = dispatch.apply(game, AddPlayer(name=name), context)
            except Refusal as refusal:
                self.add_error(field.name, sentence(refusal))
        return super().clean()
