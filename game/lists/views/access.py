"""The two ways to a list: this browser can edit it, or the address holds one of its keys."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from game.storage import lists
from game.web.browser import Browser
from game.web.decorators import for_browser
from wordpacks.models import WordList
from wordpacks.text import tidy

View = Callable[..., HttpResponse]


def for_editor(view: View) -> View:
    """Pass a view the list that its address names, if this browser can edit it."""

    @wraps(view)
    @for_browser
    def wrapper(
        request: HttpRequest, browser: Browser, list_id: UUID, **kwargs: Any
    ) -> HttpResponse:
        word_list = lists.editable_by(browser.id).filter(pk=list_id).first()
        if not (word_list and word_list.is_usable):
            return render_unavailable(request, word_list, can_delete=True)
        return view(request, browser, word_list, **kwargs)

    return wrapper


def for_share_link(view: View) -> View:
    """Pass a view the list whose share key is in its address."""

    @wraps(view)
    @holds_key
    @for_browser
    def wrapper(request: HttpRequest, browser: Browser) -> HttpResponse:
        word_list = WordList.objects.filter(share_key=key_in(request)).first()
        if not (word_list and word_list.is_usable):
            return render_unavailable(request, word_list)
        return view(request, browser, word_list)

    return wrapper


def holds_key(view: View) -> View:
    """Keep a page's address out of the Referer header of every request that it leads to."""

    @wraps(view)
    def wrapper(request: HttpRequest) -> HttpResponse:
        response = view(request)
        # With "no-referrer" a browser sends forms with a null Origin, which Django refuses.
        response["Referrer-Policy"] = "strict-origin"
        response["X-Robots-Tag"] = "noindex"
        return response

    return wrapper


def key_in(request: HttpRequest) -> str:
    return tidy(request.GET.get("key", ""))


def private_path(word_list: WordList) -> str:
    return reverse("lists:private", query={"key": word_list.edit_key})


def render_unavailable(
    request: HttpRequest, word_list: WordList | None, *, can_delete: bool = False
) -> HttpResponse:
    """For a list that was taken down or is damaged, or for none at all."""
    context = {"word_list": word_list, "can_delete": can_delete}
    return render(request, "lists/unavailable.html", context, status=410 if word_list else 404)


def too_many_lists() -> str:
    message = _(
        "This browser has %(limit)d lists, which is the most it can keep. Delete one first."
    )
    return message % {"limit": lists.MAX_LISTS}
