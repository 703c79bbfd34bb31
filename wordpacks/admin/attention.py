"""Pairs that need an editor: they play badly, have warnings, or are wrongly featured."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from wordpacks.admin.base import is_id, page, require
from wordpacks.models import Pair
from wordpacks.quality import featuring
from wordpacks.quality.reviewing import MAX_SECONDS, review
from wordpacks.quality.statistics import MIN_DEALS_TO_JUDGE, needing_attention

PAGE_SIZE = 100
WARNINGS_PAGE_SIZE = 50


def attention(request: HttpRequest) -> HttpResponse:
    require(request, "view_pair")
    concerns = needing_attention()
    ids = Paginator(list(concerns), PAGE_SIZE).get_page(request.GET.get("page"))
    pairs = Pair.objects.select_related("pack").in_bulk(list(ids))
    if is_id(below := request.GET.get("below", "")):
        checked = review(int(below), seconds=MAX_SECONDS, enough=WARNINGS_PAGE_SIZE)
    else:
        checked = review()
    return page(
        request,
        "attention",
        title=_("Needs attention"),
        rows=[(pairs[pk], concerns[pk]) for pk in ids if pk in pairs],
        page=ids,
        minimum=MIN_DEALS_TO_JUDGE,
        warnings=checked.warned,
        position=checked.position,
        unchecked=checked.unchecked,
    )


def featured(request: HttpRequest) -> HttpResponse:
    require(request, "view_pair")
    sections = []
    for name, heading, found in (
        ("overrated", _("Featured, but not enjoyed"), featuring.overrated()),
        ("underrated", _("Enjoyed, but not featured"), featuring.underrated()),
    ):
        ids = list(found)[:PAGE_SIZE]
        pairs = Pair.objects.select_related("pack").in_bulk(ids)
        rows = [(pairs[pk], found[pk]) for pk in ids if pk in pairs]
        sections.append((name, heading, rows, len(found) - len(ids)))
    return page(request, "featured", title=_("Featured pairs"), sections=sections)
