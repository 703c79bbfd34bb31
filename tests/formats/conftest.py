"""Today's site, started on each release's database. A test changes only its own games and words."""

from contextlib import ExitStack
from functools import cache

import pytest

from harness.site import Site
from tests.formats.releases import RELEASES


@pytest.fixture(scope="package")
def _upgrade(new_data_dir):
    """A SQLite backup is a copy of the database, so restoring it tests both at once."""
    with ExitStack() as running:
        sites = []

        @cache
        def upgrade(release):
            site = Site(new_data_dir())
            backup = site.folder / f"{release}.backup"
            site.moved_by = release.unpack(backup)
            site.manage("restore", backup, "--no-input")
            sites.append(running.enter_context(site))
            return site

        yield upgrade
    assert [site.log for site in sites if "Traceback" in site.log] == []


@pytest.fixture
def release():
    """The latest, unless the test names others."""
    return RELEASES[-1]


@pytest.fixture
def upgraded(_upgrade, release):
    return _upgrade(release)
