"""The setup page, which one phone and rooms share."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.engine import constants
from game.forms.options import OptionsForm
from game.storage.shelves import Contents


def render_setup(
    request: HttpRequest,
    form: OptionsForm,
    shelf: Contents,
    *,
    template: str = "play/setup.html",
    back: str = "",
) -> HttpResponse:
    """`back` is given for a game that exists already."""
    context = {
        "form": form,
        "custom_word_count": len(shelf.custom_words),
        "back": back,
        "rules": constants,
    }
    return render(request, template, context, status=422 if form.errors else 200)
