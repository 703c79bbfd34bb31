"""What this app adds to the admin's header and home page."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest

from feedback.activity import Activity, Traffic
from feedback.admin.chart import MEASURES, TRAFFIC_MEASURES, charts
from feedback.models import Note
from feedback.visits import OTHER_SITES

register = template.Library()


@register.simple_tag
def inbox_size() -> int:
    return Note.objects.waiting().values("subject").distinct().count()


@register.inclusion_tag("admin/feedback/activity.html")
def activity(request: HttpRequest) -> dict[str, Any]:
    """The last 30 days, narrowed to the `mode` and `language` in the page's address."""
    everything, names = Activity(), dict(settings.LANGUAGES)
    modes = {mode: mode.replace("_", " ").capitalize() for mode in everything.by("mode")}
    languages = {code: names.get(code, code) for code in everything.by("language")}
    mode, language = request.GET.get("mode", ""), request.GET.get("language", "")
    shown = Activity(mode if mode in modes else "", language if language in languages else "")
    days = shown.by_day()
    return {
        "modes": modes,
        "languages": languages,
        "mode": mode,
        "language": language,
        "measures": MEASURES.values(),
        "charts": charts(MEASURES, days, shown.totals()),
        "by_day": _newest_first(days),
        "by_mode": [(modes.get(one, one), totals) for one, totals in shown.by("mode").items()],
        "by_language": [(names.get(one, one), t) for one, t in shown.by("language").items()],
        "packs": shown.top_packs(),
    }


@register.inclusion_tag("admin/feedback/traffic.html")
def traffic(request: HttpRequest) -> dict[str, Any]:
    """The same days and `language`. A visit has no mode."""
    names, language = dict(settings.LANGUAGES), request.GET.get("language", "")
    shown = Traffic(language if language in names else "")
    days, labels = shown.by_day(), {"": "None: typed, or from an app", OTHER_SITES: "Others"}
    return {
        "measures": TRAFFIC_MEASURES.values(),
        "charts": charts(TRAFFIC_MEASURES, days, shown.totals()),
        "by_day": _newest_first(days),
        "by_language": [(names.get(one, one), t) for one, t in shown.by("language").items()],
        "sites": [(labels.get(site, site), visits) for site, visits in shown.top_sites()],
    }


def _newest_first(days: Mapping[date, object]) -> list[tuple[str, object]]:
    return [(f"{day.day} {day:%b}", days[day]) for day in sorted(days, reverse=True)]
