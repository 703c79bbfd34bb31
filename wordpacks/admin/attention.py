"""The pairs that play badly, worst first."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from wordpacks.admin.base import page, require
from wordpacks.models import Pair
from wordpacks.quality.statistics import MIN_DEALS_TO_JUDGE, needing_attention

PAGE_SIZE = 100


def attention(request: HttpRequest) -> HttpResponse:
    require(request, "view_pair")
    concerns = needing_attention()
    ids = Paginator(list(concerns), PAGE_SIZE).get_page(request.GET.get("page"))
    pairs = Pair.objects.select_related("pack").in_bulk(list(ids))
    return page(
        request,
        "attention",
        title=_("Needs attention"),
        rows=[(pairs[pk], concerns[pk]) for pk in ids if pk in pairs],
        page=ids,
        minimum=MIN_DEALS_TO_JUDGE,
    )
