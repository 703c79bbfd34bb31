from contextlib import ExitStack

import httpx
import pytest

from harness.postgresql import PostgreSQL
from harness.redis import Redis
from harness.site import Site
from tests.services.caddy import Caddy


@pytest.fixture(scope="package")
def deployment(tmp_path_factory, new_data_dir):
    """The profile `several` of deploy/compose.yaml: Caddy, two processes, PostgreSQL and Redis.

    The processes start together, on an empty database, and share no folder and so no file lock.
    """
    folder = tmp_path_factory.mktemp("deployment")
    caddy = Caddy(folder)
    with ExitStack() as servers:
        env = {
            "IMPOSTER_PUBLIC_URL": caddy.url,
            "IMPOSTER_PROXY_HOPS": "1",
            "IMPOSTER_RATE_LIMITS": "on",
            "DATABASE_URL": servers.enter_context(PostgreSQL()).url(),
            "REDIS_URL": servers.enter_context(Redis(folder)).url,
        }
        caddy.sites = [Site(new_data_dir(), **env), Site(new_data_dir(), **env)]
        for site in caddy.sites:
            site.launch()
            servers.callback(site.stop)
        for site in caddy.sites:
            site.wait_until_ready()
        yield servers.enter_context(caddy)


@pytest.fixture
def visitor(deployment):
    with httpx.Client(base_url=deployment.url, verify=deployment.tls, timeout=30) as client:
        yield client
