"""The setup form's choice among players' lists."""

from collections.abc import Collection

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.storage import lists
from wordpacks.models import WordList

LIST_IS_GONE = _("A list that was chosen is no longer available.")
# Every deal reads all of a game's lists.
MAX_LISTS_IN_GAME = 10


class ListField(forms.MultipleChoiceField):
    word_lists: list[WordList]
    my_words: WordList | None

    def __init__(self) -> None:
        super().__init__(
            label=_("Your lists"), required=False, error_messages={"invalid_choice": LIST_IS_GONE}
        )

    def offer(self, browser: str, in_play: Collection[str]) -> None:
        """The browser's lists, and those that its game has already, such as an earlier host's."""
        offered = lists.playable_by(browser) | WordList.objects.filter(pk__in=in_play).playable()
        self.word_lists = [one for one in offered.order_by("name", "pk") if one.is_usable]
        own = (one for one in self.word_lists if browser and one.custom_words_of == browser)
        self.my_words = next(own, None)
        self.choices = [(str(word_list.pk), word_list.title) for word_list in self.word_lists]

    def clean(self, value: object) -> tuple[str, ...]:
        chosen = tuple(dict.fromkeys(super().clean(value)))
        if len(chosen) > MAX_LISTS_IN_GAME:
            message = gettext("A game can use up to %(limit)d lists. Untick some.")
            raise forms.ValidationError(message % {"limit": MAX_LISTS_IN_GAME})
        return chosen
