"""The pairs that play badly, worst first, and those that the quality checks warn about."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from wordpacks.admin.base import page, require
from wordpacks.models import Pair
from wordpacks.quality import doubts
from wordpacks.quality.statistics import MIN_DEALS_TO_JUDGE, needing_attention

PAGE_SIZE = 100
WARNINGS_PAGE_SIZE = 50
SECONDS_TO_CATCH_UP = 15


def attention(request: HttpRequest) -> HttpResponse:
    require(request, "view_pair")
    if request.method == "POST":
        doubts.catch_up(SECONDS_TO_CATCH_UP)
        return redirect("admin:wordpacks_attention")

    concerns = needing_attention()
    ids = Paginator(list(concerns), PAGE_SIZE).get_page(request.GET.get("page"))
    pairs = Pair.objects.select_related("pack").in_bulk(list(ids))
    doubts.check_newest()
    warned = Paginator(doubts.confirmed(), WARNINGS_PAGE_SIZE).get_page(request.GET.get("warnings"))
    return page(
        request,
        "attention",
        title=_("Needs attention"),
        rows=[(pairs[pk], concerns[pk]) for pk in ids if pk in pairs],
        page=ids,
        minimum=MIN_DEALS_TO_JUDGE,
        # Checked again, because mending one pair of two that clash mends the other.
        warnings=doubts.settle(list(warned)),
        warned=warned,
        unchecked=doubts.unchecked().count(),
    )
