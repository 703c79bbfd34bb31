import pytest

from game.engine.commands import RemovePlayer, Rename, StartRound
from game.engine.phases import Dealing, Result
from game.engine.refusals import Reason
from rooms.engine import constants
from rooms.engine.commands import Lock, TakeOver
from rooms.engine.refusals import RoomReason
from tests.game.cast import A, B, C, D, E
from tests.rooms.cast import Gathering, phone


def test_the_first_to_sit_down_is_the_host():
    room = Gathering(2).room
    assert room.actor(phone(A)).is_host
    assert not room.actor(phone(B)).is_host


def test_joining_twice_keeps_one_seat_even_in_a_locked_room():
    table = Gathering(2).do(Lock, on=True).join(phone(B), "Other")
    assert table.names == ["Ada", "Ben"]


@pytest.mark.parametrize("name", ["ADA", " a d a ", "Ａｄａ", "A\u200bda"])
def test_a_name_is_taken_whatever_its_case_width_or_spaces(name):
    table = Gathering(2)
    assert table.join_refusal("new", name) == Reason.NAME_TAKEN
    assert table.refusal(Rename, B, player=B, name=name) == Reason.NAME_TAKEN


@pytest.mark.parametrize(("large_room", "seats"), [(False, 15), (True, 30)])
def test_a_full_room_seats_nobody_until_somebody_leaves(large_room, seats):
    table = Gathering(seats, large_room=large_room)
    assert table.join_refusal("new") == RoomReason.FULL
    assert table.do(RemovePlayer, B, player=B).join("new", "Zoe").player_at("new")


def test_a_locked_room_seats_nobody_until_it_is_unlocked():
    table = Gathering().do(Lock, on=True)
    assert table.join_refusal("new") == RoomReason.LOCKED
    assert table.do(Lock, on=False).join("new", "Zoe").player_at("new") == E


def test_a_locked_room_that_empties_is_open_to_a_new_host():
    table = Gathering(1).do(Lock, on=True).do(RemovePlayer, player=A).join("new", "Zoe")
    assert table.room.actor("new").is_host


def test_somebody_removed_cannot_come_back_but_somebody_who_left_can():
    table = Gathering().do(RemovePlayer, player=B).do(RemovePlayer, C, player=C)
    assert table.join_refusal(phone(B)) == RoomReason.REMOVED
    assert table.join(phone(C), "Cleo").player_at(phone(C))


def test_a_browser_with_no_seat_can_do_nothing():
    table = Gathering().do(RemovePlayer, player=A)
    assert table.refusal(TakeOver, "new") == RoomReason.NO_SEAT
    assert table.refusal(StartRound, A) == RoomReason.NO_SEAT


def test_those_who_were_removed_are_not_remembered_without_end():
    table = Gathering(1)
    for number in range(constants.MAX_REMOVED_REMEMBERED + 5):
        table.join(f"pest-{number}", "Pest")
        table.do(RemovePlayer, player=table.player_at(f"pest-{number}"))
    assert len(table.room.removals) == constants.MAX_REMOVED_REMEMBERED
    assert table.join_refusal(f"pest-{number}") == RoomReason.REMOVED


def test_a_latecomer_is_dealt_into_the_next_round():
    table = Gathering().deal().join("late", "Zoe")
    assert E not in table.room.game.phase.round.deal.cast
    table.play(lambda game: game.catch(A)).deal_again()
    assert E in table.room.game.phase.round.deal.cast


def test_the_table_is_told_the_role_of_a_player_who_leaves_a_round():
    table = Gathering(5).deal().do(RemovePlayer, D, player=D)
    assert isinstance(table.room.game.phase, Dealing)
    table.do(RemovePlayer, player=A)
    assert table.news == [("civilian_left", "Dev"), ("imposter_left", "Ada")]
    assert isinstance(table.room.game.phase, Result)


def test_a_lobby_seat_is_freed_after_a_long_absence_and_its_player_may_return():
    table = Gathering().drop(B).wait(constants.LOBBY_SEAT_KEPT_SECONDS - 1)
    assert "Ben" in table.names
    assert "Ben" not in table.wait(1).names
    assert table.join(phone(B), "Ben").player_at(phone(B))


def test_coming_back_starts_the_absence_afresh():
    nearly = constants.LOBBY_SEAT_KEPT_SECONDS - 1
    assert "Ben" in Gathering().drop(B).wait(nearly).come_back(B).drop(B).wait(nearly).names


def test_the_hosts_lobby_seat_is_kept_until_somebody_takes_over():
    table = Gathering().drop(A).wait(2 * constants.LOBBY_SEAT_KEPT_SECONDS)
    assert "Ada" in table.names
    assert "Ada" not in table.do(TakeOver, B).wait(1).names


def test_no_absence_costs_a_seat_once_play_has_begun():
    table = Gathering().deal().drop(B).wait(2 * constants.LOBBY_SEAT_KEPT_SECONDS)
    assert "Ben" in table.names
    assert "Ben" in table.play(lambda game: game.catch(A)).wait(1).names
