"""What a room does about somebody who keeps asking for seats, and whom the host removes."""

from dataclasses import replace

import pytest

from game.engine.commands import RemovePlayer
from game.engine.refusals import Reason, Refusal
from rooms.engine.commands import AllowClaims, AnswerClaim, ClaimSeat, Lock, Say, SetChat
from rooms.engine.constants import REFUSALS_FORGOTTEN_AFTER_SECONDS, TAKE_OVER_AFTER_SECONDS
from rooms.engine.refusals import RoomReason
from tests.game.cast import A, B, C, D
from tests.rooms.cast import Gathering, phone


def refuse(table, digest):
    return table.do(AnswerClaim, claim=table.claim(A, digest), approve=False)


def wait_of(table, digest):
    """The seconds that a browser is told to wait. The room is left as it was."""
    room = table.room
    try:
        table.claim(A, digest)
    except Refusal as refusal:
        return refusal.details["seconds"]
    table.room = room
    return 0


def claim_refusal(table, player, digest):
    return table.refusal(ClaimSeat, digest, player=player, digest=digest)


def test_each_refusal_makes_the_wait_longer_up_to_ten_minutes():
    table, waits = Gathering(), []
    for _ in range(7):
        waits.append(wait_of(refuse(table, "troll"), "troll"))
        assert claim_refusal(table.wait(waits[-1] - 1), B, "troll") == RoomReason.CLAIM_TOO_SOON
        table.wait(1)
    assert waits == [15, 30, 60, 120, 300, 600, 600]


def test_fresh_cookies_wait_from_the_third_refusal_but_never_over_two_minutes():
    table, waits = Gathering(), []
    for number in range(8):
        waits.append(wait_of(refuse(table, f"troll-{number}"), "fresh"))
        table.wait(waits[-1])
    assert waits == [0, 0, 15, 30, 60, 120, 120, 120]


def test_refusals_are_forgotten_after_a_quiet_hour_or_when_the_host_allows_claims():
    table = refuse(refuse(Gathering(), "troll").wait(15), "troll")
    assert wait_of(refuse(table.wait(REFUSALS_FORGOTTEN_AFTER_SECONDS), "troll"), "troll") == 15
    assert wait_of(table.do(AllowClaims, on=True), "troll") == 0


def test_the_hosts_stop_ends_open_claims_and_holds_against_every_cookie_and_seat():
    table = Gathering().do(Lock, on=True).drop(D)
    table.claim(A, "troll")
    assert table.refusal(AllowClaims, B, on=False) == Reason.HOST_ONLY
    assert not table.do(AllowClaims, on=False).room.admits("troll")
    table.wait(TAKE_OVER_AFTER_SECONDS)
    reasons = {claim_refusal(table, player, f"fresh-{player}") for player in (A, B, C, D)}
    assert reasons == {RoomReason.CLAIMS_STOPPED}


def test_a_player_who_lost_their_cookie_comes_back_once_the_host_allows_claims():
    table = Gathering().do(Lock, on=True).do(AllowClaims, on=False).drop(D).do(AllowClaims, on=True)
    assert table.do(AnswerClaim, claim=table.claim(D), approve=True).player_at("new") == D


def test_a_host_who_stopped_claims_and_lost_their_own_cookie_can_ask_after_a_minute():
    table = Gathering().do(AllowClaims, on=False).drop(A, D)
    assert claim_refusal(table, A, "new") == RoomReason.CLAIMS_STOPPED
    assert claim_refusal(table.wait(TAKE_OVER_AFTER_SECONDS), D, "new") == RoomReason.CLAIMS_STOPPED
    claim = table.claim(A)
    table.do(AnswerClaim, B, claim=claim, approve=True).do(
        AnswerClaim, C, claim=claim, approve=True
    )
    assert table.room.actor("new").is_host


@pytest.mark.parametrize("rejoins", [False, True])
def test_a_removed_players_lines_go_with_them_and_a_leavers_stay(rejoins):
    table = Gathering().do(SetChat, on=True).do(Say, B, text="Rubbish").do(Say, C, text="Bye")
    table.do(RemovePlayer, C, player=C)
    if rejoins:
        # As after a new match, which forgets who a leaver was.
        table.room = replace(table.do(RemovePlayer, B, player=B).room, kept_scores=())
        assert table.join(phone(B), "Not Ben").player_at(phone(B)) != B
    table.do(RemovePlayer, player=table.player_at(phone(B)))
    assert [line.text for line in table.room.chat] == ["Bye"]
