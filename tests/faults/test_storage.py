"""A database that is full, read-only or frozen."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx
import psutil
import psycopg
import pytest
from django.db import connection as database

from config.server import postgresql as time_limits
from config.site import health
from harness.players import Party
from harness.waiting import wait_until


def database_health(site):
    return httpx.get(f"{site.url}/healthz", timeout=30).json()["database"]


def signal_each(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def frozen(postgresql):
    server = psutil.Process(postgresql.process.pid)
    server.suspend()
    processes = [server, *server.children()]
    try:
        signal_each(processes, signal.SIGSTOP)
        yield
    finally:
        signal_each(processes, signal.SIGCONT)


def test_with_no_room_to_write_health_fails_and_taps_are_refused_until_there_is(new_site):
    site = new_site()
    with Party(site.url, size=3) as party:
        with site.unable_to_write():
            wait_until(lambda: database_health(site) == "down")
            assert party.host.ask("start_round")["reason"] == "unavailable"
            assert party.host.post("/play/start/", players=4).status_code == 503
            assert "(SQLITE_" in site.log
        assert database_health(site) == "ok"
        party.play_to("dealing")


@pytest.mark.django_db
def test_a_full_disk_fails_the_health_check_before_sqlite_has_noticed(client, monkeypatch, caplog):
    monkeypatch.setattr(health.shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
    monkeypatch.setattr(database, "vendor", "sqlite")
    assert client.get("/healthz").json()["database"] == "down"
    assert "is full" in caplog.text


def test_while_postgresql_is_frozen_pages_answer_and_sigterm_ends_the_process(
    new_site, postgresql, database_url
):
    site = new_site(DATABASE_URL=database_url)
    assert database_health(site) == "ok"
    with frozen(postgresql):
        assert database_health(site) == "down"
        assert httpx.get(f"{site.url}/livez").is_success
    wait_until(lambda: database_health(site) == "ok")

    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    with psycopg.connect(database_url) as other, ThreadPoolExecutor() as visitors:
        other.execute("LOCK TABLE django_migrations")
        visitors.submit(database_health, site)
        wait_until(lambda: site.sql(waiting))
        with frozen(postgresql):
            site.process.send_signal(signal.SIGTERM)
            assert site.process.wait(time_limits.STATEMENT_SECONDS) == 0


def test_a_statement_that_is_never_answered_ends_its_connection(postgresql):
    with time_limits.TimedConnection.connect(postgresql.url(), autocommit=True) as connection:
        connection._patience = 0.1
        with frozen(postgresql), pytest.raises(psycopg.OperationalError, match="did not answer"):
            connection.cursor().execute("SELECT 1")
        assert connection.closed


def test_each_transaction_has_postgresql_limit_its_statements_and_its_idling(postgresql):
    with time_limits.TimedConnection.connect(postgresql.url(), autocommit=True) as connection:
        connection.autocommit = False
        for name, limit in {"statement": "15s", "idle_in_transaction_session": "30s"}.items():
            assert connection.execute(f"SHOW {name}_timeout").fetchone() == (limit,)
