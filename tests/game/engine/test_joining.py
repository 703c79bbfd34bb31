import pytest

from game.engine import commands as c
from game.engine.phases import Clues
from game.engine.refusals import Reason
from tests.game.cast import A, B, C, D, E, F, in_room, on_one_phone


@pytest.mark.parametrize(
    ("seat", "most", "options"),
    [(on_one_phone, 20, {}), (in_room, 15, {}), (in_room, 30, {"large_room": True})],
)
def test_a_full_table_takes_nobody_else_and_has_no_face_twice(seat, most, options):
    table = seat(most, **options)
    assert table.refusal(c.AddPlayer, name="Late") is Reason.TOO_MANY_PLAYERS
    assert len({player.face for player in table.game.players}) == most


def test_a_newcomer_is_dealt_in_from_the_next_round_with_no_points(seat):
    table = seat().deal().do(c.AddPlayer, name="Finn")
    assert table.round.deal.word_of(F) is None
    assert F not in table.catch(A).scores
    assert F in table.deal().round.still_in


def test_a_newcomer_has_no_part_in_the_deal():
    room, phone = (seat().deal().do(c.AddPlayer, name="Finn") for seat in (in_room, on_one_phone))
    assert room.refusal(c.Ready, by=F) is Reason.NOT_IN_ROUND
    assert room.refusal(c.AskForNewDeal, by=F) is Reason.NOT_IN_ROUND
    assert phone.refusal(c.TakePhone, player=F) is Reason.NOT_IN_ROUND


def test_a_player_who_leaves_and_comes_back_is_a_newcomer():
    table = in_room().deal().catch(A).leave(E).do(c.AddPlayer, name="Eve").deal()
    assert table.round.deal.cast == (A, B, C, D, F)
    assert table.scores == {B: 1, C: 1, D: 1}


def test_a_host_can_run_a_round_without_playing():
    table = in_room().do(c.SitOut, on=True).deal()
    assert table.round.deal.word_of(C) is None
    assert isinstance(table.to_clues().phase, Clues)
    assert table.to_vote().refusal(c.CastBallot, target=A) is Reason.NOT_IN_ROUND
    assert table.catch(A).scores == {B: 1, D: 1, E: 1}


def test_a_host_who_sat_out_comes_back_with_their_points():
    table = in_room().deal().catch(A).do(c.SitOut, on=True).deal().do(c.SitOut, on=False)
    assert C not in table.round.still_in
    assert table.scores[C] == 1


def test_a_host_who_is_not_playing_does_not_count_as_a_player():
    assert in_room(3).do(c.SitOut, on=True).refusal(c.StartRound) is Reason.TOO_FEW_PLAYERS
    table = in_room(15).do(c.SitOut, on=True).do(c.AddPlayer, name="Late")
    assert table.refusal(c.SitOut, on=False) is Reason.TOO_MANY_PLAYERS


def test_only_one_host_sits_out_and_only_between_rounds():
    assert in_room().refusal(c.SitOut, by=D, on=True) is Reason.HOST_ONLY
    assert in_room().deal().refusal(c.SitOut, on=True) is Reason.ROUND_IN_PROGRESS
    table = in_room().do(c.SitOut, on=True)
    table.host = D
    assert table.refusal(c.SitOut, on=True) is Reason.OTHER_SITS_OUT
