import pytest

from feedback import notes
from feedback.models import Note
from game.engine.words import Dislike
from tests.feedback.gestures import INBOX
from tests.rooms.views.phones import open_room
from tests.wordpacks.admin.gestures import text
from wordpacks.models import Play


def reasons():
    return list(Note.objects.values_list("reason", flat=True))


def finish_round(phone, **options):
    phone.set_up(**options)
    return phone.catch_imposter()


def test_a_thumbs_down_asks_why_and_the_last_answer_reaches_the_inbox(phone, staff):
    assert "Too alike" not in finish_round(phone)
    assert "Want to tell us why? Too alike" in phone.do("rate_pair", up="false")
    assert reasons() == []
    for reason in Dislike:
        for _ in range(2):
            assert "Thanks for telling us" in phone.do("rate_pair", up="false", reason=reason.value)
        assert reasons() == [reason]
        Note.objects.get().clean_fields(
            exclude=["pack", "word_list", "list_entries", "decided_at", "decided_by"]
        )
    phone.do("rate_pair", up="false")
    phone.do("start_round")
    assert "Offensive × 1" in text(staff.get(INBOX))
    assert "Rewritten" not in text(staff.get(INBOX))


def test_a_thumbs_up_withdraws_the_reason(phone):
    finish_round(phone)
    phone.do("rate_pair", up="false", reason="unknown")
    assert "Offensive" not in phone.do("rate_pair", up="true", reason="unknown")
    assert reasons() == []


def test_classic_does_not_ask_about_a_second_word(phone):
    finish_round(phone, mode="classic")
    assert "Want to tell us why? Didn’t know it Offensive" in phone.do("rate_pair", up="false")


def test_a_full_inbox_does_not_stop_play(phone, monkeypatch):
    monkeypatch.setattr(notes, "MAX_WAITING_OF_A_KIND", 0)
    finish_round(phone)
    phone.do("rate_pair", up="false", reason="unknown")
    assert (reasons(), Play.objects.get().thumbs_down) == ([], 1)


@pytest.mark.usefixtures("food")
def test_in_a_room_each_player_gives_their_own_reason():
    host, guest, third = open_room()
    for command in ("start_round", "start_clues", "end_clues", "open_vote"):
        host.do(command)
    [imposter] = host.saved.room.game.phase.round.deal.imposters
    victim, other = (one for one in (host, guest, third) if one.id != imposter)
    for voter in (host, guest, third):
        voter.do("cast_ballot", target=other.id if voter is victim else victim.id)
    for player in (host, guest):
        player.do("rate_pair", up="false", reason="too_alike")
    assert third.ask("rate_pair", up="false", reason="spam")["reason"] == "malformed"
    assert reasons() == ["too_alike", "too_alike"]
    assert "Too alike" not in third.visit().text
