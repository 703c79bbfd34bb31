"""The list editor's form."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.forms.notes import PlainText
from game.lists.lines import line_of, mark_of, text_of
from game.lists.merging import Edit, overwrites
from game.lists.previews import Paste, Preview
from game.storage import lists
from wordpacks.files.reading.decoding import LINE_END
from wordpacks.models import WordList
from wordpacks.quality.entries import Entry, Problem

# Room for a full list with a blank line after each entry. Reading more would only waste time.
MAX_PASTED_LINES = 2 * lists.MAX_ENTRIES + 100
MAX_PASTED_LENGTH = 85_000


class WordsField(forms.CharField):
    """Not stripped, so that line numbers match what the player sees."""

    def __init__(self) -> None:
        super().__init__(
            strip=False,
            error_messages={"required": gettext_lazy("Type or paste some words first.")},
        )

    def clean(self, value: Any) -> str:
        text: str = super().clean(value if value and value.strip() else "")
        lines = LINE_END.split(text, MAX_PASTED_LINES)
        if len(text) > MAX_PASTED_LENGTH or len(lines) > MAX_PASTED_LINES:
            message = _("That list is too long. You can keep up to %(limit)d pairs or words.")
            raise forms.ValidationError(message % {"limit": lists.MAX_ENTRIES})
        return "\n".join(lines)


class ListForm(forms.Form):
    data: QueryDict

    name = PlainText(max_length=WordList.MAX_NAME_LENGTH, required=False)
    words = WordsField()
    # What the form was opened with, which tells its own changes from another device's.
    old_name = forms.CharField(required=False)
    old_lines = forms.CharField(required=False)

    @classmethod
    def opened_on(cls, word_list: WordList) -> "ListForm":
        entries, name = lists.entries_of(word_list), word_list.title
        marks = " ".join(mark_of(line_of(entry)) for entry in entries)
        return cls(
            initial={"name": name, "words": text_of(entries), "old_name": name, "old_lines": marks}
        )

    def with_values(self, **values: str) -> "ListForm":
        data = self.data.copy() if self.is_bound else QueryDict(mutable=True)
        for name, value in values.items():
            data[name] = value
        return ListForm(data)

    def name_for(self, stored: lists.Contents) -> str:
        name: str = self.cleaned_data["name"]
        return stored.name if stored.name and name in {"", self.cleaned_data["old_name"]} else name

    def edit_of(self, stored: lists.Contents) -> Edit:
        chosen = self.cleaned_data
        return Edit(chosen["words"], chosen["old_lines"].split(), stored.entries)

    def preview(self, stored: lists.Contents) -> Preview:
        """The list as saving would leave it."""
        edit = self.edit_of(stored)
        has_new_lines = bool(edit.new_text.strip())
        # With no new line, another reading can only be meant for the old ones.
        text = edit.new_text if has_new_lines else self.cleaned_data["words"]
        paste = Paste(text, self.data, stored.holds_meanings)
        is_used = has_new_lines or paste.is_reread
        merged = edit.merge(
            paste.reading.entries if is_used else (), keeps_old_lines=has_new_lines or not is_used
        )
        notes = merged.losses
        names = {self.cleaned_data["old_name"], self.name_for(stored), WordList.MY_WORDS, ""}
        if stored.name not in names:
            notes = [Problem(0, overwrites(stored.name)), *notes]
        return paste.preview(merged.entries, notes, total=len(merged.entries), is_used=is_used)

    def preview_beside(self, stored: lists.Contents) -> Preview:
        """The typed entries, as an addition to those that are stored."""
        paste = Paste(self.cleaned_data["words"], self.data, stored.holds_meanings)
        by_key = {entry.key: entry for entry in stored.entries}
        notes = [
            entry.problem(_already_saved(entry))
            for entry in paste.reading.entries
            if by_key.setdefault(entry.key, entry) is not entry
        ]
        return paste.preview(paste.reading.entries, notes, total=len(by_key))


def _already_saved(entry: Entry) -> str:
    message = _("“%(pair)s” is already in your words.")
    return message % {"pair": entry}
