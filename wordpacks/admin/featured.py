"""The pairs whose featured flag play disagrees with."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from wordpacks.admin.base import page, require
from wordpacks.models import Pair
from wordpacks.quality import featuring

MAX_SHOWN = 100


def review(request: HttpRequest) -> HttpResponse:
    require(request, "view_pair")
    sections = []
    for name, heading, found in (
        ("overrated", _("Featured, but not enjoyed"), featuring.overrated()),
        ("underrated", _("Enjoyed, but not featured"), featuring.underrated()),
    ):
        ids = list(found)[:MAX_SHOWN]
        pairs = Pair.objects.select_related("pack").in_bulk(ids)
        rows = [(pairs[pk], found[pk]) for pk in ids if pk in pairs]
        sections.append((name, heading, rows, len(found) - len(ids)))
    return page(request, "featured", title=_("Featured pairs"), sections=sections)
