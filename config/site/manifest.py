"""What makes the site an app on a phone: the manifest, the icon and the offline page."""

import hashlib

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

THEME_COLOUR = "#5226cc"
SPLASH_COLOUR = "#fff5e1"
ICONS = (
    ("img/icon-192.png", "192x192", "any"),
    ("img/icon-512.png", "512x512", "any"),
    ("img/icon-maskable.png", "512x512", "maskable"),
)


@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    app = {
        "id": "/",
        "name": "Imposter",
        "short_name": "Imposter",
        "description": _("The word party game where someone is bluffing."),
        "lang": request.LANGUAGE_CODE,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": SPLASH_COLOUR,
        "theme_color": THEME_COLOUR,
        "categories": ["games"],
        "icons": [
            {"src": static(path), "sizes": sizes, "type": "image/png", "purpose": purpose}
            for path, sizes, purpose in ICONS
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=24 * 60 * 60)
def favicon(request: HttpRequest) -> HttpResponse:
    """For clients that ask for /favicon.ico without reading the page."""
    return redirect(static("img/icon-192.png"))


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "site/offline.html")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """The worker, served from the root so that its scope is the whole site.

    Browsers reinstall a worker when its bytes change, so it carries a digest of the offline
    page: a new release or another language replaces the copy that they hold.
    """
    page = render_to_string("site/offline.html", request=request)
    context = {"version": hashlib.blake2s(page.encode(), digest_size=8).hexdigest()}
    return render(request, "site/service-worker.js", context, content_type="text/javascript")
