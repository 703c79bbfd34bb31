"""Keep the tests away from the developer's own data, database and Redis.

pytest loads this as a plugin (see pyproject.toml), which is before Django reads its settings.
"""

import os
import sys
import tempfile

import pytest

from harness.ports import free_port

UNPREFIXED_SETTINGS = {"DATABASE_URL", "PORT", "REDIS_URL", "SECRET_KEY"}


def pytest_addoption(parser):
    parser.addoption("--database", choices=["sqlite", "postgresql"], default="sqlite")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    for name in list(os.environ):
        if name.startswith("IMPOSTER_") or name in UNPREFIXED_SETTINGS:
            del os.environ[name]

    data_dir = tempfile.TemporaryDirectory(prefix="imposter-tests-")
    early_config.add_cleanup(data_dir.cleanup)
    os.environ["IMPOSTER_DATA_DIR"] = data_dir.name

    # With bytecode turned off, each server that a test starts would compile the site again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False

    if early_config.known_args_namespace.database == "postgresql":
        # The server itself starts when a test first needs it: see tests/conftest.py.
        os.environ["DATABASE_URL"] = f"postgres://imposter@127.0.0.1:{free_port()}/postgres"
