"""What saves a shared phone its taps."""

import pytest

from game.engine import commands as c
from game.engine.phases import Verdict, Voting
from game.engine.refusals import Reason
from tests.game.cast import A, B, C, D, E, in_room, on_one_phone


@pytest.mark.parametrize("seat", [in_room, on_one_phone])
def test_only_with_no_timer_can_the_vote_open_straight_from_the_clues(seat):
    assert isinstance(seat().deal().to_clues().do(c.OpenVote).phase, Voting)
    assert seat(discussion_minutes=1).deal().to_clues().refusal(c.OpenVote) == Reason.WRONG_PHASE


def test_on_one_phone_clues_go_round_the_table_from_a_random_opener():
    table = on_one_phone().do(c.StartRound)
    orders = {table.do(c.ScrapRound).round.order for _ in range(60)}
    seats = (A, B, C, D, E)
    assert orders == {(*seats[place:], *seats[:place]) for place in range(5)}
    later = on_one_phone().deal().vote_out(C).to_clues().round.order
    assert later in {(B, D, E, A), (D, E, A, B), (E, A, B, D)}


@pytest.mark.parametrize(("is_right", "scores"), [(True, {A: 1}), (False, {B: 1, C: 1})])
def test_the_table_judges_a_spoken_guess_and_the_host_can_overrule_it(is_right, scores):
    table = on_one_phone(3).deal().vote_out(A).do(c.JudgeSpokenGuess, is_right=is_right)
    assert table.scores == scores
    assert table.do(c.RejectGuess if is_right else c.CountGuess).scores != scores


def test_a_wrong_spoken_guess_lets_the_round_go_on_and_a_room_has_none():
    table = on_one_phone(8).deal().vote_out(A).do(c.JudgeSpokenGuess, is_right=False)
    assert isinstance(table.phase, Verdict)
    room = in_room().deal().vote_out(A)
    assert room.refusal(c.JudgeSpokenGuess, by=A, is_right=True) == Reason.OPTION_OFF


def test_whoever_takes_the_phone_for_their_card_may_give_a_name_and_a_face():
    table = on_one_phone().deal()
    assert table.refusal(c.TakePhone, player=A, name="Ben") == Reason.NAME_TAKEN
    assert table.refusal(c.TakePhone, player=A, face=1) == Reason.FACE_TAKEN
    player = table.do(c.TakePhone, player=A, name="Zoe", face=29).game.member(A)
    assert (player.name, player.face, table.game.card_holder) == ("Zoe", 29, A)


def test_a_rooms_players_pick_free_faces_in_the_lobby_alone():
    table = in_room().do(c.PickFace, by=A, face=20).do(c.PickFace, by=B, face=0)
    assert [player.face for player in table.game.players] == [20, 0, 2, 3, 4]
    assert {table.refusal(c.PickFace, by=C, face=face) for face in (20, 30, -1)} == {"face_taken"}
    assert table.deal().refusal(c.PickFace, by=C, face=9) == Reason.WRONG_PHASE
