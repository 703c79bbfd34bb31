import time

import pytest
from django.db.models import Sum

from feedback.models import DailyCount
from game.storage import lists
from rooms.storage import expiry
from tests.markup import Page
from tests.rooms.views.phones import Phone, open_room
from wordpacks.models import Play
from wordpacks.quality.entries import Entry


@pytest.fixture(autouse=True)
def _a_pair_for_each_table(pack):
    for first, second in (("Toast", "Bagel"), ("Porridge", "Muesli")):
        pack.pairs.create(word_a=first, word_b=second)


def sits_out(host, **fields):
    host.code = host.post("/r/new/", {"name": "Ada", **fields}).url.split("/")[2]
    return host.saved.room.game.players[0].sits_out


def test_a_class_is_hosted_without_playing_until_its_host_says_otherwise():
    host = Phone()
    assert sits_out(host, venue="class")
    assert not sits_out(host, venue="together", host_sits_out="on")
    assert not sits_out(host, venue="class", host_sits_out="")
    assert not Page(host.get("/r/new/")).find("input", name="host_sits_out", checked=None)
    assert not sits_out(host, venue="class")
    host.set_up(host_sits_out="on")
    assert Page(host.get("/r/new/")).find("input", name="host_sits_out", checked=None)
    assert sits_out(host, venue="class")


def test_each_tables_round_is_counted_and_the_room_once(monkeypatch):
    phones = open_room(8)
    phones[0].do("split_room").do("start_tables")
    while any(game.is_live for game in phones[0].saved.room.games):
        later = time.time() + 60
        monkeypatch.setattr(time, "time", lambda later=later: later)
        phones[0].visit("poll/")
    assert Play.objects.count() == 2
    totals = DailyCount.objects.aggregate(*map(Sum, ("rooms", "rounds", "players")))
    assert [*totals.values()] == [1, 2, 8]
    phones[0].do("gather_tables")
    for phone in phones[:2]:
        assert Page(phone.visit()).find("div", **{"data-phase": "podium"})
    assert len(Page(phones[0].visit("screen/")).find("b", **{"class": "score"})) == 8
    assert phones[0].do("start_round").card().status_code == 200


def test_the_rooms_one_code_leads_to_the_players_own_table_and_card():
    host, guest, *_ = open_room(8)
    host.do("split_room").do("start_tables")
    game = host.saved.room.game_of(guest.id)
    rows = Page(guest.visit()).find("li")
    assert {int(row["data-player"]) for row in rows if "data-player" in row} == {
        player.id for player in game.members
    }
    assert (
        game.phase.round.deal.word_of(guest.id).text in guest.submit("card/", step=game.step).text
    )
    late = Phone(host.code)
    assert "A round is under way" in late.visit().text
    late.submit(name="Zoe")
    assert "will be dealt into the next" in late.visit().text


def test_the_host_changes_the_options_for_each_tables_next_round():
    host, *_ = open_room(8)
    host.do("split_room").do("start_tables")
    assert host.set_up(mode="classic").status_code == 302
    assert {game.options.mode for game in host.saved.room.games} == {"undercover"}
    host.do("shuffle_tables", at_once=True).do("start_tables")
    assert {game.phase.round.deal.mode for game in host.saved.room.games} == {"classic"}


def test_a_stream_of_the_tables_never_shows_the_code():
    host, guest, *_ = open_room(8)
    host.set_up(venue="stream")
    guest.do("rename", player=guest.id, name=host.code)
    page = Phone().get(host.do("split_room").visit("screen/").url)
    assert "Blueberry" in page.text
    assert host.code not in page.text


def test_closing_the_room_closes_its_tables():
    host, guest, *_ = open_room(8)
    host.do("split_room").do("start_tables")
    expiry.close(host.code)
    assert guest.visit("poll/").status_code == 410


def test_a_meaning_reaches_only_the_cards_of_its_word():
    host, *_ = phones = open_room(8)
    meanings = {"perro": "Hound", "gato": "Moggy"}
    entries = [Entry(word, meaning_a=meaning) for word, meaning in meanings.items()]
    host.set_up(lists=lists.create(host.browser.id, "Spanish", entries).pk, mode="classic")
    room = host.do("split_room").do("start_tables").saved.room
    for phone in phones:
        game = room.game_of(phone.id)
        word = game.phase.round.deal.word_of(phone.id)
        card, page = phone.submit("card/", step=game.step).text, phone.visit().text
        assert [one for one in meanings.values() if one in card] == (
            [meanings[word.text]] if word else []
        )
        assert not any(one in page for one in meanings.values())
