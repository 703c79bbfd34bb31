"""Past the limit a newcomer is told so, and nobody inside is thrown out."""

import secrets

import httpx

from harness.players import Party
from rooms.engine.constants import MAX_VIEWERS
from rooms.live.connections import CloseCode
from tests.rooms.audience.watchers import Crowd


def test_a_full_audience_keeps_its_viewers_and_lets_the_hosts_screen_in(site):
    with Party(site.url, size=1) as party, Crowd(party) as crowd:
        poll, viewer, poller = f"{crowd.path}poll/", crowd.add().play_along(), crowd.add()
        assert poller.get(poll).status_code == 200
        with httpx.Client(base_url=site.url, trust_env=False) as others:
            # One that keeps no cookie would otherwise take a new place with every poll.
            assert others.get(poll).status_code == 200
            for count in range(MAX_VIEWERS - 2):
                cookie = {"Cookie": f"browser={secrets.token_urlsafe(32)}"}
                assert others.head(poll, headers=cookie).status_code == 200
                if count % 100 == 0:
                    poller.get(poll)

        late = crowd.add()
        assert (late.page.status_code, "audience is full" in late.page.text) == (429, True)
        assert late.get(poll).json()["reason"] == "audience_full"
        assert late.play_along().close_code == CloseCode.NO_SEAT
        assert party.host.get(crowd.path).status_code == party.host.get(poll).status_code == 200
        assert poller.get(poll).status_code == viewer.get(crowd.path).status_code == 200
        party.host.do("rename", player=1, name="Zed")
        viewer.sees("Zed", "board")
