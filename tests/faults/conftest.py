"""One cluster for a whole module, which saves seconds a test. What a test stops is restarted."""

from contextlib import ExitStack

import pytest

from harness.redis import Redis
from harness.site import Site


@pytest.fixture(scope="module")
def _servers(_postgresql, _prepared_database, new_data_dir, tmp_path_factory):
    if not _postgresql.running:
        _postgresql.start()
    with ExitStack() as servers:
        redis = servers.enter_context(Redis(tmp_path_factory.mktemp("redis")))
        env = {
            "DATABASE_URL": _postgresql.create_database(template=_prepared_database),
            "REDIS_URL": redis.url,
            # They are counted in Redis too, and must not stop play when it is down.
            "IMPOSTER_RATE_LIMITS": "on",
        }
        yield redis, *(servers.enter_context(Site(new_data_dir(), **env)) for _ in range(2))


@pytest.fixture
def cluster(postgresql, _servers):
    for server in _servers:
        if not server.running:
            server.start()
    return _servers[1:]


@pytest.fixture
def redis(cluster, _servers):
    return _servers[0]
