"""Which changes to a game the site's daily counts hear of. Any other tap costs them nothing."""

from datetime import timedelta

from django.utils import timezone

from feedback import counting
from game.engine.phases import Result
from game.engine.rounds import Ending
from game.engine.state import Game
from game.models import PhoneGame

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
