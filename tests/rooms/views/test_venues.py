"""The question that a room asks, and the watch link of one that is streamed."""

import re
from uuid import uuid4

import pytest

from harness.players import Party, Player
from tests.game.phone import make_pack
from tests.markup import Page
from tests.rooms.views.phones import Phone, open_room

pytestmark = pytest.mark.usefixtures("pack")


def create(host, address="/r/new/", **fields):
    host.code = host.post(address, {"name": "Ada", **fields}).url.split("/")[2]
    return host.saved.room


def settings_of(room):
    options = room.game.options
    return options.clues != "spoken", room.has_chat, room.has_family_filter, options.large_room


@pytest.fixture
def streamer():
    host = Phone()
    create(host, venue="stream")
    host.watch_path = host.visit("screen/").url
    return host


@pytest.mark.parametrize(
    ("answer", "venue", "typed_chat_filter_large"),
    [
        ({}, "together", (False, False, False, False)),
        ({"venue": "moon"}, "together", (False, False, False, False)),
        ({"venue": "call"}, "call", (False, True, False, False)),
        ({"venue": "class"}, "class", (True, False, True, True)),
        ({"venue": "stream"}, "stream", (True, False, True, False)),
    ],
)
def test_the_answer_sets_the_room_up(answer, venue, typed_chat_filter_large):
    room = create(Phone(), **answer)
    assert (room.venue, settings_of(room)) == (venue, typed_chat_filter_large)


def test_last_times_answer_keeps_what_the_host_changed_and_another_does_not():
    host = Phone()
    create(host, venue="class")
    host.set_up(chat="on", large_room="on")
    page = Page(host.get("/r/new/"))
    assert [a["value"] for a in page.find("input", name="venue", checked=None)] == ["class"]
    assert "They stay unless you pick another answer" in page.text
    assert settings_of(create(host, venue="class")) == (False, True, False, True)
    assert settings_of(create(host, venue="together")) == (False, False, False, False)


def test_no_answer_takes_the_filter_from_children():
    make_pack("kids-easy", "Cat/Dog")
    assert create(Phone(), "/r/new/?pack=kids-easy", venue="call").has_family_filter


def test_the_lobby_offers_the_big_screen():
    [host] = open_room(1)
    assert Page(host.visit()).find("a", href=f"/r/{host.code}/screen/")


def test_nothing_behind_a_watch_link_holds_the_code(streamer):
    viewer = Phone()
    screen, page = viewer.get(streamer.watch_path), viewer.get(streamer.watch_path + "?play")
    assert "Ada" in page.text
    assert "Ada" in screen.text
    sent = f"{streamer.watch_path} {page.text} {page.headers} {screen.text} {viewer.cookies}"
    assert streamer.code not in sent


def test_a_streamed_rooms_own_pages_show_the_code_only_when_asked(streamer):
    for response in (
        streamer.visit(),
        streamer.visit("players/"),
        streamer.get("/"),
        Phone(streamer.code).visit(),
    ):
        shown = re.sub(
            r"(?s)<details>.*?</details>|<span class=\"visually-hidden\".*?</span>",
            "",
            response.text,
        )
        assert streamer.code not in re.sub(r"<[^>]*>", "", shown)
    assert Page(streamer.visit()).find("a", href=streamer.watch_path)


def test_a_watch_link_works_only_while_the_room_is_streamed(streamer):
    streamer.set_up()
    assert Phone().get(streamer.watch_path).status_code == 200
    streamer.set_up(venue="together")
    for path in (streamer.watch_path, streamer.watch_path + "?play", f"/r/watch/{uuid4()}/"):
        response = streamer.get(path)
        assert (response.status_code, streamer.code in response.text) == (404, False)
    assert streamer.code in streamer.visit("screen/").text


def test_a_watch_links_socket_follows_the_room_until_the_stream_ends(site):
    with Party(site.url, size=1) as party, Player(site.url) as viewer:
        host = party.host
        host.set_up(venue="stream")
        path = host.get(f"/r/{party.code}/screen/").headers["location"]
        viewer.code = path.removeprefix("/r/").rstrip("/")
        viewer.connect()
        host.do("rename", player=1, name="Zed")
        viewer.wait(lambda: "Zed" in viewer.snapshot["board"])
        assert viewer.ask("lock", on=True)["reason"] == "no_seat"
        host.set_up(venue="call")
        assert viewer.wait(lambda: viewer.close_code) == 4003
        assert party.code not in str(viewer.frames)
        viewer.code = f"watch/{uuid4()}"
        assert viewer.connect().close_code == 4003


@pytest.mark.parametrize(
    ("page", "venue", "typed_chat_filter_large"),
    [
        ("/online/", "call", (True, True, False, False)),
        ("/video-call/", "call", (False, True, False, False)),
        ("/classroom/", "class", (True, False, True, True)),
        ("/large-groups/", "together", (True, False, False, True)),
    ],
)
def test_a_page_of_advice_starts_the_room_that_suits_it(
    client, page, venue, typed_chat_filter_large
):
    address = Page(client.get(page)).find("a", **{"class": "button primary"})[0]["href"]
    assert Page(client.get(address)).find("input", name="venue", value=venue, checked=None)
    room = create(Phone(), address, venue=venue)
    assert (room.venue, settings_of(room)) == (venue, typed_chat_filter_large)


def test_the_answers_name_the_clue_style_that_a_link_asks_for(client):
    text = Page(client.get("/r/new/?clues=drawn")).text
    assert "Together Drawn clues" in text
    assert "Say your clues aloud" not in text
