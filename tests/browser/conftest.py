from contextlib import ExitStack

import pytest

from harness.players import Party, Player
from tests.browser.driver import Phone


@pytest.fixture
def open_phone(new_phone):
    """`new_phone` with a driver. Staged reveals and the offline page are off unless asked for."""

    def open_phone(name="", site=None, **options):
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        return Phone(new_phone(site, **options), name)

    return open_phone


@pytest.fixture
def phone(open_phone):
    return open_phone("Ann")


@pytest.fixture
def new_party(request):
    """A room of socket players, P1 its host, for browsers to join."""
    with ExitStack() as parties:

        def new_party(size=2, site=None, **options):
            site = site or request.getfixturevalue("site")
            return parties.enter_context(Party(site.url, size=size, **options))

        yield new_party


@pytest.fixture
def new_guest(site):
    """Seat a socket player in a room that a browser hosts."""
    with ExitStack() as guests:

        def new_guest(name, code):
            guest = Player(site.url, name)
            guests.callback(guest.close)
            guest.join(code)
            return guest.connect()

        yield new_guest
