"""The archive with a player's statistics, and the link that takes them to a new phone.

Neither page reads a puzzle, so neither can hold an answer.
"""

import segno
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format

from game.daily import archive, attempts, results
from game.daily.days import DAY
from game.daily.streaks import Streak
from game.daily.transfers import LINK_LASTS, Transfer
from game.daily.views.moves import puzzle_page
from game.daily.views.today import Visitor, keep_streak
from game.web.browser import Browser
from game.web.links import full_link

DAYS_ON_A_PAGE = 60


@puzzle_page
def show_archive(request: HttpRequest, browser: Browser) -> HttpResponse:
    visitor, first = Visitor.of(request, browser), archive.first_day()
    numbers = range(archive.number_of(visitor.calendar.today, first), 0, -1)
    page = Paginator(numbers, DAYS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "days": {number: first + DAY * (number - 1) for number in page},
        "today": visitor.calendar.today,
        "day_name": lambda day: date_format(day, "MONTH_DAY_FORMAT"),
        "solved_in": results.by_day(visitor.browser, visitor.language),
        **_figures(visitor, visitor.browser, visitor.streak),
    }
    return keep_streak(render(request, "daily/archive.html", context), visitor.streak)


@puzzle_page
def transfer(request: HttpRequest, browser: Browser) -> HttpResponse:
    """With no `key` it shows this phone's link. Opening a link changes nothing until a POST."""
    visitor = Visitor.of(request, browser)
    if "key" not in request.GET:
        key = Transfer(visitor.browser, visitor.streak).as_key()
        link = full_link(request, f"{request.path}?key={key}")
        qr_code = segno.make_qr(link).svg_inline(light="#fff", omitsize=True)
        context = {"link": link, "qr_code": qr_code, "link_days": LINK_LASTS.days}
        return render(request, "daily/sending.html", context)
    offer = Transfer.from_key(request.GET["key"])
    if offer is None:
        return render(request, "daily/receiving.html", status=404)
    if request.method != "POST":
        figures = _figures(visitor, offer.browser, offer.streak)
        return render(request, "daily/receiving.html", figures)
    offer.copy_to(visitor.browser)
    return keep_streak(redirect("daily_archive"), visitor.streak.joined_with(offer.streak))


def _figures(visitor: Visitor, browser: str, streak: Streak) -> dict[str, object]:
    today = visitor.calendar.possible_todays[0]
    progress = attempts.progress_of(attempts.attempt_at(browser, visitor.language, today))
    has_failed = progress.is_over and not progress.is_solved
    return {
        "statistics": results.statistics_of(browser),
        "streak": streak.length_on(today, visitor.calendar, is_over=has_failed),
        "best_streak": streak.best,
    }
