"""Somebody who comes back to a room is the same player, with the points that they had earned."""

from game.engine import points
from game.engine.commands import CountGuess, RejectGuess, RemovePlayer, Rename, ShowPodium
from game.engine.refusals import Reason
from game.screens.boards import board_of
from game.storage import codec
from rooms.engine.commands import Readmit, TakeOver
from rooms.engine.state import RoomState
from tests.game.cast import A, B, D
from tests.rooms.cast import Gathering, phone


def after_a_catch():
    """Every civilian has 1 point from the round on show."""
    return Gathering(5).deal().play(lambda table: table.catch(A))


def let_back(table, player=D):
    table.room = codec.load(RoomState, codec.dump(table.room))
    return table.do(Readmit, player=player).join(phone(D), "Dev")


def score_at(table, digest):
    return points.scores(table.room.game)[table.player_at(digest)]


def test_the_round_on_show_counts_once():
    table = let_back(after_a_catch().do(RemovePlayer, player=D))
    assert score_at(table, phone(D)) == 1
    assert score_at(table.deal_again(), phone(D)) == 1


def test_points_and_feats_wait_through_later_deals():
    table = Gathering(5).deal().play(lambda table: table.vote_out(D).catch(A))
    table = let_back(table.do(RemovePlayer, player=D).deal_again())
    assert score_at(table, phone(D)) == 1
    assert table.room.game.member(D).feats.wrongly_voted_out == 1


def test_a_player_removed_in_mid_round_keeps_earlier_points_and_earns_none_from_it():
    table = after_a_catch().deal().do(RemovePlayer, player=D).play(lambda table: table.catch(A))
    assert score_at(let_back(table), phone(D)) == 1
    assert score_at(table, phone(B)) == 2


def test_points_outlast_a_second_removal():
    table = let_back(after_a_catch().do(RemovePlayer, player=D))
    again = table.player_at(phone(D))
    assert score_at(let_back(table.do(RemovePlayer, player=again), again), phone(D)) == 1


def test_a_guess_that_is_overruled_meanwhile_changes_them():
    table = after_a_catch().do(RemovePlayer, player=D).do(CountGuess)
    assert score_at(let_back(table), phone(D)) == 0


def test_a_new_match_starts_them_from_nothing():
    table = after_a_catch().do(RemovePlayer, player=D).do(ShowPodium).deal_again()
    assert score_at(let_back(table), phone(D)) == 0


def test_a_newcomer_with_their_name_starts_from_nothing():
    table = after_a_catch().do(RemovePlayer, player=D).join("new", "Dev")
    assert score_at(table, "new") == 0


def test_a_player_who_chose_to_leave_comes_back_as_themselves():
    table = after_a_catch().do(RemovePlayer, B, player=B).deal_again().join(phone(B), "Benny")
    assert (table.player_at(phone(B)), score_at(table, phone(B))) == (B, 1)
    assert table.names == ["Ada", "Benny", "Cleo", "Dev", "Eve"]


def test_a_guess_that_is_overruled_after_they_are_back_changes_them():
    table = let_back(after_a_catch().do(RemovePlayer, player=D))
    assert score_at(table.do(CountGuess), phone(D)) == 0
    assert score_at(table.do(RejectGuess).deal_again(), phone(D)) == 1


def test_they_are_listed_once_and_wait_for_the_next_round():
    table = let_back(Gathering(5).deal().do(RemovePlayer, player=D))
    rows = [row for row in board_of(table.room.game).rows if row.person.name == "Dev"]
    assert [(row.status, row.is_back) for row in rows] == [("left", True)]
    assert let_back(table.do(RemovePlayer, player=D)).room.game.phase.round.left == (D,)
    assert score_at(table.play(lambda table: table.catch(A)), phone(D)) == 0
    assert D in table.deal_again().room.game.phase.round.still_in


def test_the_podium_has_somebody_with_points_who_came_back_after_the_last_round():
    table = after_a_catch().deal().do(RemovePlayer, player=D).play(lambda table: table.catch(A))
    places = points.standings(let_back(table).do(ShowPodium).room.game)
    assert [(one.player.id, one.score) for one in places if one.place > 3] == [(D, 1), (A, 0)]


def test_nobody_on_a_podium_takes_the_name_of_one_who_has_left_it():
    table = after_a_catch().do(ShowPodium)
    name = table.room.game.member(D).name
    table.do(RemovePlayer, D, player=D)
    assert table.refusal(Rename, B, player=B, name=name) == Reason.NAME_TAKEN
    assert table.do(RemovePlayer, B, player=B).join_refusal(phone(B), name) == Reason.NAME_TAKEN
    # A newcomer is not on it, and may be the same person on another phone.
    assert table.join("new", name).player_at("new")


def test_a_former_host_needs_nobodys_leave_and_keeps_their_points():
    table = Gathering(5).deal().play(lambda table: table.tie().reveal()).drop(A).wait(60)
    table.do(TakeOver, B).do(RemovePlayer, B, player=A).join(phone(A), "Ada")
    assert score_at(table, phone(A)) == 2


def test_they_have_their_face_again():
    table = after_a_catch()
    face = table.room.game.member(D).face
    assert let_back(table.do(RemovePlayer, player=D)).room.game.member(D).face == face
