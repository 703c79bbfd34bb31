"""Reporting a list from the room that deals it."""

import pytest

from feedback.models import Note
from tests.game.lists.owners import Owner, use_link
from tests.markup import Page
from tests.rooms.views.phones import Phone, open_room


@pytest.fixture
def word_list(pack):
    return Owner().make("Otter / Beaver", name="<b>Rivers")


@pytest.fixture
def phones(word_list):
    host, *guests = open_room(3)
    use_link(host, word_list, "play")
    host.set_up(lists=word_list.pk)
    return [host.do("start_round"), *guests]


def report(phone, word_list, **fields):
    return phone.submit("report/", **{"list": word_list.pk, "reason": "offensive", **fields})


def test_a_report_mid_round_shows_no_word_or_link_and_tells_nobody(phones, word_list):
    guest, revision = phones[1], phones[1].saved.revision
    assert Page(guest.visit("players/")).find("a", href=f"/r/{guest.code}/report/")
    form, thanks = guest.visit("report/"), guest.get(report(guest, word_list).url)
    assert "<b>Rivers" in Page(form).text
    assert "Your report has been sent" in thanks.text
    for secret in ("Otter", "Beaver", word_list.share_key, word_list.edit_key):
        assert secret not in form.text + thanks.text
    note = Note.objects.get()
    assert (note.word_list, note.list_entries, note.words) == (word_list, word_list.entries, "")
    assert guest.saved.revision == revision
    assert not word_list.grants.filter(browser=guest.browser.id).exists()


def test_choosing_other_words_or_rewriting_the_list_does_not_hide_what_was_dealt(phones, word_list):
    host, guest, _other = phones
    host.do("start_clues").do("open_vote")
    [imposter] = host.saved.room.game.phase.round.deal.imposters
    for phone in phones:
        civilian = next(one.id for one in phones if one.id not in {imposter, phone.id})
        phone.do("cast_ballot", target=civilian)
    if host.saved.room.game.is_live:
        host.do("reveal_imposters")
    assert Page(guest.visit()).find("a", href="report/")
    host.set_up()
    assert not host.saved.room.game.options.lists
    word_list.entries = [{"word_a": "Tea", "word_b": "Coffee"}]
    word_list.save()
    assert report(guest, word_list).status_code == 302
    assert set(Note.objects.get().words.split(" / ")) == {"Otter", "Beaver"}


def test_only_a_player_can_report_and_only_the_rooms_own_lists(phones, word_list):
    guest = phones[1]
    assert report(Phone(guest.code), word_list).url == f"/r/{guest.code}/"
    refused = report(guest, Owner().make(name="Other"), comment="Keep this")
    assert refused.status_code == 422
    assert "Choose a list." in refused.text
    assert "Keep this" in refused.text
    word_list.take_down()
    assert "There is nothing to report" in report(guest, word_list).text
    assert not Note.objects.exists()


def test_a_room_without_lists_offers_no_report(pack):
    [host] = open_room(1)
    assert "Report a list" not in host.visit("players/").text
