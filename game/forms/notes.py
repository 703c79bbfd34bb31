"""The forms in which a player writes to the editors: an offered pair, and a list's report."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from feedback import notes
from feedback.models import Kind, Note, Reason
from game.web.browser import Browser
from game.web.limits import NOTES
from wordpacks.models import Pack, Pair, WordList
from wordpacks.quality.checks import check_entry
from wordpacks.quality.entries import Entry
from wordpacks.text import MAX_HINT_LENGTH, MAX_WORD_LENGTH, pair_key, tidy

REPORT_REASONS = (Reason.OFFENSIVE, Reason.PERSONAL, Reason.SPAM, Reason.OTHER)


class PlainText(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class NoteForm(forms.Form):
    def note(self, browser: Browser) -> Note:
        raise NotImplementedError

    def send(self, browser: Browser, address: str) -> int | None:
        """Put the note in the inbox, or add the reason to the form and return the HTTP status."""
        if not self.is_valid():
            return 422
        if not NOTES.spend(browser.id, address):
            self.add_error(None, NOTES.message)
            return 429
        try:
            notes.receive(self.note(browser))
        except notes.InboxFull:
            self.add_error(None, gettext("The editors’ inbox is full. Try again in a few days."))
            return 429
        return None


class OfferForm(NoteForm):
    word_a = PlainText(label=_("First word"), max_length=MAX_WORD_LENGTH)
    word_b = PlainText(label=_("A similar word"), max_length=MAX_WORD_LENGTH)
    hint = PlainText(
        label=_("Hint"),
        help_text=_("Optional. A few words that fit both and name neither."),
        max_length=MAX_HINT_LENGTH,
        required=False,
    )
    language = forms.ChoiceField(label=_("Language"), choices=lambda: settings.LANGUAGES)
    pack = PlainText(required=False, widget=forms.HiddenInput)

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        entry = Entry(data["word_a"], data["word_b"], data["hint"], language=data["language"])
        for finding in check_entry(entry):
            self.add_error(finding.field, finding.message)
        twins = Pair.objects.playable().filter(key=entry.key, pack__language=entry.language)
        if twin := twins.first():
            message = gettext("Good pair! It’s already in the pack “%(pack)s”.")
            self.add_error(None, message % {"pack": twin.pack.name})

    def note(self, browser: Browser) -> Note:
        data = self.cleaned_data
        packs = (
            Pack.objects.published().of_words().filter(language=data["language"], slug=data["pack"])
        )
        return Note(
            key=browser.digest(f"{data['language']}:{pair_key(data['word_a'], data['word_b'])}"),
            kind=Kind.OFFER,
            pack=packs.first(),
            **{name: data[name] for name in ("word_a", "word_b", "hint", "language")},
        )


class ReportForm(NoteForm):
    reason = forms.ChoiceField(
        label=_("What is wrong with it?"),
        choices=[(reason.value, reason.label) for reason in REPORT_REASONS],
        error_messages={"required": _("Choose a reason.")},
    )
    comment = PlainText(
        label=_("Anything to add?"),
        help_text=_("Optional. Leave out your name: nobody can reply to you here."),
        max_length=Note.MAX_COMMENT_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, word_list: WordList | None, *args: Any, **kwargs: Any) -> None:
        """Without a list, a subclass sets `word_list` from what was chosen."""
        super().__init__(*args, **kwargs)
        self.word_list = word_list

    def note(self, browser: Browser) -> Note:
        word_list, data = self.word_list, self.cleaned_data
        assert word_list
        return Note(
            # With its contents, so that a report of a rewritten list does not replace the first.
            key=browser.digest(f"report:{word_list.pk}:{word_list.name}:{word_list.entries}"),
            kind=Kind.REPORT,
            reason=data["reason"],
            comment=data["comment"],
            word_list=word_list,
            list_name=word_list.name,
            list_entries=word_list.entries,
        )
