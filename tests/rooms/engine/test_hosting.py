import pytest

from game.engine.commands import AddTime, CastBallot, RemovePlayer, Rename, SitOut, StartRound
from game.engine.phases import Clues, Discussion, Voting
from game.engine.refusals import Reason
from rooms.engine import commands as c
from rooms.engine.constants import COMMAND_IDS_PER_SEAT, TAKE_OVER_AFTER_SECONDS
from rooms.engine.refusals import RoomReason
from tests.game.cast import A, B, C, D, Table
from tests.rooms.cast import Gathering, phone


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (c.HandOver, {"player": B}),
        (c.Lock, {"on": True}),
        (c.SetChat, {"on": True}),
        (c.SetFamilyFilter, {"on": True}),
        (c.UseShelf, {"shelf": "mine"}),
        (c.Mute, {"player": C, "on": True}),
        (RemovePlayer, {"player": C}),
        (Rename, {"player": C, "name": "Zoe"}),
        (StartRound, {}),
    ],
)
def test_only_the_host_has_the_hosts_powers(kind, fields):
    table = Gathering()
    assert table.refusal(kind, B, **fields) in {Reason.HOST_ONLY, Reason.NOT_YOURS}
    before = table.room
    assert table.do(kind, A, **fields).room != before


def test_handing_over_moves_the_powers_and_tells_the_table():
    table = Gathering().do(c.HandOver, player=B)
    assert table.news == [("new_host", "Ben")]
    assert table.refusal(c.Lock, A, on=True) == Reason.HOST_ONLY
    assert table.do(c.Lock, B, on=True).room.is_locked


def test_the_room_cannot_be_handed_to_somebody_who_is_away_or_unknown():
    table = Gathering().drop(B)
    assert table.refusal(c.HandOver, player=B) == RoomReason.PLAYER_IS_AWAY
    assert table.refusal(c.HandOver, player=99) == Reason.NO_SUCH_PLAYER


def test_a_player_can_take_over_once_the_host_has_been_away_a_minute():
    table = Gathering()
    assert table.refusal(c.TakeOver, B) == RoomReason.HOST_IS_HERE
    table.drop(A).wait(TAKE_OVER_AFTER_SECONDS - 1)
    assert table.refusal(c.TakeOver, B) == Reason.TOO_SOON
    assert table.wait(1).do(c.TakeOver, B).room.host == B
    assert table.refusal(c.TakeOver, C) == RoomReason.HOST_IS_HERE
    assert table.come_back(A).room.host == B


def test_a_host_who_comes_back_first_stays_the_host():
    table = Gathering().drop(A).wait(2 * TAKE_OVER_AFTER_SECONDS).come_back(A)
    assert table.refusal(c.TakeOver, B) == RoomReason.HOST_IS_HERE


def test_anybody_can_take_over_at_once_from_a_host_who_left():
    assert Gathering().do(RemovePlayer, player=A).do(c.TakeOver, D).room.host == D


def test_timers_run_out_with_nobody_asking():
    table = Gathering(clues="typed", turn_seconds=15, discussion_minutes=1)
    table.deal().play(Table.to_clues).drop(A)
    for speaker in (A, B, C, D):
        assert isinstance(table.wait(14).room.game.phase, Clues)
        assert table.room.game.phase.speaker == speaker
        table.wait(1)
    assert isinstance(table.wait(59).room.game.phase, Discussion)
    assert isinstance(table.wait(1).room.game.phase, Voting)


def test_a_resent_command_is_done_once_even_after_the_turn_has_moved_on():
    table = Gathering().do(StartRound, id="x", step=0)
    before = table.room
    assert table.do(StartRound, id="x", step=0).room == before
    assert table.refusal(StartRound, id="y", step=0) == Reason.STALE


def test_a_resent_ballot_does_not_undo_a_change_of_mind():
    table = Gathering().deal().play(Table.to_vote)
    for command_id, target in [("x", B), ("y", C), ("x", B)]:
        table.do(CastBallot, id=command_id, target=target)
    assert table.room.game.phase.ballots == {A: C}


def test_one_players_command_id_cannot_swallow_anothers_command():
    table = Gathering().deal().play(Table.to_vote)
    table.do(CastBallot, A, id="x", target=C).do(CastBallot, B, id="x", target=C)
    assert table.room.game.phase.ballots == {A: C, B: C}


def test_extra_time_is_added_once_however_late_it_is_resent():
    table = Gathering(discussion_minutes=1).deal().play(Table.to_discussion).do(AddTime, id="x")
    for number in range(COMMAND_IDS_PER_SEAT):
        table.do(Rename, id=str(number), player=A, name=f"Ada {number}")
    assert "x" not in table.room.seat(A).command_ids
    assert table.do(AddTime, id="x").room.game.phase.timer.ends_at == table.now + 90


def test_a_host_who_sits_out_keeps_the_room_for_ten_minutes_away_and_however_idle():
    table = Gathering().do(SitOut, on=True).wait(3600)
    assert table.refusal(c.TakeOver, B) == RoomReason.HOST_IS_HERE
    assert table.drop(A).wait(599).refusal(c.TakeOver, B) == Reason.TOO_SOON
    assert table.wait(1).do(c.TakeOver, B).room.host == B


def taken_over():
    return Gathering().drop(A).wait(TAKE_OVER_AFTER_SECONDS).do(c.TakeOver, B)


def test_a_host_takes_the_room_back_and_whoever_held_it_meanwhile_cannot():
    table = taken_over().do(c.HandOver, B, player=C).come_back(A).do(c.TakeOver, A)
    assert table.room.host == A
    assert {table.refusal(c.TakeOver, one) for one in (B, C)} == {RoomReason.HOST_IS_HERE}


def test_removing_a_former_host_and_locking_the_room_does_not_keep_them_out():
    table = taken_over().do(RemovePlayer, B, player=A).do(c.Lock, B, on=True)
    assert table.join(phone(A), "Ada").do(c.TakeOver, A).room.actor(phone(A)).is_host


def test_a_host_who_handed_over_cannot_take_the_room_back():
    table = Gathering().do(c.HandOver, player=B)
    assert table.refusal(c.TakeOver, A) == RoomReason.HOST_IS_HERE


@pytest.mark.parametrize("moves", [lambda table: table, lambda table: table.deal().tie()])
def test_a_host_who_does_nothing_for_three_minutes_can_be_replaced(moves):
    table = Gathering().do(c.SetChat, on=True).play(moves).wait(179)
    table.do(c.Say, B, text="Hello?")
    assert table.refusal(c.TakeOver, B) == RoomReason.HOST_IS_HERE
    assert table.wait(1).do(c.TakeOver, B).room.host == B
    assert table.refusal(c.TakeOver, C) == RoomReason.HOST_IS_HERE


def test_a_host_is_not_idle_once_they_act_or_while_nobody_waits_for_them():
    timed = Gathering(discussion_minutes=5).deal().play(Table.to_discussion).wait(299).wait(1)
    for table in (Gathering().wait(180).do(c.Lock, on=True), Gathering(2).wait(999), timed):
        assert table.refusal(c.TakeOver, B) == RoomReason.HOST_IS_HERE


def test_only_the_host_lets_a_removed_player_back_in():
    table = Gathering().do(RemovePlayer, player=C).do(RemovePlayer, player=D)
    assert table.refusal(c.Readmit, B, player=C) == Reason.HOST_ONLY
    assert "Cleo" in table.do(c.Readmit, player=C).join(phone(C), "Cleo").names
    assert table.join_refusal(phone(D)) == RoomReason.REMOVED
