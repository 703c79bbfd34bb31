"""The setup form: every option, as players choose it."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, fields, replace
from functools import cached_property
from itertools import product
from typing import Any, Self

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.engine import constants
from game.engine.cautions import Caution
from game.engine.clues import (
    AUTOMATIC,
    CLUE_STYLES,
    styles_on_offer,
    suggests_hint,
    with_suggested_hint,
)
from game.engine.modes import MODES
from game.engine.options import Options, Preset
from game.engine.places import Place
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from game.forms.list_field import ListField
from game.forms.option_fields import OptionFields, imposter_choices, switch, yes_or_no
from game.forms.pack_choices import PackChoices, pack_value
from game.screens import records
from game.screens.cautions import Notice, notices_about
from game.storage import deck, own_words
from wordpacks.languages import LANGUAGES, Language, language_of
from wordpacks.library.regions import visitors_region
from wordpacks.models import Pack

_OPTIONS = frozenset(field.name for field in fields(Options))
# A room's host may choose before everyone has arrived.
_IMPOSTERS_BEFORE_GUESTS = 3
_NEED_NO_PAUSE = (Caution.ONE_MISS_ENDS_ROUND, Caution.TOO_MANY_IMPOSTERS)
_FIELD_AT_FAULT: dict[object, str] = {
    Reason.TOO_MANY_IMPOSTERS: "imposters",
    Reason.TOO_MANY_PLAYERS: "large_room",
    Reason.NO_WORDS: "packs",
    Reason.NOTHING_DRAWABLE: "packs",
    Reason.ONLY_SINGLE_WORDS: "mode",
    Reason.NO_QUESTIONS: "question_packs",
}


def default_options() -> Options:
    """The Party preset in the language that the visitor reads, and their browser's region."""
    language = get_language() or settings.LANGUAGE_CODE
    return Options(language=language, region=visitors_region(language))


