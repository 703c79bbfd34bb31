"""The rate limit on searching the words. A result is never cached, so each one is work."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from limits import parse

from game.web.browser import Browser
from game.web.limits import Limit, address_of
from wordpacks.pages import views

SEARCHES = Limit(
    "searches",
    _("That’s a lot of searches. Try again in a minute."),
    per_browser=parse("30 per minute"),
    per_address=parse("300 per minute"),
)


def browse(request: HttpRequest) -> HttpResponse:
    browser = Browser.from_cookies(request.COOKIES)
    if "q" in request.GET and not SEARCHES.spend(browser.id, address_of(request)):
        return SEARCHES.refuse(request)
    return views.browse(request)
