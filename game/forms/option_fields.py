"""The fields of the setup form that one phone and rooms share, named as in `Options`."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.engine import constants
from game.forms.list_field import ListField
from wordpacks.languages import REGIONS
from wordpacks.models import Difficulty

PACK_IS_GONE = _("That pack is no longer available. Pick another.")

Choices = list[tuple[object, StrOrPromise]]


def switch(label: StrOrPromise, help_text: StrOrPromise) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def yes_or_no(label: StrOrPromise, no: StrOrPromise, yes: StrOrPromise) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=[(False, no), (True, yes)], coerce=lambda value: value == "True"
    )


def number_or_none(label: StrOrPromise, choices: Any, help_text: StrOrPromise = "") -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=choices,
        coerce=int,
        empty_value=None,
        required=False,
    )


def _timer_choices() -> Choices:
    return [("", _("Off"))] + [
        (n, ngettext("%(count)s minute", "%(count)s minutes", n) % {"count": n})
        for n in constants.DISCUSSION_MINUTES
    ]


def _match_choices() -> Choices:
    return [("", _("Until you stop"))] + [
        (n, ngettext("%(count)s round", "%(count)s rounds", n) % {"count": n})
        for n in constants.MATCH_LENGTHS
    ]


def imposter_choices(most: int) -> Choices:
    rulebook = gettext("Automatic, but two from %(count)s players") % {
        "count": constants.TWO_IMPOSTERS_FROM_IN_RULEBOOK
    }
    numbers: Choices = [(n, str(n)) for n in range(1, most + 1)]
    return [("auto", _("Automatic")), ("rulebook", rulebook), *numbers]


class OptionFields(forms.Form):
    language = forms.ChoiceField(label=_("Language of the words"), choices=settings.LANGUAGES)
    region = forms.ChoiceField(
        label=_("Region"),
        choices=[(key, region.name) for key, region in REGIONS.items()],
        required=False,
    )
    packs = forms.MultipleChoiceField(
        label=_("Packs"), required=False, error_messages={"invalid_choice": PACK_IS_GONE}
    )
    lists = ListField()
    question_packs = forms.MultipleChoiceField(
        label=_("Question packs"), required=False, error_messages={"invalid_choice": PACK_IS_GONE}
    )
    difficulties = forms.MultipleChoiceField(
        label=_("Difficulty"), choices=Difficulty.choices, required=False
    )
    mode = forms.ChoiceField()
    clues = forms.ChoiceField(label=_("Clues"), required=False)
    twists = forms.MultipleChoiceField(required=False)
    imposters = forms.TypedChoiceField(
        label=_("Imposters"), coerce=lambda value: int(value) if value.isdigit() else value
    )
    hint = switch(_("Hint"), _("An imposter with no word gets a hint about it."))
    one_word_clues = yes_or_no(_("Clue length"), _("Up to three words"), _("One word"))
    discussion_minutes = number_or_none(_("Discussion timer"), _timer_choices)
    silent_first_clue = switch(
        _("No discussion before the first vote"), _("You vote on the first clues alone.")
    )
    keep_playing = switch(
        _("Play on after a wrong vote"), _("Turn it off, and one vote decides the round.")
    )
    runoff = switch(_("Vote again after a tie"), _("Once, between the tied players."))
    last_chance = switch(_("Last chance"), _("A caught imposter can win by guessing the word."))
    match_length = number_or_none(_("Rounds to play"), _match_choices)
    loser_adds_pair = switch(
        _("The loser makes up two words"), _("They are dealt soon, and kept in “My words”.")
    )
