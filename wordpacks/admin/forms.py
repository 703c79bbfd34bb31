"""The forms of a pack and of a pair."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordpacks.admin.merging import MergingForm
from wordpacks.language.text import fold, tidy
from wordpacks.models import MIN_PAIRS_TO_PUBLISH, Pack, Pair
from wordpacks.quality.entries import join_aliases, split_aliases
from wordpacks.quality.pairs import PAIR_FIELDS, find_pair_errors


class TidyField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class AliasesField(forms.Field):
    widget = forms.TextInput(attrs={"class": "vTextField"})

    def prepare_value(self, value: Any) -> Any:
        return join_aliases(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[str]:
        return list(split_aliases(tidy(value or "")))


class PackField(forms.ModelChoiceField[Pack]):
    def __init__(self, **options: Any) -> None:
        super().__init__(Pack.objects.by_language(), **options)

    def label_from_instance(self, obj: Pack) -> str:
        return obj.name_with_language


def too_small(pack: str, count: int) -> str:
    message = gettext(
        "“%(pack)s” is too small to publish. It needs %(minimum)d pairs in play and has %(count)d."
    )
    return message % {"pack": pack, "minimum": MIN_PAIRS_TO_PUBLISH, "count": count}


def is_name_taken(name: str, language: str, pk: int | None) -> bool:
    """Files and commands find a pack by its name, so no two may share one."""
    others = Pack.objects.filter(language=language).exclude(pk__in=[pk] if pk else [])
    return fold(name) in map(fold, others.values_list("name", flat=True))


class PackForm(MergingForm[Pack]):
    language = forms.ChoiceField(label=_("Language"))

    class Meta:
        model = Pack
        fields = (
            "name",
            "slug",
            "language",
            "icon",
            "description",
            "is_draft",
            "family_safe",
            "position",
        )
        field_classes = dict.fromkeys(("name", "icon", "description"), TidyField)
        widgets = {"description": forms.Textarea(attrs={"rows": 3, "class": "vLargeTextField"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A pack can keep a language that has since been taken out of settings.LANGUAGES.
        languages = {self.instance.language: self.instance.language} | dict(settings.LANGUAGES)
        field = self.fields["language"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(languages.items())

    def clean(self) -> None:
        super().clean()
        name, language = self.cleaned_data.get("name"), self.cleaned_data.get("language")
        if name and language and is_name_taken(name, language, self.instance.pk):
            self.add_error("name", gettext("Another pack in this language has this name."))
        if self.cleaned_data.get("is_draft") is False:
            count = Pair.objects.filter(pack=self.instance.pk, is_retired=False).count()
            if count < MIN_PAIRS_TO_PUBLISH:
                self.add_error("is_draft", too_small(name or self.instance.name, count))


class PairForm(MergingForm[Pair]):
    pack = PackField(label=_("Pack"))
    aliases_a = AliasesField(
        label=_("First word's aliases"),
        required=False,
        help_text=_("Other spellings that count as a right guess, such as: Donut | Do-nut"),
    )
    aliases_b = AliasesField(label=_("Second word's aliases"), required=False)

    class Meta:
        model = Pair
        fields = ("pack", *PAIR_FIELDS)
        field_classes = dict.fromkeys(("word_a", "word_b", "hint", "emoji_a", "emoji_b"), TidyField)
        help_texts = {
            "word_b": _("Leave it empty for a single word, which only Classic mode can deal."),
            "hint": _("A few words that fit both words and contain neither."),
        }

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        for finding in find_pair_errors(Pair(pk=self.instance.pk, **self.cleaned_data)):
            self.add_error(finding.field, finding.message)
