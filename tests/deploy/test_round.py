"""Rounds played through the shipped proxy configuration, over TLS."""

import re

import pytest
from playwright.sync_api import expect

from harness.players import Party
from harness.waiting import wait_until


@pytest.fixture
def party(deployment):
    with Party(deployment.url, tls=deployment.tls) as party:
        yield party


def restart(site, party):
    """Stop a process, let its phones find the other one as real phones do, and start it again."""
    stranded = sockets_on(site, party)
    site.stop()
    wait_until(lambda: sum(bool(player.close_code) for player in party) == stranded, "closes")
    for player in party:
        if player.close_code:
            player.connect()
    party.agree()
    site.start()
    return stranded


def sockets_on(site, party):
    since_it_started = site.log.rpartition("Imposter is running")[2]
    return since_it_started.count(f"SOCKET /r/{party.code}/socket/ connected")


def test_a_room_keeps_to_one_process_and_other_pages_go_to_any(deployment, party, visitor):
    party.play_to("clues").imposter()
    assert sorted(f"/r/{party.code}/" in site.log for site in deployment.sites) == [False, True]
    for _ in range(30):
        visitor.get("/robots.txt")
    assert all("GET /robots.txt" in site.log for site in deployment.sites)


def test_restarting_the_processes_one_by_one_mid_vote_loses_nothing(deployment, party):
    first, second = sorted(deployment.sites, key=lambda site: -sockets_on(site, party))
    party.play_to("voting")
    words = [player.word() for player in party]
    imposter = party.imposter()
    early, middle, late = (player for player in party if player is not imposter)

    party.do(early, "cast_ballot", target=imposter.id)
    assert restart(first, party) == len(party)
    party.do(middle, "cast_ballot", target=imposter.id)
    assert restart(second, party) == len(party)

    assert [player.word() for player in party] == words
    # The vote closes only if both earlier ballots still stand.
    party.do(imposter, "cast_ballot", target=early.id)
    party.do(late, "cast_ballot", target=imposter.id)
    assert {player.phase for player in party} == {"last_chance"}
    party.play_to("result")
    assert {player.phase for player in party} == {"result"}


def test_a_whole_round_leaves_no_word_or_cookie_in_any_log(deployment, party):
    party.play_to("clues")
    secrets = {player.word() for player in party} | {
        value for player in party for value in player.http.cookies.values()
    }
    party.play_to("result")

    logs = "".join(server.log for server in [deployment, *deployment.sites])
    assert f"POST /r/{party.code}/card/ 200" in logs
    assert [secret for secret in secrets if re.search(rf"\b{re.escape(secret)}\b", logs)] == []


def test_a_browser_follows_the_room_over_a_secure_socket(deployment, party, new_phone):
    phone = new_phone(deployment, ignore_https_errors=True, service_workers="block")
    cookies = party[1].http.cookies.items()
    phone.context.add_cookies([{"name": n, "value": v, "url": deployment.url} for n, v in cookies])
    with phone.expect_websocket() as opening:
        phone.goto(f"/r/{party.code}/")
    assert opening.value.url.startswith("wss://")
    assert f"{deployment.url}/r/{party.code}/" in phone.content()

    with opening.value.expect_event("framereceived", lambda frame: "dealing" in frame):
        party.host.do("start_round")
    expect(phone.locator("[data-phase=dealing]")).to_be_visible()
