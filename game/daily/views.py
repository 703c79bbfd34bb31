"""The daily puzzle's one page. Its forms name their day, so a move never lands on another's."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.daily import archive, attempts, streaks
from game.daily.boards import board_of
from game.daily.days import DAY, Calendar
from game.daily.forms import MoveForm
from game.daily.puzzles import CLUE_ROUNDS, Puzzle, Reason, Refusal
from game.engine.constants import MAX_GUESS_LENGTH
from game.models import DailyAttempt, DailyPuzzle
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
NO_SUCH_DAY = _("There is no puzzle for that day. Here is today’s.")


@dataclass(frozen=True, slots=True)
class Visitor:
    browser: str
    language: str
    calendar: Calendar
    streak: streaks.Streak

    def attempt_on(self, day: date) -> DailyAttempt | None:
        return attempts.attempt_at(self.browser, self.language, day)

    def usual_day(self) -> date:
        """Today, unless yesterday's puzzle is being played, or may be the one that a streak needs.

        The second is for a visitor whose clock is unknown, and may be behind UTC.
        """
        today = self.calendar.today
        yesterday, attempt = today - DAY, self.attempt_on(today - DAY)
        is_needed = (
            yesterday in self.calendar.possible_todays
            and self.streak.last_day == (yesterday - DAY).toordinal()
            and not attempts.progress_of(attempt).is_over
        )
        is_wanted = is_needed or attempts.is_being_played(attempt)
        return yesterday if is_wanted and not self.attempt_on(today) else today


@page_with_forms
@for_browser
def daily(request: HttpRequest, browser: Browser) -> HttpResponse:
    if not limits.DAILY_PUZZLE.spend(browser.id, limits.address_of(request)):
        return limits.DAILY_PUZZLE.refuse(request)
    calendar = Calendar.from_cookies(request.COOKIES)
    streak = streaks.Streak.from_cookies(request.COOKIES)
    visitor = Visitor(browser.id, request.LANGUAGE_CODE, calendar, streak)
    is_move = request.method == "POST"
    asked = (request.POST if is_move else request.GET).get("day", "")
    day = _day_with_puzzle(asked) if asked or is_move else visitor.usual_day()
    row = archive.puzzle_of(visitor.language, day or calendar.today)
    if row is None:
        return render(request, "daily/none.html")
    if day is None:
        return _show(request, visitor, row, NO_SUCH_DAY, status=409 if is_move else 404)
    return _move(request, visitor, row) if is_move else _show(request, visitor, row)


def _day_with_puzzle(text: str) -> date | None:
    with suppress(ValueError):
        if archive.has_puzzle(day := date.fromisoformat(text)):
            return day
    return None


def _move(request: HttpRequest, visitor: Visitor, row: DailyPuzzle) -> HttpResponse:
    form = MoveForm(request.POST)
    if not form.is_valid():
        error = next(iter(form.non_field_errors()), SENTENCES[Reason.OUT_OF_DATE])
        return _show(request, visitor, row, str(error), status=400)
    # The page showed a puzzle that has since been made anew.
    if (form.cleaned_data["revision"] or 1) != row.revision:
        return _show(request, visitor, row, SENTENCES[Reason.OUT_OF_DATE], status=409)
    move = form.move_in(states.load(Puzzle, row))
    try:
        attempts.make_move(visitor.browser, row, move, form.cleaned_data["step"])
    except Refusal as refusal:
        return _show(request, visitor, row, SENTENCES[refusal.reason], status=409)
    return redirect(_address(request, visitor, row.day))


def _address(request: HttpRequest, visitor: Visitor, day: date) -> str:
    return request.path if day == visitor.calendar.today else f"{request.path}?day={day}"


def _show(
    request: HttpRequest,
    visitor: Visitor,
    row: DailyPuzzle,
    error: StrOrPromise = "",
    status: int = 200,
) -> HttpResponse:
    calendar, streak, day = visitor.calendar, visitor.streak, row.day
    attempt, todays = visitor.attempt_on(day), calendar.possible_todays
    progress = attempts.progress_of(attempt)
    # One that was solved ahead of its day cannot be solved again, so it counts once the day comes.
    has_come = day <= todays[-1]
    if attempt and progress.is_solved and has_come and calendar.was_on_time(day, attempt.used_at):
        streak = streak.after_solving(day, calendar)
    is_today = day in todays
    context = {
        "board": board_of(states.load(Puzzle, row), progress),
        "number": row.number,
        "revision": row.revision,
        "day": day,
        "today": calendar.today,
        "is_today": is_today,
        "other_todays": [other for other in todays if other != day],
        "previous_day": day - DAY if row.number > 1 else None,
        "day_name": lambda one: date_format(one, "MONTH_DAY_FORMAT"),
        "now": timezone.now(),
        "next_at": calendar.end_of(day),
        "streak": streak.length_on(
            day if is_today else todays[0], calendar, is_over=is_today and progress.is_over
        ),
        "best_streak": streak.best,
        "link": full_link(request, _address(request, visitor, day)),
        "error": error,
        "typed": request.POST.get("text", ""),
        "clue_rounds": CLUE_ROUNDS,
        "longest_guess": MAX_GUESS_LENGTH,
    }
    template = "daily/result.html" if progress.is_over else "daily/solving.html"
    response = render(request, template, context, status=status)
    if streak.best:
        set_private_cookie(response, streaks.COOKIE, streak.as_cookie(), LIST_IDLE)
    return response
