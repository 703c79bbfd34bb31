"""What search engines read: robots.txt and the sitemap."""

from collections import defaultdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from config.site import addresses
from game.views.help import OCCASIONS
from wordpacks.models import Pack

PAGES = (
    "home",
    "daily",
    "how_to_play",
    "rules",
    "imposter_tips",
    *OCCASIONS,
    "words",
    "generator",
    "privacy",
)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Games and rooms stay open: a crawler must fetch a page to see its noindex, and chat apps
    # must fetch a room to preview its invitation.
    lines = [
        "User-agent: *",
        "Disallow: /admin/",
        "Disallow: /language/",
        f"Sitemap: {addresses.origin(request)}{reverse('sitemap')}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain; charset=utf-8")


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    origin = addresses.origin(request)
    languages_by_slug = defaultdict(list)
    for slug, language in Pack.objects.published().values_list("slug", "language"):
        languages_by_slug[slug].append(language)
    pages = [addresses.alternates(origin, reverse(name), None) for name in PAGES]
    pages += [
        addresses.alternates(origin, reverse("pack", args=[slug]), languages)
        for slug, languages in languages_by_slug.items()
    ]
    return render(request, "site/sitemap.xml", {"pages": pages}, content_type="application/xml")
