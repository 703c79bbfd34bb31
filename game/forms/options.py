"""The setup form: every option, as players choose it."""

from collections.abc import Iterable
from dataclasses import asdict, fields, replace
from typing import Literal, Self

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import get_language, gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.engine import constants
from game.engine.options import Mode, Options, Preset
from game.forms.fields import Choices, number_or_none, switch, yes_or_no
from wordpacks.language.text import tidy
from wordpacks.models import Difficulty, Pack


def _timer_choices() -> Choices:
    return [("", _("Off"))] + [
        (n, ngettext("%(count)s minute", "%(count)s minutes", n) % {"count": n})
        for n in constants.DISCUSSION_MINUTES
    ]


def _match_choices() -> Choices:
    return [("", _("Open-ended"))] + [
        (n, ngettext("%(count)s round", "%(count)s rounds", n) % {"count": n})
        for n in constants.MATCH_LENGTHS
    ]


def _imposter_choices(most: int) -> Choices:
    rulebook = gettext("Follows the head count, two from %(count)s players") % {
        "count": constants.TWO_IMPOSTERS_FROM_IN_RULEBOOK
    }
    numbers: Choices = [(n, str(n)) for n in range(1, most + 1)]
    return [("auto", _("Follows the head count")), ("rulebook", rulebook), *numbers]


def default_options(pack: str = "") -> Options:
    """The Party preset in the language that the visitor reads, with the pack that a link names."""
    packs = (tidy(pack),) if pack else ()
    return Options(language=get_language() or settings.LANGUAGE_CODE, packs=packs)


class OptionsForm(forms.Form):
    """The options that one phone and rooms share. Fields are named as in `Options`."""

    most_players = constants.MAX_PLAYERS_ON_ONE_PHONE

    language = forms.ChoiceField(label=_("Language of the words"), choices=settings.LANGUAGES)
    packs = forms.MultipleChoiceField(
        label=_("Packs"),
        required=False,
        error_messages={"invalid_choice": _("That pack is no longer available. Pick another.")},
    )
    custom_words = switch(_("Custom words"), _("Your own list, alone or with the packs you tick."))
    difficulties = forms.MultipleChoiceField(
        label=_("Difficulty"), choices=Difficulty.choices, required=False
    )
    mode = forms.TypedChoiceField(
        label=_("Mode"),
        help_text=_(
            "In Undercover the imposter gets a similar word and isn’t told. "
            "In Classic the imposter knows, and has no word."
        ),
        choices=[(Mode.UNDERCOVER.value, _("Undercover")), (Mode.CLASSIC.value, _("Classic"))],
        coerce=Mode,
    )
    hint = switch(_("Hint"), _("An imposter with no word gets a hint about it."))
    imposters = forms.TypedChoiceField(
        label=_("Imposters"), coerce=lambda value: int(value) if value.isdigit() else value
    )
    mr_white = switch(
        _("Mr White"), _("In Undercover with two or more imposters, one of them gets no word.")
    )
    one_word_clues = yes_or_no(_("Clue length"), _("Up to three words"), _("One word"))
    discussion_minutes = number_or_none(_("Discussion timer"), _timer_choices)
    match_length = number_or_none(_("Match length"), _match_choices)
    keep_playing = switch(_("Keep playing"), _("The round can go on after a wrong vote."))
    runoff = switch(_("Runoff on a tie"), _("Vote once more, between the tied players."))
    last_chance = switch(_("Last chance"), _("A caught imposter can win by guessing the word."))
    silent_first_clue = switch(
        _("Silent first clue"), _("The first clue round goes straight to the vote.")
    )
    loser_adds_pair = switch(_("Loser adds a pair"), _("It joins your custom words and this game."))

    def __init__(self, data: QueryDict | None, options: Options, **initial: object) -> None:
        super().__init__(data, initial={**_as_values(options), **initial})
        self.options = options
        self.published_packs = list(Pack.objects.published().with_pair_counts())
        self._offer(
            "packs", [(_pack_value(p.language, p.slug), p.name) for p in self.published_packs]
        )
        self._offer("imposters", _imposter_choices(self.most_players - 1))

    def chosen_options(self) -> Options:
        names = {field.name for field in fields(Options)}
        chosen = {name: value for name, value in self.cleaned_data.items() if name in names}
        # The page holds every language's packs; only those of the chosen language count.
        prefix = _pack_value(chosen["language"], "")
        ticked = (value for value in chosen["packs"] if value.startswith(prefix))
        chosen["packs"] = tuple(dict.fromkeys(value.removeprefix(prefix) for value in ticked))
        chosen["difficulties"] = tuple(dict.fromkeys(chosen["difficulties"]))
        return replace(self.options, **chosen)

    def after_preset(self) -> Self | None:
        """If a preset's button sent the form: the same form with that preset's values."""
        preset = self.data.get("preset")
        if preset not in tuple(Preset):
            return None
        options = self.chosen_options() if self.is_valid() else self.options
        own = {field.name for field in fields(Options)}
        others = {field.name: field.value() for field in self if field.name not in own}
        return type(self)(None, options.with_preset(Preset(preset)), **others)

    def risky_choices(self, players: int | None) -> dict[str, list[int]]:
        """For each choice of imposters, the head counts at which a single miss ends the round."""
        counts = [players] if players else range(self.most_players + 1)
        by_head_count: list[int | Literal["auto", "rulebook"]] = ["auto", "rulebook"]
        return {
            str(imposters): [
                count
                for count in counts
                if count >= constants.MIN_PLAYERS
                and Options(imposters=imposters).one_miss_ends_round(count)
            ]
            for imposters in [*by_head_count, *range(1, self.most_players)]
        }

    def one_miss_ends_round(self, players: int | None) -> bool:
        count = players or self["players"].value()
        risky = self.risky_choices(players).get(str(self["imposters"].value()), [])
        return str(count) in map(str, risky)

    def _offer(self, name: str, choices: Iterable[tuple[object, StrOrPromise]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(choices)


class PhoneOptionsForm(OptionsForm):
    group_vote = yes_or_no(_("Voting"), _("Secret vote"), _("Group vote"))
    strict = switch(_("Strict mode"), _("Each player guards their card with a PIN."))


def _pack_value(language: str, slug: str) -> str:
    return f"{language}/{slug}"


def _as_values(options: Options) -> dict[str, object]:
    values = {name: "" if value is None else value for name, value in asdict(options).items()}
    return {**values, "packs": [_pack_value(options.language, slug) for slug in options.packs]}
