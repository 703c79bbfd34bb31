"""Settings and fixtures that every test shares. docs/development.md explains them."""

import gc
import os

import pytest
from django.conf import settings
from django.test import override_settings
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from game.web import limits
from harness.postgresql import PostgreSQL

pytest_plugins = ["tests.planning", "tests.services.fixtures", "tests.services.phones"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_collection_finish():
    """As the server does: searching the imported code for garbage takes a tenth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every program, so a skip there would hide a test that nobody runs."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def django_db_modify_db_settings(pytestconfig):
    """Give each pytest process a database of its own that behaves as the real one does."""
    database = settings.DATABASES["default"]
    if pytestconfig.getoption("database") == "postgresql":
        with PostgreSQL(database["PORT"]):
            yield
    else:
        # A file, because an in-memory database neither has WAL nor makes writers queue.
        database["TEST"]["NAME"] = str(settings.DATA_DIR / "test.sqlite3")
        yield


@pytest.fixture(scope="session", autouse=True)
def _test_settings():
    with override_settings(
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        STORAGES={
            **settings.STORAGES,
            "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
        },
    ):
        yield


@pytest.fixture(autouse=True)
def _default_language():
    """A request through the test client leaves its language active, for whichever test is next."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    """Otherwise a test would be refused or not by how lately the ones before it had run."""
    limits.counters.cache_clear()
