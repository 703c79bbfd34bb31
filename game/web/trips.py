"""A trip from the setup form to a page that makes words, and back with those words chosen.

The form's unsaved choices wait on the browser's shelf, so a trip needs no script.
"""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from game.storage import shelves
from game.web import limits
from game.web.browser import Browser
from game.web.next_page import next_page

# What `chosen` says in place of a list's id.
CUSTOM_WORDS = "custom_words"
DESTINATIONS = {CUSTOM_WORDS: "play:words", "new_list": "lists:new"}
MAX_NEXT_LENGTH = 500
MAX_DRAFT_LENGTH = 20_000


def leave(request: HttpRequest, browser: Browser) -> HttpResponse | None:
    """If one of a trip's buttons sent the setup form: keep its choices, and set off."""
    destination = DESTINATIONS.get(request.POST.get("trip", ""))
    if not destination:
        return None
    if not limits.WORD_LISTS.spend(browser.id, limits.address_of(request)):
        return limits.WORD_LISTS.refuse(request)
    fields = request.POST.copy()
    for name in ("trip", "csrfmiddlewaretoken"):
        fields.pop(name, None)
    draft = fields.urlencode()
    with shelves.changing(browser.id) as contents:
        contents.drafts = {request.path: draft} if len(draft) <= MAX_DRAFT_LENGTH else {}
    return redirect(reverse(destination, query={"next": f"{request.path}?resume=1"}))


def setup_fields(request: HttpRequest, browser: Browser) -> QueryDict | None:
    """What the setup form sent, or after a trip what it held, as a preview that saves nothing."""
    if request.method == "POST":
        return request.POST
    drafts = shelves.read_if_possible(browser.id).drafts if "resume" in request.GET else {}
    if request.path not in drafts:
        return None
    fields = QueryDict(drafts[request.path], mutable=True)
    fields["preview"] = "1"
    return fields


def end(request: HttpRequest, browser: Browser) -> None:
    """The setup form has been sent in earnest, so Back must not bring up what it held before."""
    if request.path in shelves.read_if_possible(browser.id).drafts:
        with shelves.changing(browser.id) as contents:
            contents.drafts = {}


def onward(request: HttpRequest, page: str) -> str:
    """A page's address, with this request's way back."""
    back = way_back(request)
    return reverse(page, query={"next": back} if back else None)


def way_back(request: HttpRequest, *, chosen: str = "", otherwise: str = "") -> str:
    """Where the trip began. A setup page is told in `chosen` which words were made."""
    address = next_page(request)
    address = address if 0 < len(address) <= MAX_NEXT_LENGTH else otherwise
    parts = urlsplit(address)
    if not chosen or not parts.path.endswith("/setup/"):
        return address
    query = QueryDict(parts.query, mutable=True)
    query["chosen"] = chosen
    return parts._replace(query=query.urlencode()).geturl()
