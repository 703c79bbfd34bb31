"""How much one list may hold."""

import sys
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Limits:
    """The limits that depend on whose list it is."""

    rows: int = MAX_ROWS
    # This many rows beyond the limit are still read, for a caller that says how many must go.
    excess: int = 0
    size: int = MAX_BYTES
    line_length: int = MAX_LINE_LENGTH

    @property
    def most_lines(self) -> int:
        return self.rows + self.excess + HEADER_ROWS

    def check_size(self, size: int) -> None:
        if size > self.size:
            message = _("The list is larger than %(limit)d MB. Split it into smaller ones.")
            raise Unreadable(message % {"limit": self.size // MEGABYTE})

    def check_rows(self, count: int, *, spare: int = HEADER_ROWS) -> None:
        if count > self.rows + self.excess + spare:
            message = _("The list has more than %(limit)s rows. Split it into smaller ones.")
            raise Unreadable(message % {"limit": f"{self.rows:,}"})


USUAL = Limits()
# The site reads back whatever it wrote.
FOR_EXPORTS = Limits(rows=sys.maxsize // 2, size=sys.maxsize, line_length=sys.maxsize)
