"""What the views of one phone and of rooms have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from game.storage.expiry import LIST_IDLE
from game.web.browser import COOKIE, Browser, set_private_cookie

page_with_forms = require_http_methods(["GET", "HEAD", "POST"])


def for_browser(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Pass a view its `Browser`, keep the cookie fresh, and keep the page out of every cache."""

    @wraps(view)
    @never_cache
    def wrapper(request: HttpRequest, /, **kwargs: Any) -> HttpResponse:
        browser = Browser.from_cookies(request.COOKIES)
        response = view(request, browser, **kwargs)
        # Nothing that the key opens is kept for longer than a list.
        set_private_cookie(response, COOKIE, browser.key, LIST_IDLE)
        return response

    return wrapper
