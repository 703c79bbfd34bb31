"""Which changes to a game the site's daily counts hear of. Any other tap costs them nothing."""

from datetime import timedelta

from django.db.models import Count
from django.db.models.functions import TruncDate
from django.utils import timezone

from feedback import counting, visits
from game.engine.phases import Result
from game.engine.rounds import Ending
from game.engine.state import Game
from game.models import DailyAttempt, PhoneGame

RETRIED_WITHIN = timedelta(minutes=1)


def record_start(browser: str, game: Game) -> None:
    """Call it before a one-phone game is stored, holding its browser's shelf.

    A second tap on Start makes a second game, which takes the untouched first one's place.
    """
    since = timezone.now() - RETRIED_WITHIN
    recent = PhoneGame.objects.filter(browser=browser, used_at__gte=since).order_by("-used_at")
    if recent.values_list("revision", flat=True).first() != 1:
        counting.add(game.options.mode, game.options.language, games=1)


def record(before: Game, after: Game) -> None:
    """A room counts at its first deal, and a round as its result appears, whatever follows."""
    phase = after.phase
    if after.deals and not before.deals:
        counting.add(after.options.mode, after.options.language, rooms=1)
    elif before.is_live and isinstance(phase, Result) and phase.ending is not Ending.SCRAPPED:
        deal = phase.round.deal
        people = sum(one.id in deal.cast and not one.is_computer for one in after.players)
        counting.add(deal.mode, deal.language, pair=deal.source, rounds=1, players=people)


def count_puzzle_players() -> None:
    """The browsers that have made a move today or yesterday, in however many puzzles."""
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    recent = DailyAttempt.objects.filter(used_at__gte=midnight - timedelta(days=1))
    days = recent.values_list(TruncDate("used_at"), "puzzle__language")
    for day, language, players in list(days.annotate(Count("browser", distinct=True))):
        visits.store_puzzle_players(day, language, players)
