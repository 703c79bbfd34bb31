"""Which tests are repeated on PostgreSQL, and how a run is shared between processes."""

import inspect
import re

import pytest
from xdist.scheduler import LoadScopeScheduling

DATABASE_FIXTURES = {"db", "transactional_db", "site"}
# A test depends on which database it has if one of these is in its path or its name.
DEPENDS_ON_DATABASE = (
    # Stored data and its migrations
    *("/storage/", "/builtin/", "migrat"),
    # Races, and the code that locks rows
    *("test_races", "at_once", "live/test_playing", "daily/test_playing", "lists/test_editing"),
    *("test_my_words", "test_inbox", "test_importing", "test_grid", "history", "undo"),
    # Written-out SQL, sums and searches
    *("/library/", "test_counts", "test_statistics", "test_attention", "search"),
    # Values that a column may not hold
    *("test_any_", "limit", "_long"),
)
# SQLite stores this character, and PostgreSQL refuses it.
NUL = re.compile(r"\\0|\\x00|%00")

# The tests of each of these share servers that are slow to start, so one process takes them all.
WHOLE_FOLDERS = tuple(
    f"tests/{name}/" for name in ("deploy", "faults", "formats", "rooms/live", "browser/webkit")
)
# Slow tests start first, so that no process is left with one when the others have finished.
SLOWEST_FIRST = (*WHOLE_FOLDERS, "tests/browser/", "test_any_", "tests/config/", "/offline/")


def depends_on_database(item):
    marker = item.get_closest_marker("django_db")
    if not (marker or DATABASE_FIXTURES & set(item.fixturenames)):
        return False
    return bool(
        any(part in item.nodeid for part in DEPENDS_ON_DATABASE)
        or "transactional_db" in item.fixturenames
        or (marker and marker.kwargs.get("transaction"))
        or NUL.search(item.nodeid + inspect.getsource(item.function))
    )


def slowness(item):
    return [part in item.nodeid.partition("::")[0] for part in SLOWEST_FIRST]


def pytest_addoption(parser):
    parser.addoption(
        "--depends-on-database",
        action="store_true",
        help="Run only the tests that could pass on one database and fail on the other.",
    )


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("depends_on_database"):
        others = [item for item in items if not depends_on_database(item)]
        config.hook.pytest_deselected(items=others)
        items[:] = filter(depends_on_database, items)
    items.sort(key=slowness, reverse=True)


class ByFileOrFolder(LoadScopeScheduling):
    """A file's tests stay in one process, so that they share its browser."""

    def _split_scope(self, nodeid):
        file = nodeid.partition("::")[0]
        return next(filter(file.startswith, WHOLE_FOLDERS), file)


def pytest_xdist_make_scheduler(config, log):
    return ByFileOrFolder(config, log)
