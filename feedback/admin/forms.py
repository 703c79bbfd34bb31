"""The pair's own form, cut down to what an item in the inbox shows."""

import json
from collections.abc import Mapping
from typing import Any

from django.forms import BoundField, ModelChoiceField

from feedback.admin.items import Item
from wordpacks.admin.forms import PairForm
from wordpacks.models import Pack, Pair

WORDS = ("word_a", "word_b", "hint")
# Aliases, pictures and the like belong to a word, so they are shown if the pair has any.
EXTRAS = [
    name for name in PairForm.base_fields if name.endswith(("_a", "_b")) and name not in WORDS
]


class ItemForm:
    """For fixing the pair that was thumbed down, or for accepting the one that is offered."""

    def __init__(self, item: Item, sent: Mapping[str, Any] | None = None) -> None:
        note = item.latest
        pair = item.pair or Pair(
            word_a=note.word_a, word_b=note.word_b, hint=next(iter(item.hints), "")
        )
        if item.pair:
            self._names = [
                *WORDS,
                *(name for name in EXTRAS if getattr(pair, name) or name in (sent or ())),
            ]
        else:
            self._names = [*WORDS, "pack"]
        initial = {"pack": pair.pack_id or next((n.pack_id for n in item.notes if n.pack_id), "")}
        stored = {field.name: field.value() for field in PairForm(instance=pair, initial=initial)}
        # What the page showed, so that saving it keeps what another editor has changed since.
        self.seen = json.dumps({name: stored[name] or "" for name in self._names})
        data = None
        if sent is not None:
            data = stored | {name: sent[name] for name in (*self._names, "seen") if name in sent}
        self.form = PairForm(data, instance=pair, initial=initial, auto_id=f"{note.subject}-%s")
        if not item.pair:
            packs = self.form.fields["pack"]
            assert isinstance(packs, ModelChoiceField)
            packs.queryset = Pack.objects.of_words().filter(language=note.language).order_by("name")

    @property
    def fields(self) -> list[BoundField]:
        return [self.form[name] for name in self._names]

    @property
    def other_errors(self) -> list[str]:
        """Those that have no field here to stand beside."""
        errors = self.form.errors.items()
        return [str(text) for name, texts in errors if name not in self._names for text in texts]
