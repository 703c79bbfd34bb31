"""The three shapes that an option takes in a form."""

from typing import Any

from django import forms
from django_stubs_ext import StrOrPromise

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
