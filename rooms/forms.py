"""The forms of a room: its setup, and reporting a list that it deals."""

from typing import Any, Self

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from feedback.models import Note
from game.engine import constants
from game.engine.clues.together import TOGETHER
from game.engine.options import Preset
from game.engine.phases import Result
from game.forms.notes import ReportForm
from game.forms.option_fields import Choices, number_or_none, switch, yes_or_no
from game.forms.options import OptionsForm
from game.web.browser import Browser
from rooms.engine.state import RoomState
from rooms.engine.venues import Venue
from wordpacks.models import WordList


def _turn_choices() -> Choices:
    return [("", _("Usual"))] + [
        (n, gettext("%(seconds)s seconds") % {"seconds": n}) for n in constants.TURN_SECONDS
    ]


def _vote_choices() -> Choices:
    return [("", _("No limit"))] + [
        (n, ngettext("At most %(num)s vote", "At most %(num)s votes", n) % {"num": n})
        for n in constants.VOTE_LIMITS
    ]


class RoomOptionsForm(OptionsForm):
    most_players = constants.MAX_PLAYERS_IN_LARGE_ROOM
    # What the host chose in their last class.
    sits_out_in_class = True

    secret_ballots = yes_or_no(_("Voting"), _("Show who voted for whom"), _("Secret ballots"))
    turn_seconds = number_or_none(
        _("Time to type a clue"),
        _turn_choices,
        _("Usually only clues typed together are timed. A late clue is left out."),
    )
    predictions = switch(
        _("Predictions"), _("Players who are out or waiting name the imposter, for no points.")
    )
    large_room = switch(_("Large room"), _("Twice as many seats, for a class or an office."))
    vote_limit = number_or_none(
        _("Votes in a round"),
        _vote_choices,
        _("Never fewer than the imposters. When they run out, uncaught imposters win."),
    )

    # These four belong to the room, not to its game's options.
    venue = forms.TypedChoiceField(
        choices=[(venue.value, venue.value) for venue in Venue], coerce=Venue, required=False
    )
    chat = switch(_("Chat"), _("Messages and quick reactions."))
    family_filter = switch(_("Family filter"), _("Keeps swearing out of names, clues and chat."))
    host_sits_out = switch(_("Host without playing"), _("You run the room and see no secrets."))

    def __init__(self, *args: Any, **initial: Any) -> None:
        super().__init__(*args, **initial)
        self.fields["clues"].help_text = gettext(
            "“Typed clues” picks for you: in turn, or together from %(count)s players."
        ) % {"count": TOGETHER.automatic_from}

    def switches_by_venue(self) -> dict[str, dict[str, bool | str]]:
        """No answer takes the filter from children, or a seat from anybody."""
        needed = {
            "family_filter": self.preset is Preset.KIDS,
            "large_room": self.head_count > constants.MAX_PLAYERS_IN_ROOM,
        }
        switches: dict[str, dict[str, bool | str]] = {
            venue: {
                name: on or needed.get(name, False) for name, on in venue.settings._asdict().items()
            }
            for venue in Venue
        }
        switches[Venue.CLASS]["host_sits_out"] = self.sits_out_in_class
        return switches

    def preview(self) -> Self | None:
        form = super().preview()
        if form and self.data.get("preset") == Preset.KIDS:
            form.initial["family_filter"] = True
        return form


class RoomReportForm(ReportForm):
    def __init__(self, room: RoomState, player: int, data: QueryDict | None) -> None:
        super().__init__(None, data)
        self._phase = room.game_of(player).phase
        found = WordList.objects.playable().filter(pk__in=room.known_lists).defer("entries")
        self.word_lists = {str(one.pk): one for one in found.order_by("name", "pk")}
        self.fields["list"] = forms.ChoiceField(
            label=_("Which list?"),
            choices=[(key, one.title) for key, one in self.word_lists.items()],
            initial=next(iter(self.word_lists)) if len(self.word_lists) == 1 else None,
            error_messages=dict.fromkeys(("required", "invalid_choice"), _("Choose a list.")),
        )

    def note(self, browser: Browser) -> Note:
        self.word_list = self.word_lists[self.cleaned_data["list"]]
        note = super().note(browser)
        # The list may have been rewritten since the deal. A live round's words stay secret.
        if isinstance(self._phase, Result):
            deal = self._phase.round.deal
            if deal.source is None and not deal.trick:
                note.word_a = deal.word.text
                note.word_b = deal.other_word.text if deal.other_word else ""
        return note
