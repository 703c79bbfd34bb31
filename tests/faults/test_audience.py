"""An audience through a crash and a full disk on SQLite, and on PostgreSQL with two processes."""

from harness.players import Party, at_once
from harness.waiting import wait_until
from tests.rooms.audience.watchers import Crowd
from tests.services.records import caught_up


def pick(viewer, suspect):
    viewer.wait(lambda: viewer.phase == "voting")
    return viewer.send("pick_suspect", target=suspect.id)


def counted(site, party):
    """Finish the round, and return how many picks each suspect had."""
    [counts] = caught_up(site, party.play_to("result")).audience.shares.values()
    return counts


def test_a_crash_loses_no_pick_score_or_offer_and_counts_none_twice(new_site):
    site = new_site()
    with Party(site.url) as party, Crowd(party) as crowd:
        early, racing = crowd.add().play_along(), crowd.add().play_along()

        def crash():
            site.kill()
            site.start()
            for player in party:
                player.connect()
            party.agree()
            early.play_along()
            racing.play_along()

        imposter = party.play_to("voting").imposter()
        answered = pick(early, imposter)
        assert early.reply_to(answered)["error"] is None
        early.do("ask_for_seat", on=True)
        party.host.post(f"/r/{party.code}/audience/", command="offer_seat")
        unanswered = pick(racing, imposter)
        crash()
        early.sees(f"You picked {imposter.name}.")
        assert early.insist(answered)["error"] is racing.insist(unanswered)["error"] is None
        assert counted(site, party) == {imposter.id: 2}

        crash()
        racing.sees(f"The audience said {imposter.name}, 100%", "board")
        racing.sees("Your right picks: 1 of 1")
        early.sees("The host offers you a seat")


def test_a_pick_that_the_disk_has_no_room_for_is_refused_until_it_has(new_site):
    site = new_site()
    with Party(site.url) as party, Crowd(party) as crowd:
        viewer, suspect = crowd.add().play_along(), party.play_to("voting").host
        with site.unable_to_write():
            frame = pick(viewer, suspect)
            assert viewer.reply_to(frame)["reason"] == "unavailable"
            assert viewer.vote(suspect.step, suspect.id).status_code == 503
            assert "You picked" not in viewer.snapshot["panel"]
        assert viewer.insist(frame)["error"] is None
        assert counted(site, party) == {suspect.id: 1}


def test_picks_that_race_the_last_ballot_on_two_processes_are_counted_or_refused(cluster):
    first, second = cluster
    with Party(first.url, second.url, last_chance=False) as party, Crowd(party) as crowd:
        viewers = [crowd.add(site.url).play_along() for site in cluster * 6]
        imposter = party.play_to("voting").imposter()
        for player in party:
            if player is not imposter:
                party.do(player, "cast_ballot", target=imposter.id)
        step, civilian = imposter.step, party[imposter is party.host]
        # One browser, on both processes at once.
        twice = [viewers[0], crowd.add(second.url, browser=viewers[0])]
        assert at_once(twice, lambda tab: tab.vote(step, imposter.id).status_code) == [200, 200]

        def act(one):
            if one is imposter:
                return one.ask("cast_ballot", target=civilian.id)["reason"]
            return one.ask("pick_suspect", step=step, target=imposter.id)["reason"]

        _, *reasons = at_once([imposter, *viewers[1:]], act)
        assert set(reasons) <= {None, "pick_too_late"}
        party.agree()
        assert counted(first, party) == {imposter.id: 1 + reasons.count(None)}
        for viewer, reason in zip(viewers, [None, *reasons], strict=True):
            viewer.sees(f"The audience said {imposter.name}, 100%", "board")
            if reason is None:
                viewer.sees("Your right picks: 1 of 1")


def test_a_phone_that_polls_either_process_is_shown_its_own_pick(cluster):
    first, second = cluster
    with Party(first.url, second.url) as party, Crowd(party) as crowd:
        here, poll = crowd.add(), f"{crowd.path}poll/?play"
        there = crowd.add(second.url, browser=here)
        step = party.play_to("voting").host.step
        wait_until(lambda: "Tap your suspect" in there.get(poll).text)
        assert here.vote(step, party.host.id).is_success
        assert "You picked" in there.get(poll).text


def test_an_audience_outlasts_redis_postgresql_and_one_process(cluster, redis, postgresql):
    survivor, doomed = cluster
    with Party(survivor.url) as party, Crowd(party) as crowd:
        viewers = [crowd.add(doomed.url).play_along() for _ in range(3)]
        redis.stop()
        imposter = party.play_to("voting").imposter()
        assert viewers[0].reply_to(pick(viewers[0], imposter))["error"] is None
        redis.start()

        viewers[1].wait(lambda: viewers[1].phase == "voting")
        postgresql.stop()
        refused = pick(viewers[1], imposter)
        assert viewers[1].reply_to(refused)["reason"] == "unavailable"
        postgresql.start()
        assert viewers[1].insist(refused)["error"] is None
        assert [viewer.close_code for viewer in viewers] == [None] * 3

        unanswered = pick(viewers[2], imposter)
        doomed.kill()
        for viewer in viewers:
            wait_until(lambda viewer=viewer: not viewer.play_along(survivor.url).close_code)
        assert viewers[2].insist(unanswered)["error"] is None
        for viewer in viewers:
            viewer.sees(f"You picked {imposter.name}.")
        assert party.host.insist(party.host.send("lock", on=True))["error"] is None
        assert counted(survivor, party) == {imposter.id: 3}
