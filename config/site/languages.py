"""Which language a request gets, and the switcher that changes it."""

from datetime import timedelta

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.site import addresses
from game.web import browser
from game.web.links import next_page
from wordpacks.library import regions

CHOICE_KEPT = timedelta(days=365)
# The language of the page from which play was begun, while that is not the visitor's own.
BORROWED_COOKIE = "playing_in"
BORROWED_KEPT = timedelta(days=1)
PLAY_PATHS = ("/play/", "/r/", "/lists/", "/offer/")


class LanguageMiddleware(MiddlewareMixin):
    """Public pages speak the language of their address; the rest, the visitor's own.

    Django's LocaleMiddleware would serve every unprefixed address in English. A room has one
    address, which its players each read in their own language. Whoever comes to it from a public
    page goes on reading in that page's language.
    """

    def process_request(self, request: HttpRequest) -> HttpResponseBase | None:
        wanted = translation.get_language_from_request(request)
        language = _language_of(request.path_info) or _borrowed(request) or wanted
        translation.activate(language)
        regions.activate(request.headers.get("Accept-Language", ""))
        request.LANGUAGE_CODE = language
        if wanted != language and _is_arriving(request):
            return HttpResponseRedirect(addresses.in_language(request.get_full_path(), wanted))
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        regions.activate("")
        response.headers.setdefault("Content-Language", request.LANGUAGE_CODE)
        if request.path_info == "/" or not _language_of(request.path_info):
            patch_vary_headers(response, ("Accept-Language", "Cookie"))
        # Such a page is the visitor's alone, and is in no cache.
        if browser.COOKIE in response.cookies:
            _keep_cookies(request, response)
        return response


@require_safe
@never_cache
def switch(request: HttpRequest, language: str) -> HttpResponse:
    """Remember a language and go back. Nothing else changes a visitor's own language.

    It is a plain link, so it needs no script and no CSRF token.
    """
    if language not in addresses.language_codes():
        raise Http404
    path, mark, query = (next_page(request) or "/").partition("?")
    # A prefix fixes the language even of an address that has no page.
    if addresses.is_public(path) or addresses.split_language(path)[1] != path:
        path = addresses.in_language(path, language)
    is_ours = url_has_allowed_host_and_scheme(path, None)
    response = HttpResponseRedirect(path + mark + query if is_ours else "/")
    browser.set_private_cookie(response, settings.LANGUAGE_COOKIE_NAME, language, CHOICE_KEPT)
    response.delete_cookie(BORROWED_COOKIE)
    return response


def _language_of(path: str) -> str | None:
    """The language that an address fixes, if it fixes one."""
    language, bare = addresses.split_language(path)
    # A missing final slash counts too: Django adds it only if the page exists in this language.
    whole = bare if bare.endswith("/") else f"{bare}/"
    # The admin's own text is not in the catalogues, and half a translation is worse than none.
    if bare != path or addresses.is_public(whole) or whole.startswith("/admin/"):
        return language
    return None


def _is_arriving(request: HttpRequest) -> bool:
    """A link from one of our pages to / asks for English, even if cookies are off."""
    return request.path_info == "/" and not addresses.previous_page(request)


def _borrowed(request: HttpRequest) -> str | None:
    """The language of the public page from which the visitor last went to play."""
    if request.path_info.startswith(PLAY_PATHS):
        previous = addresses.previous_page(request)
        # A page with a list's key gives only the site as its referrer, which is not the home page.
        is_from_key = previous == "/" and (
            request.path_info.startswith("/lists/") or "list" in request.GET
        )
        if previous and addresses.is_public(previous) and not is_from_key:
            return addresses.split_language(previous)[0]
    language = request.COOKIES.get(BORROWED_COOKIE)
    return language if language in addresses.language_codes() else None


def _keep_cookies(request: HttpRequest, response: HttpResponseBase) -> None:
    """Each is kept from its last use, and not from when it was first set."""
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    if chosen in addresses.language_codes():
        browser.set_private_cookie(response, settings.LANGUAGE_COOKIE_NAME, chosen, CHOICE_KEPT)
    if not request.path_info.startswith(PLAY_PATHS):
        return
    if translation.get_language_from_request(request) != request.LANGUAGE_CODE:
        browser.set_private_cookie(response, BORROWED_COOKIE, request.LANGUAGE_CODE, BORROWED_KEPT)
    elif BORROWED_COOKIE in request.COOKIES:
        response.delete_cookie(BORROWED_COOKIE)
