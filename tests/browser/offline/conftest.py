import pytest

from tests.browser.offline.moves import wait_until_ready


@pytest.fixture
def ready_phone(open_phone):
    """Return a phone that has started one game of three, and so holds the bundle."""

    def ready_phone(site=None, **options):
        phone = open_phone(site=site, service_workers="allow").start_game(**options)
        wait_until_ready(phone)
        return phone

    return ready_phone


@pytest.fixture
def phone(phone):
    """It gets the pages from the server, but its games stay on it as they would with no signal."""
    phone.page.route("**/offline/move/", lambda route: route.abort())
    return phone
