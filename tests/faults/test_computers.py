"""A computer player's move is made once, whichever process is there to make it."""

from functools import partial

from harness.players import Party
from harness.waiting import wait_until
from tests.services.records import stored


def has_moved_or_waits(party, step):
    return party.host.step > step or any(one.has_turn and one.step == step for one in party)


def assert_each_computer_moves_once(site, party, after_first_clue=lambda: None):
    host = party.host
    party.do(host, "seat_computers", count=2)
    party.do(host, "start_round")
    party.do(host, "start_clues")
    is_interrupted = False
    while host.phase == "clues":
        step = host.step
        if "<q" in host.snapshot["board"] and not is_interrupted:
            is_interrupted = True
            after_first_clue()
        elif speaker := next((one for one in party if one.has_turn and one.step == step), None):
            speaker.do("end_turn")
        wait_until(partial(has_moved_or_waits, party, step), "the next turn", timeout=30)
    party.do(host, "open_vote")
    host.wait(lambda: host.snapshot["board"].count("row-done") == 2)
    game = stored(site, party.code).room.game
    computers = [player.id for player in game.computers]
    assert sorted(clue.player for clue in game.phase.round.clues) == computers
    assert sorted(game.phase.voted) == computers


def test_computers_play_on_after_a_crash(new_site):
    site = new_site()
    with Party(site.url, size=2) as party:

        def crash():
            site.kill()
            site.start()
            for player in party:
                player.connect()

        assert_each_computer_moves_once(site, party, crash)


def test_two_processes_that_both_follow_a_room_make_each_move_once(cluster):
    first, second = cluster
    with Party(first.url, second.url, size=2) as party:
        assert_each_computer_moves_once(first, party)
