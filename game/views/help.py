"""The help pages. Their numbers come from the engine's constants, so they cannot go stale."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game import retention
from game.engine import constants


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "help/how_to_play.html", {"constants": constants})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "help/rules.html", {"constants": constants})


@require_safe
def imposter_tips(request: HttpRequest) -> HttpResponse:
    return render(request, "help/imposter_tips.html", {"constants": constants})


@require_safe
def large_groups(request: HttpRequest) -> HttpResponse:
    return render(request, "help/large_groups.html", {"constants": constants})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "room_hours": retention.ROOM_IDLE // timedelta(hours=1),
        "code_days": retention.EXPIRED_CODE_KEPT.days,
        "game_days": retention.GAME_IDLE.days,
        "shelf_days": retention.SHELF_IDLE.days,
    }
    return render(request, "help/privacy.html", context)
