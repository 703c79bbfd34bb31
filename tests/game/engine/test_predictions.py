from game.engine import commands as c
from game.engine.refusals import Reason
from tests.game.cast import A, B, C, D, E, F, in_room


def with_b_out_and_f_waiting(predictions=True):
    return in_room(predictions=predictions).deal().vote_out(B).do(c.AddPlayer, name="Finn")


def test_those_who_are_out_or_waiting_predict_for_no_points():
    table = with_b_out_and_f_waiting().do(c.Predict, by=B, target=D).do(c.Predict, by=F, target=A)
    table.do(c.Predict, by=B, target=A).reveal()
    assert table.round.predictions == {B: A, F: A}
    assert table.scores == {A: 2}


def test_a_player_who_is_still_in_cannot_predict():
    assert with_b_out_and_f_waiting().refusal(c.Predict, by=E, target=A) is Reason.NOT_YOURS


def test_a_host_who_is_not_playing_cannot_predict():
    table = in_room(predictions=True).do(c.SitOut, on=True).deal()
    assert table.refusal(c.Predict, by=C, target=A) is Reason.NOT_YOURS


def test_a_prediction_names_somebody_who_is_still_in():
    assert with_b_out_and_f_waiting().refusal(c.Predict, by=F, target=B) is Reason.NOT_A_CANDIDATE


def test_predictions_need_their_option():
    assert with_b_out_and_f_waiting(False).refusal(c.Predict, by=B, target=A) is Reason.OPTION_OFF


def test_it_is_too_late_to_predict_after_the_reveal():
    table = with_b_out_and_f_waiting().reveal()
    assert table.refusal(c.Predict, by=B, target=A) is Reason.WRONG_PHASE


def test_a_newcomer_who_leaves_takes_their_prediction_with_them():
    assert with_b_out_and_f_waiting().do(c.Predict, by=F, target=A).leave(F).round.predictions == {}
