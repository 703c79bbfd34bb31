import pytest

from game.engine.commands import RemovePlayer, ScrapRound, SitOut
from game.engine.refusals import Reason
from game.screens.people import people_of
from rooms.engine.commands import AnswerClaim, ClaimSeat, HandOver, Lock, TakeOver
from rooms.engine.constants import CLAIM_SECONDS, MAX_CLAIMS_PER_SEAT, TAKE_OVER_AFTER_SECONDS
from rooms.engine.refusals import RoomReason
from rooms.screens.boards import room_board_of, seat_panel_of
from tests.game.cast import A, B, C, D, E
from tests.rooms.cast import Gathering, phone


def approve(table, claim, *players):
    for player in players:
        table.do(AnswerClaim, player, claim=claim, approve=True)
    return table


def claim_refusal(table, player, digest="new"):
    return table.refusal(ClaimSeat, digest, player=player, digest=digest)


def asked(table):
    room = table.room
    players = (seat.player for seat in room.seats)
    return {one for one in players if seat_panel_of(room, one, people_of(room.game)).claims}


def news_on_show(table):
    return [item.kind for item in room_board_of(table.room, people_of(table.room.game)).news]


def test_between_rounds_the_host_gives_a_seat_back_and_the_old_phone_loses_it():
    table = Gathering().do(Lock, on=True).drop(D)
    claim = table.claim(D)
    assert asked(table) == {A}
    assert table.player_at("new") is None
    approve(table, claim, A)
    assert table.player_at("new") == D
    assert not table.room.admits(phone(D))
    assert table.news == [("reclaimed", "Dev")]


def test_a_host_cannot_hide_having_given_a_seat_away_by_dealing():
    table = Gathering().drop(D)
    approve(table, table.claim(D), A).deal()
    assert news_on_show(table) == ["reclaimed"]
    assert news_on_show(table.play(lambda game: game.catch(A)).deal_again()) == []


def test_a_seat_that_is_still_open_is_given_away_by_its_own_player_alone():
    table = Gathering().deal()
    assert claim_refusal(table, 99) == Reason.NO_SUCH_PLAYER
    claim = table.claim(C)
    assert asked(table.wait(1)) == {C}
    assert table.refusal(AnswerClaim, A, claim=claim, approve=True) == Reason.NOT_YOURS
    assert approve(table, claim, C).player_at("new") == C


def test_a_claim_made_before_the_old_tab_closed_goes_on_to_the_host():
    table = Gathering()
    claim = table.claim(C)
    assert asked(table.drop(C)) == {A}
    assert approve(table, claim, A).player_at("new") == C


def test_strangers_claims_do_not_hold_up_the_owners():
    table = Gathering().drop(D)
    for number in range(10):
        table.claim(D, f"stranger-{number}")
    own = table.claim(D)
    assert len({claim.number for claim in table.room.claims}) == MAX_CLAIMS_PER_SEAT
    assert approve(table, own, A).player_at("new") == D
    assert table.room.claims == ()


@pytest.mark.parametrize("is_live", [False, True])
def test_a_host_who_lost_their_cookie_is_let_back_in_by_two_players(is_live):
    table = Gathering().deal() if is_live else Gathering()
    claim = table.drop(A).claim(A)
    assert asked(table) == {B, C, D}
    assert approve(table, claim, B).player_at("new") is None
    assert approve(table, claim, D).room.actor("new").is_host


def test_it_takes_most_of_a_class_to_give_away_its_teachers_seat():
    table = Gathering(7).do(SitOut, on=True).drop(A)
    claim = table.claim(A)
    assert approve(table, claim, B, C, D).player_at("new") is None
    assert approve(table, claim, E).player_at("new") == A


def test_neither_a_seated_nor_a_removed_browser_can_claim_a_seat():
    table = Gathering().drop(D).do(RemovePlayer, player=C)
    table.claim(D, phone(A))
    assert table.room.claims == ()
    assert claim_refusal(table, D, phone(C)) == RoomReason.REMOVED


def test_a_claimant_can_do_nothing_while_they_wait():
    table = Gathering().drop(D)
    claim = table.claim(D)
    assert table.refusal(AnswerClaim, "new", claim=claim, approve=True) == RoomReason.NO_SEAT
    assert table.refusal(AnswerClaim, B, claim=claim, approve=True) == Reason.NOT_YOURS


def test_mid_round_it_takes_the_host_and_a_second_player():
    for order in [(A, A, B), (B, C, A)]:
        table = Gathering().deal().drop(D)
        claim = table.claim(D)
        assert asked(table) == {A, B, C}
        assert approve(table, claim, *order[:-1]).player_at("new") is None
        assert approve(table, claim, order[-1]).player_at("new") == D


def test_a_host_who_is_not_playing_counts_as_one_of_the_two():
    table = Gathering().do(SitOut, on=True).deal().drop(D)
    claim = table.claim(D)
    assert approve(table, claim, A).player_at("new") is None
    assert approve(table, claim, B).player_at("new") == D


def test_the_hosts_second_phone_is_no_witness_even_once_it_is_the_host():
    table = Gathering().deal().drop(D).join("spare", "Zoe")
    claim = table.claim(D)
    approve(table, claim, A)
    assert table.refusal(AnswerClaim, "spare", claim=claim, approve=True) == Reason.NOT_YOURS
    table.do(HandOver, player=table.player_at("spare"))
    assert approve(table, claim, "spare").player_at("new") is None


def test_scrapping_the_round_does_not_let_the_hosts_approval_stand_alone():
    table = Gathering().deal().drop(D)
    assert approve(table, table.claim(D), A).do(ScrapRound).player_at("new") is None


def test_the_hosts_approval_is_enough_once_the_round_is_over():
    table = Gathering(3).deal().drop(C)
    approve(table, table.claim(C), A).do(RemovePlayer, B, player=B)
    assert not table.room.game.is_live
    assert table.player_at("new") == C


def test_a_host_who_lost_their_cookie_is_let_back_in_by_whoever_takes_over():
    table = Gathering().drop(A)
    claim = table.claim(A)
    approve(table.wait(TAKE_OVER_AFTER_SECONDS).do(TakeOver, B), claim, B)
    assert table.player_at("new") == A


def test_a_claim_ends_when_it_is_refused_runs_out_or_the_player_returns_or_is_removed():
    for end in [
        lambda table, claim: table.do(AnswerClaim, claim=claim, approve=False),
        lambda table, claim: table.wait(CLAIM_SECONDS),
        lambda table, claim: table.come_back(D),
        lambda table, claim: table.do(RemovePlayer, player=D),
    ]:
        table = Gathering().drop(D)
        claim = table.claim(D)
        assert not end(table, claim).room.admits("new")
        assert table.refusal(AnswerClaim, claim=claim, approve=True) == RoomReason.CLAIM_OVER


def test_a_claimant_who_joins_instead_gives_up_the_claim():
    table = Gathering().drop(D)
    table.claim(D)
    assert table.join("new", "Zoe").room.claims == ()


def test_an_approval_meant_for_one_claim_does_not_serve_the_next():
    table = Gathering().drop(D)
    first = table.claim(D)
    table.wait(CLAIM_SECONDS).claim(D, "another")
    assert table.refusal(AnswerClaim, claim=first, approve=True) == RoomReason.CLAIM_OVER
