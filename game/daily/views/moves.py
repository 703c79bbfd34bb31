"""What a day's puzzle and a practice puzzle share: taking a move, and showing the board."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.daily.boards import board_of
from game.daily.forms import MoveForm
from game.daily.puzzles import CLUE_ROUNDS, Move, Progress, Puzzle, Reason, Refusal
from game.engine.constants import MAX_GUESS_LENGTH
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms

SENTENCES = {
    Reason.OUT_OF_DATE: _("That page was out of date, so your move didn’t count."),
    Reason.ALREADY_GUESSED: _("You have already tried that word. Try another."),
}


class Problem(NamedTuple):
    message: StrOrPromise
    status: int


def puzzle_page(
    view: Callable[[HttpRequest, Browser], HttpResponse],
) -> Callable[..., HttpResponse]:
    """All of the puzzle's pages share one rate limit."""

    @page_with_forms
    @for_browser
    @wraps(view)
    def wrapper(request: HttpRequest, browser: Browser) -> HttpResponse:
        if not limits.DAILY_PUZZLE.spend(browser.id, limits.address_of(request)):
            return limits.DAILY_PUZZLE.refuse(request)
        return view(request, browser)

    return wrapper


def take_move(
    request: HttpRequest, puzzle: Puzzle, revision: int, store: Callable[[Move, int], None]
) -> Problem | None:
    """Give the posted move and its step to `store`, or say why it did not count."""
    form = MoveForm(request.POST)
    if not form.is_valid():
        return Problem(str(next(iter(form.non_field_errors()), SENTENCES[Reason.OUT_OF_DATE])), 400)
    # The page showed a puzzle that has since been made anew.
    if (form.cleaned_data["revision"] or 1) != revision:
        return Problem(SENTENCES[Reason.OUT_OF_DATE], 409)
    try:
        store(form.move_in(puzzle), form.cleaned_data["step"])
    except Refusal as refusal:
        return Problem(SENTENCES[refusal.reason], 409)
    return None


def render_puzzle(
    request: HttpRequest,
    puzzle: Puzzle,
    progress: Progress,
    problem: Problem | None,
    *,
    is_practice: bool = False,
    **context: object,
) -> HttpResponse:
    context |= {
        "board": board_of(puzzle, progress),
        "is_practice": is_practice,
        "noindex": is_practice,
        "error": problem.message if problem else "",
        "typed": request.POST.get("text", ""),
        "clue_rounds": CLUE_ROUNDS,
        "longest_guess": MAX_GUESS_LENGTH,
    }
    template = "daily/result.html" if progress.is_over else "daily/solving.html"
    return render(request, template, context, status=problem.status if problem else 200)
