"""A name that nobody typed, such as "Player 1", is in each reader's own language."""

import html
import re

import pytest

from tests.rooms.views.phones import Phone, open_room
from wordpacks.models import Pair

pytestmark = pytest.mark.usefixtures("pack")

NUMBERED = re.compile(r"(?:Player|Jugador|Joueur|Spieler) \d+")


def reading(language, phone):
    phone.cookies["django_language"] = language
    return phone


def numbered_in(response):
    return set(NUMBERED.findall(html.unescape(response.content.decode())))


@pytest.fixture
def table(pack):
    """A host who is numbered, and has said something in chat; and two guests."""
    host, *guests = open_room()
    host.set_up(chat="on")
    host.do("rename", player=host.id, name="Player 1").do("say", text="Hello")
    return host, *guests


@pytest.mark.parametrize("page", ["", "players/", "poll/", "screen/"])
def test_each_page_of_a_room_has_its_readers_language(table, page):
    host, guest, _ = table
    assert numbered_in(reading("es", guest).visit(page)) == {"Jugador 1"}
    assert numbered_in(reading("en", host).visit(page)) == {"Player 1"}
    assert host.saved.room.game.members[0].name == "Player 1"


def test_somebody_who_plays_alone_can_switch_language():
    Pair.objects.update(clues_a=["stack"], clues_b=["grid"])
    host = Phone()
    host.code = host.post("/r/alone/").url.split("/")[2]
    assert '"row-name">Du<' in reading("de", host).visit().text
    # The home page names the players of every room but the newest.
    host.get(reading("en", host).post("/r/new/", {"name": "Ada"}).url)
    assert numbered_in(host.get("/de/")) == {"Spieler 1"}


def test_the_join_page_its_refusal_and_a_claim_have_the_visitors_language(table):
    visitor = reading("de", Phone(table[0].code))
    assert numbered_in(visitor.visit()) == {"Spieler 1"}
    visitor.submit("claim/", player=table[0].id)
    assert numbered_in(visitor.visit(claiming="")) == {"Spieler 1"}
    guest = reading("de", table[1])
    assert "Spieler 1" in guest.ask("rename", player=guest.id, name="player 1")["error"]


def test_a_stand_in_name_is_translated_in_its_notice_the_news_and_the_list_of_the_removed():
    host, guest, *_ = open_room(5)
    guest.do("rename", player=guest.id, name="Fuck")
    host.set_up(family_filter="on")
    page = reading("es", guest).visit()
    assert (numbered_in(page), b'id="stand-in"' in page.content) == ({"Jugador 2"}, True)

    host.do("start_round").do("remove_player", player=guest.id)
    assert numbered_in(reading("fr", host).visit()) == {"Joueur 2"}
    host.do("start_round" if host.saved.room.game.phase.kind == "result" else "scrap_round")
    assert numbered_in(host.visit("players/")) == {"Joueur 2"}
    host.do("readmit", player=2)
    assert numbered_in(guest.visit()) == {"Jugador 2"}


def test_two_players_never_get_one_name(table):
    host, guest, _ = table
    guest.do("rename", player=guest.id, name="Jugador 1")
    for language in ("en", "es"):
        assert numbered_in(reading(language, host).visit()) == {"Player 1", "Jugador 1"}
