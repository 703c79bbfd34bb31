"""The page of a practice puzzle."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.daily import practice
from game.daily.views.moves import puzzle_page, render_puzzle, take_move
from game.web import limits
from game.web.browser import Browser


@puzzle_page
def practise(request: HttpRequest, browser: Browser) -> HttpResponse:
    """A POST with no move asks for another puzzle."""
    is_post, problem = request.method == "POST", None
    if is_post and "move" not in request.POST:
        return _begin(request, browser)
    shown = practice.current(browser.id, request.LANGUAGE_CODE)
    if shown is None:
        context = {"has_lapsed": is_post}
        return render(request, "daily/practice.html", context, status=409 if is_post else 200)
    if is_post:
        store = partial(practice.make_move, browser.id, shown)
        if not (problem := take_move(request, shown.puzzle, shown.serial, store)):
            return redirect("daily_practice")
    return render_puzzle(
        request, shown.puzzle, shown.progress, problem, is_practice=True, revision=shown.serial
    )


def _begin(request: HttpRequest, browser: Browser) -> HttpResponse:
    if not limits.PRACTICE.spend(browser.id, limits.address_of(request)):
        return limits.PRACTICE.refuse(request)
    if practice.begin(browser.id, request.LANGUAGE_CODE):
        return redirect("daily_practice")
    return render(request, "daily/none.html", {"is_practice": True})
