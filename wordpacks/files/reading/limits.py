"""How much one list may hold."""

from django.utils.translation import gettext as _

from wordpacks.files.reading.results import Unreadable

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNZIPPED_BYTES = 50 * MEGABYTE
MAX_ROWS = 50_000
MAX_LINE_LENGTH = 4_000
# A list that is one line, such as "otter, badger, heron, newt".
MAX_RUN_LENGTH = 25_000
MAX_COLUMNS = 50
MAX_SEPARATOR_LENGTH = 10
MAX_SHEETS = 200
# Titles and a header stand in the first rows, and do not count towards MAX_ROWS.
HEADER_ROWS = 20


def check_row_count(count: int, *, spare: int = HEADER_ROWS) -> None:
    if count > MAX_ROWS + spare:
        message = _("The list has more than %(limit)s rows. Split it into smaller ones.")
        raise Unreadable(message % {"limit": f"{MAX_ROWS:,}"})
