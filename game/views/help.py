"""The help pages. Their numbers come from the engine's constants, so they cannot go stale."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.engine import constants
from wordpacks.text.judging import TYPO_FORGIVEN_FROM_LETTERS

# Each names a route, and a template of advice with a start that is set up for it.
OCCASIONS = ("online", "video_call", "classroom", "kids", "large_groups", "drawing")


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "help/how_to_play.html", {"constants": constants})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {"constants": constants, "typo_forgiven_from": TYPO_FORGIVEN_FROM_LETTERS}
    return render(request, "help/rules.html", context)


@require_safe
def imposter_tips(request: HttpRequest) -> HttpResponse:
    return render(request, "help/imposter_tips.html", {"constants": constants})


@require_safe
def occasion(request: HttpRequest, name: str) -> HttpResponse:
    return render(request, f"help/occasions/{name}.html", {"constants": constants})
