import pytest

from game.engine import commands as c
from game.engine import constants, dispatch
from game.engine.phases import Discussion, Paused, Voting
from game.engine.refusals import Reason
from tests.game.cast import A, D, in_room, on_one_phone


def discussing(minutes=1):
    return in_room(discussion_minutes=minutes).deal().to_discussion()


@pytest.mark.parametrize("minutes", constants.DISCUSSION_MINUTES)
def test_voting_opens_when_the_timer_ends(seat, minutes):
    table = seat(discussion_minutes=minutes).deal().to_discussion()
    assert dispatch.deadline(table.game) == table.now + 60 * minutes
    assert isinstance(table.wait(60 * minutes - 1).phase, Discussion)
    assert isinstance(table.wait(1).phase, Voting)


def test_a_discussion_with_no_timer_waits_for_the_host():
    table = discussing(None).wait(10**6)
    assert table.refusal(c.AddTime) is Reason.OPTION_OFF
    assert table.refusal(c.PauseTimer, on=True) is Reason.OPTION_OFF
    assert isinstance(table.do(c.OpenVote).phase, Voting)


def test_a_paused_timer_keeps_its_time():
    table = discussing().wait(20).do(c.PauseTimer, on=True).wait(500).do(c.PauseTimer, on=True)
    assert table.phase.timer == Paused(40)
    assert dispatch.deadline(table.do(c.PauseTimer, on=False).game) == table.now + 40


def test_thirty_seconds_can_be_added_running_or_paused():
    table = discussing().do(c.AddTime)
    assert dispatch.deadline(table.game) == table.now + 90
    assert table.do(c.PauseTimer, on=True).do(c.AddTime).phase.timer == Paused(120)


def test_the_timer_stops_growing_at_an_hour():
    table = discussing()
    for _ in range(118):
        table.do(c.AddTime)
    assert dispatch.deadline(table.game) == table.now + 3600
    assert table.refusal(c.AddTime) is Reason.TIMER_AT_LIMIT


def test_only_the_host_works_the_timer():
    table = discussing()
    assert table.refusal(c.AddTime, by=D) is Reason.HOST_ONLY
    assert table.refusal(c.PauseTimer, by=D, on=True) is Reason.HOST_ONLY
    assert table.refusal(c.OpenVote, by=D) is Reason.HOST_ONLY


def test_a_vote_that_opens_late_still_gives_everyone_time():
    assert discussing().wait(10**6).refusal(c.CloseVote) is Reason.TOO_SOON


def test_the_timer_does_not_snatch_a_card_from_a_players_hand():
    table = on_one_phone(discussion_minutes=1).deal().to_discussion().do(c.TakePhone, player=A)
    assert isinstance(table.wait(60).phase, Voting)
    assert table.game.holder.player == A
