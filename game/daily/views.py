"""The daily puzzle's one page. Its forms name their day, so a move never lands on another's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.daily import attempts, days, streaks
from game.daily.boards import board_of
from game.daily.forms import MoveForm
from game.daily.puzzles import CLUE_ROUNDS, Puzzle, Reason, Refusal
from game.engine.constants import MAX_GUESS_LENGTH
from game.models import DailyPuzzle
from game.storage import states
from game.storage.expiry import LIST_IDLE
from game.web import limits
from game.web.browser import Browser, set_private_cookie
from game.web.decorators import for_browser, page_with_forms
from game.web.links import full_link

SENTENCES = {
    Reason.OUT_OF_DATE: _("That page was out of date, so your move didn’t count."),
    Reason.ALREADY_GUESSED: _("You have already tried that word. Try another."),
}
CLOSED = _("That puzzle has closed. Here is today’s.")


@page_with_forms
@for_browser
def daily(request: HttpRequest, browser: Browser) -> HttpResponse:
    if not limits.DAILY_PUZZLE.spend(browser.id, limits.address_of(request)):
        return limits.DAILY_PUZZLE.refuse(request)
    row = _puzzle_to_show(request, browser)
    if row is None:
        return render(request, "daily/none.html")
    if request.method != "POST":
        return _show(request, browser, row)
    if request.POST.get("day") != row.day.isoformat():
        return _show(request, browser, row, CLOSED, status=409)
    return _move(request, browser, row)


def _puzzle_to_show(request: HttpRequest, browser: Browser) -> DailyPuzzle | None:
    """Today's, unless the browser asks for yesterday's, or was playing it when the day turned."""
    language, yesterday = request.LANGUAGE_CODE, days.today() - days.DAY
    asked, row = request.POST.get("day") or request.GET.get("day"), None
    if asked == yesterday.isoformat():
        row = days.stored_puzzle(language, yesterday)
    elif not asked:
        row = attempts.being_played(browser.id, language, since=yesterday)
    return row or days.todays_puzzle(language)


def _move(request: HttpRequest, browser: Browser, row: DailyPuzzle) -> HttpResponse:
    form = MoveForm(request.POST)
    if not form.is_valid():
        error = next(iter(form.non_field_errors()), SENTENCES[Reason.OUT_OF_DATE])
        return _show(request, browser, row, str(error), status=400)
    move = form.move_in(states.load(Puzzle, row))
    try:
        attempts.make_move(browser.id, row, move, form.cleaned_data["step"])
    except Refusal as refusal:
        return _show(request, browser, row, SENTENCES[refusal.reason], status=409)
    return redirect(request.path if row.day == days.today() else f"{request.path}?day={row.day}")


def _show(
    request: HttpRequest,
    browser: Browser,
    row: DailyPuzzle,
    error: StrOrPromise = "",
    status: int = 200,
) -> HttpResponse:
    progress = attempts.progress_of(browser.id, row)
    streak = streaks.Streak.from_cookies(request.COOKIES)
    if progress.is_solved:
        streak = streak.after_solving(row.day)
    context = {
        "board": board_of(states.load(Puzzle, row), progress),
        "number": row.number,
        "day": row.day,
        "today": days.today(),
        "next_at": days.end_of(row.day),
        "seconds_left": (days.end_of(row.day) - timezone.now()).total_seconds(),
        "streak": streak.length_on(row.day, is_over=progress.is_over),
        "best_streak": streak.best,
        "link": full_link(request, request.path),
        "error": error,
        "typed": request.POST.get("text", ""),
        "clue_rounds": CLUE_ROUNDS,
        "longest_guess": MAX_GUESS_LENGTH,
    }
    template = "daily/result.html" if progress.is_over else "daily/solving.html"
    response = render(request, template, context, status=status)
    if progress.is_solved:
        set_private_cookie(response, streaks.COOKIE, streak.as_cookie(), LIST_IDLE)
    return response