class OptionsForm(OptionFields):
    """What the setup of one phone and of a room have in common."""

    most_players = constants.MAX_PLAYERS_ON_ONE_PHONE
    place = Place.ROOM
    # Whether it shows choices that were sent but not saved.
    is_preview = False
    # Whether `options` are those of a game, whose lists it may keep whoever holds them.
    is_for_existing_game = True

    def __init__(
        self,
        data: QueryDict | None,
        options: Options,
        head_count: int = 0,
        browser: str = "",
        **initial: object,
    ) -> None:
        published = Pack.objects.published()
        self.pack_choices = {
            "packs": PackChoices(published.of_words()),
            "question_packs": PackChoices(published.of_questions()),
        }
        values, data = _as_values(options), None if data is None else data.copy()
        values["region"] = language_of(options.language).region(options.region)
        for name, offered in self.pack_choices.items():
            chosen = (pack_value(options.language, slug) for slug in getattr(options, name))
            values[name] = offered.as_offered(chosen)
            if data and name in data:
                data.setlist(name, offered.as_offered(data.getlist(name)))
        super().__init__(data, initial=values | initial)
        self.options, self._head_count, self.browser = options, head_count, browser
        self.defaults = _as_values(default_options())
        self.defaults["region"] = visitors_region(self["language"].value() or options.language)
        for name, offered in self.pack_choices.items():
            self._offer(name, [(offered.value_of(pack), pack.name) for pack in offered.packs])
        for name, worded in (("mode", records.modes()), ("twists", records.twists())):
            here = (one for one in worded.values() if self.place in one.plays)
            self._offer(name, [(one.key, one.name) for one in here])
        self._offer("clues", _clue_choices(self.place))
        self._offer("imposters", imposter_choices(self.most_players - 1))
        self.list_field.offer(browser, options.lists if self.is_for_existing_game else ())

    @property
    def list_field(self) -> ListField:
        field = self.fields["lists"]
        assert isinstance(field, ListField)
        return field

    @property
    def head_count(self) -> int:
        return self._head_count

    def chosen_options(self) -> Options:
        """What the form shows. A field with an error counts as unchanged."""
        if not self.is_bound:
            return self.options
        self.is_valid()
        chosen = {name: value for name, value in self.cleaned_data.items() if name in _OPTIONS}
        language = chosen.get("language", self.options.language)
        chosen["region"] = visitors_region(language, chosen.get("region") or self.options.region)
        for name in self.pack_choices:
            chosen[name] = self._ticked_packs(name, language)
        for name in {"difficulties", "twists"} & chosen.keys():
            chosen[name] = tuple(dict.fromkeys(chosen[name]))
        options = replace(self.options, **chosen)
        if "hint_is_suggested" not in self.data:
            return options
        return with_suggested_hint(options, was_suggested=self.hint_is_suggested)

    @property
    def hint_is_suggested(self) -> bool:
        """By the mode and style that the hint's switch was last set for. The page sends it back."""
        if "hint_is_suggested" in self.data:
            return str(self.data["hint_is_suggested"]) == "true"
        return suggests_hint(self.options.mode, self.options.clues)

    def regional_languages(self) -> list[tuple[Language, str]]:
        """The languages on offer that have regions, each with the browser's."""
        offered = (one for one in LANGUAGES.values() if one.regions)
        is_offered = self.fields["language"].valid_value  # type: ignore[attr-defined]
        return [(one, visitors_region(one.code)) for one in offered if is_offered(one.code)]

    def clean_clues(self) -> str:
        """A page that has only one style to offer does not ask."""
        return str(self.cleaned_data["clues"] or styles_on_offer({self.place})[0].key)

    def clean(self) -> dict[str, Any]:
        name = self._packs_in_play()
        if name in self.cleaned_data and self.missing_packs(name):
            message = gettext("Those packs are in another language. Change it, or pick others.")
            self.add_error(name, message)
        return self.cleaned_data

    def missing_packs(self, name: str) -> list[str]:
        """The addresses of chosen packs that are withdrawn, or that the language never had."""
        options = self.chosen_options()
        values = {slug: pack_value(options.language, slug) for slug in getattr(options, name)}
        return [slug for slug, value in values.items() if value not in self.pack_choices[name]]

    def has_missing_list(self) -> bool:
        return not all(map(self.list_field.valid_value, self["lists"].value()))

    def preview(self) -> Self | None:
        """If a preset's button or the page's script sent the form: the form again, unsaved."""
        asked = self.data.get("preset")
        preset = Preset(asked) if asked in tuple(Preset) else None
        if not preset and "preview" not in self.data:
            return None
        options = self.chosen_options()
        if preset:
            was_suggested = suggests_hint(options.mode, options.clues)
            options = with_suggested_hint(options.with_preset(preset), was_suggested=was_suggested)
        return self._showing(options)

    def with_list(self, made: str) -> Self:
        """The form again, with the list of this id ticked too."""
        options = self.chosen_options()
        if self.list_field.valid_value(made) and made not in options.lists:
            return self._showing(replace(options, lists=(*options.lists, made)))
        return self

    def _showing(self, options: Options) -> Self:
        others = {field.name: field.value() for field in self if field.name not in _OPTIONS}
        form = type(self)(None, options, self._head_count, self.browser, **others)
        form.is_preview = True
        return form

    @property
    def preset(self) -> Preset | None:
        preset = self.chosen_options().preset
        is_missing = preset is Preset.KIDS and self.missing_packs(self._packs_in_play())
        return None if is_missing else preset

    @cached_property
    def notices(self) -> list[Notice]:
        options = self.chosen_options()
        own = own_words.hint_counts(options)
        game = Game(on_one_phone=self.place is Place.ONE_PHONE, options=options)
        return notices_about(game, self.head_count, own, lacks_drawable=deck.lacks_drawable(game))

    def suggesting_hint(self) -> list[str]:
        """Each "mode/clues" that switches the hint on. setup.js does that as it is chosen."""
        choices = product(MODES, CLUE_STYLES)
        return [f"{mode}/{clues}" for mode, clues in choices if suggests_hint(mode, clues)]

    def is_offered(self, name: str, value: object) -> bool:
        """Whether the page lists a valid choice. On one phone, setup.js follows the stepper."""
        if name != "imposters" or self.place is Place.ONE_PHONE or not isinstance(value, int):
            return True
        return value <= max(self.head_count - 1, _IMPOSTERS_BEFORE_GUESTS)

    def uses(self, name: str) -> bool:
        """Whether the chosen mode has any use for a field."""
        return name not in MODES.get(self["mode"].value(), MODES[self.options.mode]).ignores

    def used_with(self, name: str) -> str:
        """What a game must deal for a field to matter: "words", "questions", or "" for any."""
        kinds = {mode.deals for mode in MODES.values() if name not in mode.ignores}
        return kinds.pop() if len(kinds) == 1 else ""

    def add_refusal(self, refusal: Refusal, sentence: str) -> None:
        """Show why the game refused these options, at the field that can put it right."""
        name = _FIELD_AT_FAULT.get(refusal.reason)
        # Django would forget the field's value, and the page must go on describing it.
        chosen = dict(self.cleaned_data)
        self.add_error(name if name in self.fields else None, sentence)
        self.cleaned_data = chosen

    def _packs_in_play(self) -> str:
        return "question_packs" if self.uses("question_packs") else "packs"

    def _ticked_packs(self, name: str, language: str) -> tuple[str, ...]:
        """The page holds every language's packs. Others count if none of `language` is ticked."""
        ticked = [value.partition("/") for value in self[name].value()]
        slugs = [slug for code, _slash, slug in ticked if code == language]
        return tuple(dict.fromkeys(slugs or [slug for *_code, slug in ticked]))

    def _offer(self, name: str, choices: Iterable[tuple[object, StrOrPromise]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(choices)


class PhoneOptionsForm(OptionsForm):
    group_vote = yes_or_no(_("Voting"), _("Secret vote"), _("Agree out loud"))
    strict = switch(_("Lock cards with a PIN"), _("Each player picks one, so nobody can peek."))

    place = Place.ONE_PHONE

    @property
    def preset(self) -> Preset | None:
        preset = super().preset
        return None if preset is Preset.RULEBOOK and self.chosen_options().group_vote else preset

    def clean(self) -> dict[str, Any]:
        """One phone has no lobby, so this is the last place to say that an option will be idle.

        The page sends back as `told` the cautions that it showed.
        """
        super().clean()
        if "told" in self.data and not self.errors:
            known = {*self.data["told"].split(), *_NEED_NO_PAUSE}
            if any(notice.caution not in known for notice in self.notices):
                raise forms.ValidationError(
                    gettext("One of your choices will do nothing. Change it, or go ahead anyway.")
                )
        return self.cleaned_data


def _clue_choices(place: Place) -> Iterator[tuple[str, str]]:
    """The automatic choice comes just before the styles that it picks between."""
    for style in styles_on_offer({place}):
        if style.automatic_from == 0:
            yield AUTOMATIC, gettext("Typed clues")
        yield style.key, records.clue_styles()[style.key].name


def _as_values(options: Options) -> dict[str, object]:
    return {name: "" if value is None else value for name, value in asdict(options).items()}
