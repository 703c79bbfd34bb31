import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from harness.players import Party, Player
from rooms.live.connections import CloseCode
from rooms.live.limits import MAX_FRAMES, WRONG_CODES
from tests.services.records import stored


@pytest.fixture(scope="module")
def voters(site):
    with Party(site.url, size=3) as party:
        yield party.play_to("voting")


@pytest.fixture
def party(site, voters):
    """A table in mid-vote. Whatever the test does must leave it as it was, and connected."""
    before = stored(site, voters.code)
    yield voters
    assert stored(site, voters.code) == before
    for player in voters:
        assert player.ask("nonsense")["reason"] == "malformed"


@pytest.fixture
def tab(party):
    with party[1].tab() as tab:
        yield tab.connect()


def test_a_player_cannot_act_as_the_host_or_as_another(party, tab):
    host = party.host
    forged = {"is_host": True, "you": host.id, "actor": {"player": host.id, "is_host": True}}
    assert tab.ask("scrap_round", **forged)["reason"] == "host_only"
    assert tab.ask("rename", player=host.id, name="Fool", **forged)["reason"] == "not_yours"
    assert tab.ask("remove_player", player=host.id, **forged)["reason"] == "not_yours"
    ballot = tab.ask("cast_ballot", target=tab.id, player=host.id, voter=host.id, **forged)
    assert ballot["reason"] == "vote_for_self"


def test_not_even_the_host_can_send_what_only_a_view_or_a_shared_phone_may(party):
    fields = {"player": party[1].id, "name": "Zoe", "digest": "x", "shelf": "x", "options": {}}
    for command in ("join", "claim_seat", "use_shelf", "configure", "add_player", "take_phone"):
        assert party.host.ask(command, **fields)["reason"] == "malformed"


def test_a_seat_in_another_room_is_no_seat_in_this_one(site, party):
    with Player(site.url, "Zoe").create() as other, Player(site.url) as cookieless:
        for stranger in (other, cookieless):
            stranger.code = party.code
            assert stranger.connect().close_code == CloseCode.NO_SEAT
            assert stranger.frames == []
            assert stranger.post(f"/r/{party.code}/card/", step=party.host.step).status_code == 409


def test_the_big_screen_watches_and_cannot_act(party):
    with party.host.tab() as screen:
        snapshot = screen.connect(query="&screen").snapshot
        assert (snapshot["board"], snapshot["panel"]) == (party.host.snapshot["board"], "")
        assert screen.ask("scrap_round")["reason"] == "no_seat"


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null"])
def test_a_page_on_another_site_cannot_open_the_socket(party, origin):
    with pytest.raises(InvalidStatus, match="403"):
        party.host.open_socket(Origin=origin)


def test_a_binary_frame_closes_the_socket(tab):
    tab.socket.send(b"{}")
    assert tab.wait(lambda: tab.close_code) == CloseCode.BAD_FRAME


@pytest.mark.parametrize("pieces", [1, 10])
def test_an_oversized_message_closes_the_socket_unread(tab, settings, pieces):
    text = json.dumps({"command": "rename", "player": tab.id, "name": "Zoe"})
    text += " " * settings.MAX_FRAME_SIZE
    size = len(text) // pieces + 1
    with suppress(ConnectionClosed):
        tab.socket.send(text[at : at + size] for at in range(0, len(text), size))
    assert tab.wait(lambda: tab.close_code)


@pytest.mark.parametrize(
    "text",
    ["{", "[]", "null", "[" * 4000, "9" * 4000, '{"command": ["lock"]}', '{"id": "\\ud800"}'],
    ids=lambda text: text[:12],
)
def test_a_malformed_frame_is_refused_and_the_socket_stays_open(tab, text):
    tab.socket.send(text)
    assert tab.reply_to({"id": None})["reason"] == "malformed"
    assert tab.ask("scrap_round")["reason"] == "host_only"


def test_a_flood_of_frames_closes_that_socket_alone(tab):
    for _ in range(MAX_FRAMES + 1):
        tab.socket.send('{"type": "ping"}')
    assert tab.wait(lambda: tab.close_code) == CloseCode.TOO_FAST
    assert [frame["type"] for frame in tab.frames].count("pong") == MAX_FRAMES


def test_codes_cannot_be_guessed_through_the_big_screens_socket(new_site):
    site, tries = new_site(IMPOSTER_RATE_LIMITS="on"), WRONG_CODES.per_browser.amount
    with Player(site.url, "Ada").create() as host, Player(site.url) as guesser:
        guesser.get("/r/new/")
        closes = []
        for code in [host.code, *["XXXXXX"] * tries, host.code]:
            guesser.code = code
            closes.append(guesser.connect(query="&screen").close_code)
        assert closes == [None, *[CloseCode.NO_SEAT] * tries, CloseCode.TOO_FAST]
