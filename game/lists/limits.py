"""The rate limits that only lists have. docs/limits.md lists them."""

from django.utils.translation import gettext_lazy as _
from limits import parse

from game.web.limits import Limit

NEW_LISTS = Limit(
    "lists",
    _("That’s a lot of new lists. Try again in an hour."),
    per_browser=parse("60 per hour"),
    per_address=parse("600 per hour"),
)
