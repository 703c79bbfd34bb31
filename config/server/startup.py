"""Bring the data folder and the database up to date, one process at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, close_old_connections, connection

from config import data_folder
from config.server import static_files
from feedback import legal
from wordpacks.builtin.loading import load_builtin_packs

ADVISORY_LOCK = int.from_bytes(b"imposter")
LOCK_RETRY_SECONDS = 0.2


def prepare() -> None:
    """Processes that start together queue here, and all but the first find nothing to do."""
    with data_folder.locked(settings.DATA_DIR):
        if not settings.DEBUG:
            static_files.collect()
        _update_database()
    legal.refresh()
    # PostgreSQL's connection returns to the pool. SQLite's stays open, which spares every request
    # the checkpoint that SQLite runs when its last connection closes.
    close_old_connections()


def fill_empty_database() -> None:
    """One that is in use is left alone: when to upgrade it is the operator's choice."""
    if not connection.introspection.table_names():
        with data_folder.locked(settings.DATA_DIR):
            _update_database()


def cannot_use_database(error: DatabaseError) -> str:
    reason = str(error).strip().partition("\n")[0]
    return f"Cannot use the database: {reason}"


def _update_database() -> None:
    with _database_locked():
        call_command("migrate", interactive=False, verbosity=0)
        load_builtin_packs()


@contextmanager
def _database_locked() -> Iterator[None]:
    """Processes on different machines share no data folder, so PostgreSQL holds their lock."""
    if connection.vendor != "postgresql":
        yield
        return
    import psycopg  # noqa: PLC0415 - slow to import, and SQLite has no use for it.

    # Not from the pool: a failure to connect gives its reason.
    parameters = connection.get_connection_params()
    with connection.wrap_database_errors, psycopg.connect(**parameters) as locking:
        # A transaction's lock, because behind PgBouncer a session outlives its client. And asked
        # for again and again, because waiting in line could take up all of PgBouncer's sessions.
        ask = "SELECT pg_try_advisory_xact_lock(%s)"
        while locking.execute(ask, [ADVISORY_LOCK]).fetchone() != (True,):
            locking.rollback()
            time.sleep(LOCK_RETRY_SECONDS)
        locking.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield
