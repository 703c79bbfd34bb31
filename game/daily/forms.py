"""A move, as the puzzle's page posts it."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from game.daily import puzzles
from game.daily.puzzles import SUSPECTS, Move, Outcome, Puzzle
from game.engine.constants import MAX_GUESS_LENGTH
from wordpacks.text import tidy, tokens


class MoveForm(forms.Form):
    step = forms.IntegerField(min_value=0)
    revision = forms.IntegerField(required=False)
    move = forms.ChoiceField(choices=[(n, n) for n in ("accuse", "guess", "listen", "give_up")])
    seat = forms.IntegerField(min_value=0, max_value=SUSPECTS - 1, required=False)
    text = forms.CharField(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        data["text"] = tidy(data.get("text", ""))
        if data.get("move") == "accuse" and data.get("seat") is None:
            raise forms.ValidationError(_("Tap a suspect first."))
        if data.get("move") == "guess" and not 0 < len(data["text"]) <= MAX_GUESS_LENGTH:
            message = _("Type a guess of up to %(limit)s characters.")
            raise forms.ValidationError(message, params={"limit": MAX_GUESS_LENGTH})
        if data.get("move") == "guess" and not tokens(data["text"]):
            raise forms.ValidationError(_("Type a word. That didn’t count as a guess."))
        return data

    def move_in(self, puzzle: Puzzle) -> Move:
        match self.cleaned_data["move"]:
            case "accuse":
                return puzzles.accusation(puzzle, self.cleaned_data["seat"])
            case "guess":
                return puzzles.guess(puzzle, self.cleaned_data["text"])
            case "listen":
                return Move(Outcome.LISTENED)
            case _:
                return Move(Outcome.GAVE_UP)
