"""Fixtures that start real servers. docs/development.md lists them."""

import shutil
from contextlib import ExitStack

import pytest

from config import data_folder
from harness.postgresql import PostgreSQL
from harness.redis import Redis
from harness.site import Site


@pytest.fixture(scope="session")
def _postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture
def postgresql(_postgresql):
    """A running cluster, which the test may stop and start. Use a database of your own in it."""
    if not _postgresql.running:
        _postgresql.start()
    return _postgresql


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def new_data_dir(tmp_path_factory, worker_id):
    """Copy a data folder that `serve` has already set up, which saves seconds a site."""
    own = tmp_path_factory.getbasetemp()
    # The first of a run's processes to need it sets it up for them all.
    shared = own if worker_id == "master" else own.parent
    prepared = shared / "prepared"
    with data_folder.locked(shared):
        if not prepared.exists():
            folder = tmp_path_factory.mktemp("preparing")
            Site(folder).start().stop()
            folder.rename(prepared)

    def copy():
        folder, logs = tmp_path_factory.mktemp("site"), shutil.ignore_patterns("*.log")
        return shutil.copytree(prepared, folder, ignore=logs, dirs_exist_ok=True)

    return copy


@pytest.fixture
def new_site(new_data_dir):
    """Start a site for this test alone: `new_site(*arguments, data_dir=None, **env)`."""
    with ExitStack() as sites:

        def start(*arguments, data_dir=None, **env):
            return sites.enter_context(Site(data_dir or new_data_dir(), *arguments, **env))

        yield start


@pytest.fixture(scope="session")
def _with_editor(new_data_dir):
    site = Site(new_data_dir())
    return site.folder, site.manage("add_editor", "edith").stdout.split()[-1]


@pytest.fixture
def editors_site(new_site, _with_editor, tmp_path):
    """A site for this test alone, and the password of its editor, edith."""
    folder, password = _with_editor
    return new_site(data_dir=shutil.copytree(folder, tmp_path / "site")), password


@pytest.fixture(scope="session")
def _prepared_database(_postgresql, new_data_dir):
    if not _postgresql.running:
        _postgresql.start()
    url = _postgresql.create_database()
    Site(new_data_dir(), DATABASE_URL=url).start().stop()
    return url.rpartition("/")[2]


@pytest.fixture
def database_url(postgresql, _prepared_database):
    """A new PostgreSQL database that is already migrated and has the packs."""
    return postgresql.create_database(template=_prepared_database)


@pytest.fixture
def cluster(new_site, database_url, redis):
    """Two processes that share a new PostgreSQL database and a Redis."""
    env = {"DATABASE_URL": database_url, "REDIS_URL": redis.url}
    return new_site(**env), new_site(**env)


@pytest.fixture(scope="session")
def site(pytestconfig, new_data_dir):
    """One site for every test that neither stops it nor changes its packs."""
    data_dir, env = new_data_dir(), {}
    with ExitStack() as servers:
        if pytestconfig.getoption("database") == "postgresql":
            env["DATABASE_URL"] = servers.enter_context(PostgreSQL()).create_database()
            env["REDIS_URL"] = servers.enter_context(Redis(data_dir)).url
        yield servers.enter_context(Site(data_dir, **env))
