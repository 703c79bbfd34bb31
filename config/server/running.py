"""Whether a process is serving this database, which `restore` must know."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.db import connection

APPLICATION_NAME = "imposter serve"
_LOCK_FILE = "serving.lock"


@contextmanager
def serving() -> Iterator[None]:
    """A crash takes the mark away too: it is a lock on a file, or the name of a connection."""
    with (settings.DATA_DIR / _LOCK_FILE).open("a+") as file:
        if connection.vendor == "postgresql":
            from config.server import postgresql  # noqa: PLC0415 - psycopg is slow to import.

            postgresql.impose_time_limits(APPLICATION_NAME)
        else:
            locks.lock(file, locks.LOCK_SH)
        yield


def is_being_served() -> bool:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity "
                "WHERE datname = current_database() AND application_name = %s",
                [APPLICATION_NAME],
            )
            return bool(cursor.fetchone())
    with (settings.DATA_DIR / _LOCK_FILE).open("a+") as file:
        return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)
