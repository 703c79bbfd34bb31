"""The setup page, which one phone and rooms share."""

from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.engine import constants
from game.engine.options import Options
from game.forms.options import OptionsForm
from game.storage import lists
from game.web import trips
from game.web.browser import Browser

Form = TypeVar("Form", bound=OptionsForm)


def read_setup(
    request: HttpRequest,
    browser: Browser,
    kind: type[Form],
    options: Options,
    head_count: int,
    **initial: Any,
) -> Form:
    """The form as it was sent, or as it was left for a trip, with the words made there chosen."""
    posted = kind(trips.setup_fields(request, browser), options, head_count, browser.id, **initial)
    form = posted.preview() or posted
    if not form.is_bound:
        return form.with_words(request.GET.get("chosen", ""))
    trips.end(request, browser)
    return form


def render_setup(
    request: HttpRequest, form: OptionsForm, *, template: str = "play/setup.html", back: str = ""
) -> HttpResponse:
    """`back` is given for a game that exists already."""
    custom_words = lists.custom_words(form.browser)
    context = {
        "form": form,
        "custom_word_count": len(custom_words.entries) if custom_words else 0,
        "back": back,
        "rules": constants,
    }
    return render(request, template, context, status=422 if form.errors else 200)
