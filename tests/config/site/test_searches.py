import pytest

from config.site.searches import SEARCHES
from game.web import limits
from tests.markup import Page

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _fresh_counters(settings):
    settings.RATE_LIMITS = True
    limits.counters.cache_clear()
    yield
    limits.counters.cache_clear()


def test_a_visitor_without_cookies_who_searches_too_much_can_still_browse(client):
    for number in range(SEARCHES.per_address.amount - 1):
        assert SEARCHES.spend(str(number), "127.0.0.1")
    assert client.get("/words/?q=cat").status_code == 200
    refused = client.get("/words/?q=cat")
    assert refused.status_code == 429
    assert "a lot of searches" in Page(refused).text
    assert client.get("/words/").status_code == 200
    assert client.get("/words/?q=cat", REMOTE_ADDR="203.0.113.7").status_code == 200
