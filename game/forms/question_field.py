"""The setup form's choice among question packs."""

from django import forms
from django.utils.translation import gettext_lazy as _

from wordpacks.models import Pack


class QuestionPackField(forms.MultipleChoiceField):
    packs: list[Pack]

    def __init__(self) -> None:
        super().__init__(label=_("Question packs"), required=False)

    def offer(self) -> None:
        self.packs = list(Pack.objects.published().of_questions().with_pair_counts())
        self.choices = [(f"{pack.language}/{pack.slug}", pack.name) for pack in self.packs]
