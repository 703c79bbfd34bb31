"""The privacy page. It quotes the periods that each app really keeps its data for."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from config.server import nightly
from feedback import notes
from game.storage import expiry as game_expiry
from rooms.storage import expiry as room_expiry


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "room_hours": room_expiry.ROOM_IDLE // timedelta(hours=1),
        "code_days": room_expiry.EXPIRED_CODE_KEPT.days,
        "game_days": game_expiry.GAME_IDLE.days,
        "shelf_days": game_expiry.SHELF_IDLE.days,
        "list_days": game_expiry.LIST_IDLE.days,
        "attempt_days": game_expiry.ATTEMPT_IDLE.days,
        "note_days": notes.KEPT.days,
        "backup_days": nightly.KEPT.days if settings.BACKUP_DIR else None,
    }
    return render(request, "help/privacy.html", context)
