from game.engine.commands import RemovePlayer, ScrapRound, SitOut
from game.engine.refusals import Reason
from game.screens.people import people_of
from rooms.engine.commands import AnswerClaim, ClaimSeat, HandOver, Lock, TakeOver
from rooms.engine.constants import CLAIM_SECONDS, TAKE_OVER_AFTER_SECONDS
from rooms.engine.refusals import RoomReason
from rooms.screens.boards import room_board_of, seat_panel_of
from tests.game.cast import A, B, C, D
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


def test_only_a_seat_whose_player_is_away_can_be_claimed_and_by_one_phone():
    table = Gathering().drop(D)
    assert claim_refusal(table, C) == RoomReason.SEAT_IN_USE
    assert claim_refusal(table, 99) == Reason.NO_SUCH_PLAYER
    table.claim(D)
    assert claim_refusal(table, D, "another") == RoomReason.SEAT_CLAIMED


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
