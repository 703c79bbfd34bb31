import pytest

from game.storage import lists
from tests.markup import Page
from tests.rooms.views.phones import Phone, open_room
from wordpacks.quality.entries import Entry

pytestmark = pytest.mark.usefixtures("pack")


def keep_words(phone, first, second):
    return lists.add_to_my_words(phone.browser.id, [Entry(first, second)]).pk


def words_dealt(host):
    deal = host.do("start_round").saved.room.game.phase.round.deal
    return {deal.word.text, deal.other_word.text}


def test_the_hosts_setup_reaches_the_room_and_the_next_room_that_they_open():
    host, guest = open_room(2)
    saved = host.set_up(mode="classic", packs="en/breakfast", chat="on", family_filter="on")
    assert saved.status_code == 302
    room = host.saved.room
    assert (room.game.options.mode, room.has_chat, room.has_family_filter) == ("classic", 1, 1)
    assert "Breakfast" in guest.visit().text
    host.code = host.post("/r/new/", {"name": "Ada"}).url.split("/")[2]
    assert host.saved.room.game.options.mode == "classic"


def test_nobody_else_can_open_or_save_the_setup():
    host, guest = open_room(2)
    before = host.saved
    for phone in (guest, Phone(host.code)):
        assert phone.visit("setup/").url == phone.set_up(mode="classic").url == f"/r/{host.code}/"
    assert host.saved == before


def test_a_setup_that_is_refused_changes_none_of_it():
    host = open_room(3)[0]
    before = host.saved
    assert host.set_up(host_sits_out="on", chat="on", difficulties="hard").status_code == 422
    assert host.set_up(chat="on", mode="nonsense").status_code == 422
    assert host.saved == before
    before = host.do("start_round").saved
    assert host.set_up(chat="on", mode="classic").status_code == 422
    assert host.saved == before


def test_a_host_of_a_full_room_can_sit_out_and_return_by_making_it_large():
    host = open_room(15)[0]
    host.set_up(host_sits_out="on")
    assert Phone(host.code).submit(name="Zoe").status_code == 302
    assert host.set_up().status_code == 422
    assert host.set_up(large_room="on").status_code == 302
    assert len(host.saved.room.game.playing) == 16


def test_a_later_host_deals_the_first_hosts_words_but_never_sees_the_list():
    first, later, _ = open_room(3)
    theirs = keep_words(first, "Otter", "Beaver")
    first.set_up(lists=theirs)
    first.do("hand_over", player=later.id)
    assert later.set_up(lists=theirs, hint="on").status_code == 302
    pages = [later.visit(page) for page in ("", "setup/", "players/", "poll/")]
    assert not any("Otter" in page.text for page in [*pages, later.get("/play/words/")])
    assert words_dealt(later) == {"Otter", "Beaver"}
    assert lists.my_words(later.browser.id) is None


def test_a_later_host_with_words_of_their_own_deals_those():
    first, later, _ = open_room(3)
    keep_words(first, "Otter", "Beaver")
    own = keep_words(later, "Tea", "Coffee")
    first.do("hand_over", player=later.id)
    later.set_up(lists=own)
    assert words_dealt(later) == {"Tea", "Coffee"}


def test_the_players_page_lets_a_guest_change_only_their_own_seat():
    host, guest = open_room(2)
    assert not Page(guest.visit("players/")).find("details", id=f"confirm-host-{host.id}")
    assert Page(host.visit("players/")).find("details", id=f"confirm-host-{guest.id}")
    assert guest.submit("players/", command="rename", player=host.id, name="X").status_code == 422
    assert guest.submit("players/", command="rename", player=guest.id, name="Y").status_code == 302
    assert [player.name for player in host.saved.room.game.players] == ["Ada", "Y"]
