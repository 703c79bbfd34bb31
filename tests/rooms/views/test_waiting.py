"""A screen says truly what a room is waiting for, and what it will play."""

import pytest

from tests.markup import Page
from tests.rooms.views.phones import open_room

pytestmark = pytest.mark.usefixtures("pack")


def text(phone):
    return Page(phone.visit()).text


def to_discussion(host):
    return host.do("start_round").do("start_clues").do("end_clues")


def test_a_discussion_with_no_timer_names_who_ends_it():
    host, guest, _ = open_room(3)
    to_discussion(host)
    assert "Waiting for Ada to open the vote" in text(guest)


def test_a_room_that_falls_below_three_waits_for_players_and_not_for_the_host():
    host, guest, leaver = open_room(3)
    host.do("start_round").do("remove_player", player=leaver.id)
    assert "Waiting for 1 more player" in text(guest)
    assert "to start the round" not in text(guest)
    assert Page(host.visit()).find("a", id="more-players")


def test_the_only_candidate_left_in_a_runoff_is_not_asked_to_vote():
    host, *guests = phones = open_room(6)
    host.set_up(runoff="on")
    to_discussion(host).do("open_vote")
    imposters = host.saved.room.game.phase.round.deal.imposters
    stays, leaves, *_ = (guest for guest in guests if guest.id not in imposters)
    others = [phone for phone in phones if phone not in (stays, leaves)]
    for voter, target in zip([stays, leaves, *others], [leaves, stays] * 3, strict=True):
        voter.do("cast_ballot", target=target.id)
    host.do("remove_player", player=leaves.id)
    assert "so you have no vote" in text(stays)
    assert "Tap your suspect" in text(host)


@pytest.mark.parametrize(
    ("options", "badges"),
    [({}, []), ({"imposters": 2}, ["Hint", "Mr White"]), ({"mode": "classic"}, ["Hint"])],
)
def test_the_lobby_lists_a_hint_and_mr_white_only_if_they_will_be_dealt(options, badges):
    host, guest, _ = open_room(3)
    host.set_up(hint="on", twists="mr_white", **options)
    board = guest.visit("poll/").json()[0]["board"]
    assert [badge for badge in ("Hint", "Mr White") if f">{badge}<" in board] == badges


def test_a_new_host_who_cannot_sit_out_is_told_who_already_does():
    host, guest = open_room(2)
    host.set_up(host_sits_out="on")
    host.do("hand_over", player=guest.id)
    assert "Ada is not playing" in Page(guest.set_up(host_sits_out="on")).text


def test_the_podium_names_who_starts_the_next_match():
    host, *guests = phones = open_room(3)
    host.set_up(match_length=3, keep_playing="")
    for _ in range(3):
        to_discussion(host).do("open_vote")
        for voter, target in zip(phones, [*guests, host], strict=True):
            voter.do("cast_ballot", target=target.id)
    assert "Waiting for Ada to show the podium" in text(guests[0])
    host.do("show_podium")
    assert "Waiting for Ada to start the round" in text(guests[0])


def test_the_big_screen_waits_for_the_losers_pair_and_then_for_the_host():
    host, *guests = phones = open_room(3)
    host.set_up(loser_adds_pair="on", keep_playing="")
    to_discussion(host).do("open_vote")
    for voter, target in zip(phones, [*guests, host], strict=True):
        voter.do("cast_ballot", target=target.id)
    game = host.saved.room.game
    loser = next(phone for phone in phones if phone.id == game.phase.loser)
    screen = Page(host.visit("screen/")).text
    assert f"{game.member(loser.id).name} lost, and may add a pair" in screen
    assert "to start the round" not in screen
    loser.do("skip_pair")
    assert "Waiting for Ada to start the round" in Page(host.visit("screen/")).text
