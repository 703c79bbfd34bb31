"""What this app adds to the admin's header and home page."""

from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest

from feedback.activity import Activity
from feedback.admin.chart import MEASURES, charts
from feedback.models import Note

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
        "charts": charts(days, shown.totals()),
        "by_day": [(f"{day.day} {day:%b}", totals) for day, totals in reversed(days.items())],
        "by_mode": [(modes.get(one, one), totals) for one, totals in shown.by("mode").items()],
        "by_language": [(names.get(one, one), t) for one, t in shown.by("language").items()],
        "packs": shown.top_packs(),
    }
