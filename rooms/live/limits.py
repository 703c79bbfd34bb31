"""The rate limits of rooms. docs/reference.md lists them."""

from django.utils.translation import gettext_lazy as _
from limits import parse

from game.web.limits import Limit

NEW_ROOMS = Limit(
    "rooms",
    _("That’s a lot of new rooms. Go back to the last one, or try again in ten minutes."),
    per_browser=parse("10 per 10 minutes"),
    per_address=parse("600 per 10 minutes"),
)
WRONG_CODES = Limit(
    "codes",
    _("Too many wrong room codes. Ask the host for the link, and try again in a minute."),
    per_browser=parse("15 per minute"),
    per_address=parse("600 per minute"),
)

# Counted by the socket itself, pings and nonsense included.
MAX_FRAMES = 200
MAX_FRAMES_SECONDS = 10
