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
    players: int | None = None,
    back: str = "",
) -> HttpResponse:
    """`players` and `back` are given for a game that exists already."""
    context = {
        "form": form,
        "custom_word_count": len(shelf.custom_words),
        "players": players,
        "back": back,
        "rules": constants,
    }
    return render(request, template, context, status=422 if form.errors else 200)
