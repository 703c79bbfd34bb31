import pytest
from django.db import OperationalError

from game.storage import changes
from rooms.engine.constants import LINES_ON_SCREEN, MAX_SPECTATORS
from rooms.models import Presence
from tests.rooms.views.phones import Phone, open_room

pytestmark = pytest.mark.usefixtures("pack")


def test_a_whole_round_can_be_played_by_polling():
    phones = open_room(3)
    host = phones[0].do("start_round")
    for phone in phones:
        phone.do("ready")
    cards = [phone.card().text for phone in phones]
    imposter = phones.pop(cards.index(min(cards, key=cards.count)))
    host.do("end_clues").do("open_vote")
    imposter.do("cast_ballot", target=phones[0].id)
    for phone in phones:
        phone.do("cast_ballot", target=imposter.id)
    imposter.do("pass_last_chance")
    [snapshot] = host.visit("poll/").json()
    assert 'data-phase="result"' in snapshot["board"]
    assert "Pancake" in snapshot["board"]


def test_a_poll_brings_a_snapshot_only_when_there_is_a_new_one():
    host, guest = open_room(2)
    [snapshot] = guest.visit("poll/").json()
    assert snapshot["you"] == guest.id
    assert guest.visit("poll/", revision=snapshot["revision"]).json() == []
    host.do("lock", on=True)
    [newer] = guest.visit("poll/", revision=snapshot["revision"]).json()
    assert newer["revision"] == snapshot["revision"] + 1


def test_polling_keeps_presence_with_no_socket_in_the_room():
    host, guest = open_room(2)
    guest.go_away()
    assert "badge away" in host.visit("poll/").json()[0]["board"]
    assert "badge away" not in guest.visit("poll/").json()[0]["board"]


def test_a_player_who_leaves_by_polling_gets_a_reply_and_nothing_more():
    _, guest = open_room(2)
    frames = guest.submit("poll/", command="remove_player", player=guest.id).json()
    assert [(frame["type"], frame["error"]) for frame in frames] == [("reply", None)]
    assert guest.visit("poll/").status_code == 403


def test_a_command_that_fails_halfway_changes_nothing_and_can_be_resent(monkeypatch):
    def fail(*arguments):
        raise OperationalError

    host = open_room(3)[0]
    before = host.saved
    with monkeypatch.context() as patch:
        patch.setattr(changes, "save_effects", fail)
        assert host.ask("start_round", id="x")["reason"] == "unavailable"
    assert host.saved == before
    assert host.do("start_round", id="x").saved.room.game.deals == 1


def test_a_card_goes_only_to_its_players_post_at_the_current_step():
    host, guest, _ = open_room(3)
    host.set_up(host_sits_out="on")
    Phone(host.code).submit(name="Dev")
    host.do("start_round")
    late, stranger = Phone(host.code), Phone(host.code)
    late.submit(name="Late")
    card = guest.card()
    assert "Pancake" in card.text or "Waffle" in card.text
    assert "no-store" in card["Cache-Control"]

    others = [phone.card() for phone in (host, late, stranger)] + [guest.submit("card/", step=0)]
    others.append(host.submit("card/", step=host.saved.room.game.step, player=guest.id))
    assert {response.status_code for response in others} == {409}
    pages = ("", "poll/", "card/", "screen/", "players/", "setup/")
    others += [phone.visit(page) for phone in (host, guest, stranger) for page in pages]
    assert [one for one in others if "Pancake" in one.text or "Waffle" in one.text] == []


def test_the_big_screen_gets_the_newest_chat_but_not_from_muted_players_nor_the_code():
    host, guest, troll = open_room(3)
    host.do("set_chat", on=True).do("say", text="Oldest")
    for number in range(LINES_ON_SCREEN):
        guest.do("say", text=f"Line {number}")
    host.do("react", emoji="😱").do("say", text=f"Join with {host.code.lower()}")
    troll.do("say", text="Rubbish")

    def chat():
        return host.visit("poll/", screen="").json()[0]["chat"]

    assert "Rubbish" in chat()
    host.do("mute", player=troll.id, on=True)
    assert all(text in chat() for text in ("Line 0", "Line 4", "😱"))
    assert not any(text in chat() for text in ("Oldest", "Join with", "Rubbish", "<form"))
    host.do("set_chat", on=False)
    assert chat() == ""


def test_the_big_screen_gets_no_seat_even_in_the_hosts_browser():
    host = open_room(3)[0]
    [snapshot] = host.visit("poll/", screen="").json()
    assert (snapshot["you"], snapshot["panel"]) == (None, "")
    assert "Cleo" in snapshot["board"]
    reply = host.submit("poll/?screen", command="lock", on=True).json()[-1]
    assert reply["reason"] == "no_seat"


def test_spectators_are_capped_and_those_watching_keep_their_place():
    [host] = open_room(1)
    *screens, extra = [Phone(host.code) for _ in range(MAX_SPECTATORS + 1)]
    assert {screen.visit("poll/", screen="").status_code for screen in screens} == {200}
    assert extra.visit("screen/").status_code == 429
    assert extra.visit("poll/", screen="").status_code == 403
    assert host.visit("poll/", screen="").status_code == 200
    assert {screen.visit("poll/", screen="").status_code for screen in screens} == {200}
    assert screens[0].visit("screen/").status_code == 200
    assert Phone(host.code).submit(name="Zoe").status_code == 302
    screens[0].go_away()
    assert extra.visit("screen/").status_code == 200


def test_the_leases_of_passers_by_do_not_pile_up():
    [host] = open_room(1)
    for _ in range(5):
        passer_by = Phone(host.code)
        assert passer_by.submit(name="Ada").status_code == 422
        passer_by.go_away()
    assert Presence.objects.count() == 2


def test_an_unknown_language_gets_the_default():
    [host] = open_room(1)
    english, unknown = (host.visit("poll/", language=code).json()[0] for code in ("en", "../xx"))
    assert english["board"] == unknown["board"]


def test_a_lobby_is_wholly_in_the_language_of_whoever_looks_at_it():
    [host] = open_room(1)
    host.set_up(twists="jester", difficulties=["medium"])
    english, german = (str(host.visit("poll/", language=code).json()) for code in ("en", "de"))
    for words in ("There will be no Jester", "Medium"):
        assert words in english
        assert words not in german


@pytest.mark.parametrize("size", [3, 15])
def test_the_number_of_queries_does_not_grow_with_the_table(size, django_assert_num_queries):
    host = open_room(size)[0].do("start_round")
    step = host.saved.room.game.step
    with django_assert_num_queries(1):
        host.visit()
    with django_assert_num_queries(1):
        host.submit("card/", step=step)
    with django_assert_num_queries(3):
        host.visit("poll/")
    with django_assert_num_queries(7):
        assert host.submit("poll/", command="ready", step=step).json()[-1]["error"] is None


def test_a_muted_player_is_told_so_and_offered_nothing_to_send():
    host, guest = open_room(2)
    host.do("set_chat", on=True).do("mute", player=guest.id, on=True)
    for phone, is_muted in ((host, False), (guest, True)):
        page = phone.visit().text
        assert ("muted you" in page, 'id="say"' not in page) == (is_muted, is_muted)
