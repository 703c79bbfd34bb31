"""Time limits on a serving process's use of PostgreSQL. Migrations and commands have none."""

from typing import Any

import psycopg
from django.db import connection
from psycopg.abc import RV, PQGen

STATEMENT_SECONDS = 15
# A process that freezes in a transaction would keep its room locked against the others.
IDLE_IN_TRANSACTION_SECONDS = 30
# A frozen server enforces nothing, while its kernel keeps the connection alive.
ANSWER_SECONDS = STATEMENT_SECONDS + 1
PING_SECONDS = 2

# For each transaction, because behind PgBouncer a session's settings land on other clients.
_LIMITS = (
    f"SET LOCAL statement_timeout = '{STATEMENT_SECONDS}s';"
    f"SET LOCAL idle_in_transaction_session_timeout = '{IDLE_IN_TRANSACTION_SECONDS}s'"
)


class TimedConnection(psycopg.Connection[Any]):
    _patience = ANSWER_SECONDS

    def set_autocommit(self, value: bool) -> None:
        """Django turns autocommit off to begin each transaction."""
        super().set_autocommit(value)
        if not value:
            self.execute(_LIMITS)

    def execute(self, query: Any, *args: Any, **kwargs: Any) -> Any:
        """The pool pings a connection with an empty query before it lends it."""
        self._patience = PING_SECONDS if query == "" else ANSWER_SECONDS
        try:
            return super().execute(query, *args, **kwargs)
        finally:
            self._patience = ANSWER_SECONDS

    def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:
        try:
            return super().wait(gen, interval, timeout or self._patience)
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.errors.ConnectionTimeout("PostgreSQL did not answer in time") from None


def impose_time_limits(application_name: str) -> None:
    """Replace the pool with one whose connections have the limits, and go by this name."""
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    options = connection.settings_dict["OPTIONS"]
    options["application_name"] = application_name
    options["pool"]["connection_class"] = TimedConnection
    connection.pool.open()  # type: ignore[attr-defined]
