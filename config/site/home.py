"""The home page: the ways to start playing, and the ways back to unfinished games and rooms."""

from operator import attrgetter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language_from_request
from django.views.decorators.http import require_safe

from game.engine import constants
from game.models import Shelf
from game.screens.handover import handover_of
from game.storage.expiry import GAME_IDLE
from game.storage.topics import topics
from game.storage.unfinished import unfinished_games
from game.views.starting import USUAL_PLAYERS
from game.web.browser import Browser
from game.web.decorators import for_browser
from rooms.views.recent import recent_rooms


@require_safe
@for_browser
def home(request: HttpRequest, browser: Browser) -> HttpResponse:
    # A crawler keeps no cookies, and so has no games to look up.
    games = unfinished_games(browser.id) if request.COOKIES else []
    rooms = recent_rooms(request, browser) if request.COOKIES else []
    language = request.LANGUAGE_CODE
    context = {
        "rules": constants,
        "players": max(len(games[0].names), constants.MIN_PLAYERS) if games else USUAL_PLAYERS,
        "topics": topics(language),
        "has_played": bool(games or rooms) or _has_shelf(request, browser),
        "handover": handover_of(games[0].id, games[0].game) if games else None,
        "game_days": GAME_IDLE.days,
        "unfinished": sorted([*games, *rooms], key=attrgetter("used_at"), reverse=True),
        # A game's own pages are in the visitor's language, but its words are in this page's.
        "words_language": "" if language == get_language_from_request(request) else language,
    }
    return render(request, "home.html", context)


def _has_shelf(request: HttpRequest, browser: Browser) -> bool:
    """It outlasts the browser's games, and the cookie outlasts what the browser stores itself."""
    return bool(request.COOKIES) and Shelf.objects.filter(pk=browser.id).exists()
