"""Two processes on PostgreSQL and Redis, and each of the four going away."""

import json
import time

from redis import Redis

from harness.players import Party, at_once
from harness.waiting import wait_until
from tests.services.records import caught_up, run_out_timer, stored

IDLE_SECONDS = 20


def listeners(redis, party):
    with Redis.from_url(redis.url) as client:
        return client.pubsub_numsub(f"asgi__group__room.{party.code}")[0][1]


def assert_updates_go_through(redis, party):
    """The tick would hide a layer that never came back, so this looks at Redis itself."""
    wait_until(lambda: listeners(redis, party) == 2, "both processes to subscribe")
    with Redis.from_url(redis.url) as client, client.pubsub() as messages:
        messages.subscribe(f"asgi__group__room.{party.code}")
        assert messages.get_message(timeout=20)["type"] == "subscribe"
        for player in party[:2]:
            party.do(player, "rename", player=player.id, name=f"{player.name} again")
            assert messages.get_message(timeout=20)["type"] == "message"


def vote(party, player):
    return player.send("cast_ballot", target=party[player is party.host].id)


def assert_all_counted_once(site, party):
    [counted] = caught_up(site, party).game.phase.round.votes
    assert counted.counts == {party.host.id: len(party) - 1, party[1].id: 1}
    assert [player.close_code for player in party] == [None] * len(party)


def test_fifteen_ballots_at_once_on_two_processes_each_count_once(cluster):
    first, second = cluster
    with Party(first.url, second.url, size=15) as party:
        before = party.play_to("voting").host.revision
        ballots = {player.id: party[player is party.host].id for player in party}

        def vote_twice(player):
            frame = player.send("cast_ballot", target=ballots[player.id])
            return player.insist(frame)["error"]

        assert at_once(party, vote_twice) == [None] * 15
        [vote] = caught_up(first, party).game.phase.round.votes
        assert vote.ballots == ballots
        assert party.host.revision == before + 15


def test_sockets_that_are_idle_for_20_seconds_on_redis_are_still_served(cluster, redis):
    first, second = cluster
    failures = (first.log + second.log).count("channel layer")
    with Party(first.url, second.url, size=3) as party:
        revision = party.play_to("voting").host.revision
        # The silence is the fault, so this one wait is for a fixed time.
        time.sleep(IDLE_SECONDS)
        party.host.socket.send(json.dumps({"type": "ping"}))
        party.host.wait(lambda: party.host.frames[-1]["type"] == "pong")
        assert stored(first, party.code).revision == revision
        assert_updates_go_through(redis, party)
        at_once(party, lambda player: player.reply_to(vote(party, player)))
        assert_all_counted_once(first, party)
    assert (first.log + second.log).count("channel layer") == failures
    wait_until(lambda: listeners(redis, party) == 0, "both processes to unsubscribe")


def test_a_vote_goes_on_while_redis_is_stopped_and_after_it_restarts(cluster, redis):
    first, second = cluster
    with Party(first.url, second.url) as party:
        before, *during, after = party.play_to("voting")
        assert before.reply_to(vote(party, before))["error"] is None
        redis.stop()

        for player in during:
            assert player.reply_to(vote(party, player))["error"] is None
        assert len(caught_up(first, party).game.phase.ballots) == 3
        with Party(second.url, first.url, size=3) as other_room:
            caught_up(first, other_room.play_to("clues"))
            redis.start()
            assert_updates_go_through(redis, other_room)

        assert after.reply_to(vote(party, after))["error"] is None
        assert_all_counted_once(first, party)
        assert_updates_go_through(redis, party)


def test_a_vote_outlasts_a_restart_of_postgresql(cluster, postgresql):
    first, second = cluster
    with Party(first.url, second.url) as party, Party(second.url, first.url, size=3) as other_room:
        before, racing, *during = party.play_to("voting")
        frames = {before: vote(party, before)}
        assert before.reply_to(frames[before])["error"] is None
        frames[racing] = vote(party, racing)
        postgresql.stop()

        frames |= {player: vote(party, player) for player in during}
        assert before.get(f"/r/{party.code}/poll/").status_code == 503
        assert {player.reply_to(frames[player])["reason"] for player in during} == {"unavailable"}
        racing.reply_to(frames[racing])
        postgresql.start()

        assert before.id in stored(first, party.code).room.game.phase.ballots
        assert at_once(party, lambda player: player.insist(frames[player])["error"]) == [None] * 4
        assert_all_counted_once(first, party)
        assert other_room.host.insist(other_room.host.send("start_round"))["error"] is None
        assert caught_up(first, other_room).game.deals == 1


def test_when_one_of_two_processes_dies_its_players_carry_on_through_the_other(cluster):
    doomed, survivor = cluster
    with (
        Party(doomed.url, survivor.url, size=5, discussion_minutes=1) as party,
        Party(survivor.url, size=3) as other_room,
    ):
        host, watcher, moved, _, lost = party.play_to("discussion")
        deadline = stored(survivor, party.code).room.game.phase.timer.ends_at
        answered = host.send("add_time")
        assert host.reply_to(answered)["error"] is None
        unanswered = host.send("add_time")
        doomed.kill()

        other_room.play_to("result")
        for player in (host, moved):
            player.connect(survivor.url)
        assert [host.insist(frame)["error"] for frame in (answered, unanswered)] == [None, None]
        room = stored(survivor, party.code).room
        assert round(room.game.phase.timer.ends_at - deadline) == 60

        # Nobody renews the dead process's leases. This spares the wait for one to run out.
        survivor.sql(
            f"UPDATE rooms_presence SET until = {time.time()}"
            f" WHERE digest = '{room.seat(lost.id).digest}'"
        )
        watcher.wait(lambda: watcher.shows_away(lost))
        assert not watcher.shows_away(host)
        run_out_timer(survivor, party.code)
        watcher.wait(lambda: watcher.phase == "voting")
        lost.connect(survivor.url)
        caught_up(survivor, party)
        caught_up(survivor, party.play_to("result"))
