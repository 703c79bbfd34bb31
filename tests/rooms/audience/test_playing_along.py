"""Viewers pick, react and ask for a seat, on a real site."""

from uuid import uuid4

import httpx
import pytest

from harness.players import Party, at_once
from harness.waiting import wait_until
from rooms.engine.constants import MAX_SOCKETS_PER_SEAT
from rooms.live.connections import CloseCode
from tests.rooms.audience.watchers import Crowd, words_of


@pytest.fixture
def party(site):
    with Party(site.url) as party:
        yield party


@pytest.fixture
def crowd(party):
    with Crowd(party) as crowd:
        yield crowd


def test_picks_show_with_the_result_and_are_scored(party, crowd):
    right, wrong, by_post = crowd.add().play_along(), crowd.add().play_along(), crowd.add()
    party.play_to("voting")
    imposter, step, revision = party.imposter(), party.host.step, party.host.revision
    civilian = next(player for player in party if player is not imposter)
    right.do("pick_suspect", step=step, target=civilian.id)
    right.do("pick_suspect", step=step, target=imposter.id).sees(f"You picked {imposter.name}.")
    wrong.do("pick_suspect", step=step, target=civilian.id)
    answers = at_once([by_post] * 3, lambda tab: tab.vote(step, imposter.id).status_code)
    assert answers == [200] * 3
    assert party.host.get(f"/r/{party.code}/poll/").json()[0]["revision"] == revision

    party.play_to("last_chance")
    assert "audience" not in party.host.snapshot["board"]
    party.play_to("result")
    said = f"The audience said {imposter.name}, 67%"
    assert said in words_of(party.host.snapshot["board"])
    right.sees(said, "board")
    right.sees("right! Your right picks: 1 of 1")
    wrong.sees("wrong. Your right picks: 0 of 1")
    by_post.play_along().sees("1 of 1")

    party.do(party.host, "show_podium")
    right.sees("The audience was right in 1 of 1 vote.", "board")
    party.do(party.host, "start_round")
    right.wait(lambda: right.phase == "dealing")
    assert "right picks" not in right.snapshot["panel"]
    assert party.code not in str([right.frames, right.page.text, right.page.headers])


def test_picks_in_a_scrapped_round_count_for_nothing(party, crowd):
    viewer, imposter = crowd.add().play_along(), party.play_to("voting").imposter()
    viewer.do("pick_suspect", step=imposter.step, target=imposter.id)
    imposter.send("remove_player", player=imposter.id)
    viewer.wait(lambda: viewer.phase == "result")
    assert "right" not in words_of(viewer.snapshot["panel"])


def test_a_pick_that_cannot_count_says_why(party, crowd):
    viewer = crowd.add()

    def answer(step, target):
        response = viewer.vote(step, target)
        return response.status_code, response.json()["reason"]

    assert answer(party.host.step, 1) == (409, "wrong_phase")
    step = party.play_to("voting").host.step
    assert answer(step - 1, 1) == (409, "pick_too_late")
    assert answer(step, 99) == answer(step, 10**30) == (409, "not_a_candidate")
    assert answer(step, "me") == answer(step, "1" * 5000) == (400, "malformed")
    address, fields = f"{crowd.url}{crowd.path}vote/", {"step": step, "target": 1}
    assert viewer.http.post(address, data=fields).status_code == 403
    assert httpx.post(address, data=fields, trust_env=False).json()["reason"] == "no_cookie"
    assert viewer.get(f"{crowd.path}vote/").status_code == 405
    assert viewer.post(f"/r/watch/{uuid4()}/vote/", **fields).status_code == 404
    party.play_to("result")
    assert answer(step, 1) == (409, "pick_too_late")
    assert "audience" not in party.host.snapshot["board"]


def test_a_viewer_commands_nothing_and_types_nothing(party, crowd):
    viewer, screen = crowd.add().play_along(), crowd.add().connect()
    assert viewer.ask("say", text="Hello")["reason"] == "malformed"
    assert viewer.ask("react", emoji="Hello")["reason"] == "malformed"
    assert screen.ask("react", emoji="👍")["reason"] == "no_seat"
    assert screen.post(f"{crowd.path}poll/", command="lock", on=True).status_code == 405
    reasons = [viewer.ask("react", emoji="👍")["reason"] for _ in range(30)]
    assert (reasons[0], reasons[-1]) == (None, "too_fast")


def test_reactions_reach_every_big_screen(party, crowd):
    viewer, screen = crowd.add().play_along(), crowd.add().connect()
    with party.host.tab().connect(query="&screen") as television:
        viewer.do("react", emoji="😱")
        screen.sees("😱", "chat")
        television.wait(lambda: "😱" in television.snapshot["chat"])
    for page in (crowd.path, f"/r/{party.code}/screen/"):
        assert "<svg" in screen.get(f"{page}audience.svg").text


def test_a_phone_with_no_socket_plays_along_by_polling(party, crowd):
    viewer, poll = crowd.add(), f"{crowd.path}poll/?play&revision="
    step, revision = party.play_to("voting").host.step, party.host.revision
    assert viewer.get(f"{poll}{revision}").json() == []
    snapshot, reply = viewer.post(poll, command="pick_suspect", step=step, target=2).json()
    assert (reply["error"], "You picked P2" in words_of(snapshot["panel"])) == (None, True)
    party.play_to("result")
    [snapshot] = viewer.get(f"{poll}{revision}").json()
    assert "The audience said P2, 100%" in words_of(snapshot["board"])
    [snapshot] = viewer.get(f"{crowd.path}poll/").json()
    assert (snapshot["you"], snapshot["panel"]) == (None, "")


def test_only_the_viewer_who_is_drawn_learns_the_code(party, crowd):
    def offer():
        return party.host.post(f"/r/{party.code}/audience/", command="offer_seat")

    viewers = [crowd.add().play_along() for _ in range(3)]
    keen, changed_mind, _silent = viewers
    party.do(party.host, "lock", on=True)
    assert "No viewer is asking" in offer().text
    changed_mind.do("ask_for_seat", on=True).do("ask_for_seat", on=False)
    keen.do("ask_for_seat", on=True).sees("you’re in the draw")
    assert party[1].post(f"/r/{party.code}/audience/", command="offer_seat").is_redirect
    assert party.host.ask("offer_seat", asking=["x"])["reason"] == "malformed"
    assert offer().is_redirect
    keen.wait(lambda: f'href="/r/{party.code}/"' in keen.snapshot["panel"])
    # The same browser's big screen may be on the air.
    assert party.code not in keen.get(crowd.path).text + keen.get(f"{crowd.path}poll/").text
    assert changed_mind.post(f"/r/{party.code}/", name="Cy").status_code == 422
    assert keen.post(f"/r/{party.code}/", name="Bo").is_redirect
    for viewer in viewers:
        viewer.sees("Bo", "board")
    assert [party.code in str(viewer.frames) for viewer in viewers] == [True, False, False]


def test_turning_the_link_off_ends_it_until_it_is_on_again(party, crowd):
    viewer = crowd.add().play_along()
    party.do(party.host, "set_watch_link", on=False)
    assert viewer.wait(lambda: viewer.close_code) == CloseCode.NO_SEAT
    for page in ("", "poll/"):
        assert viewer.get(crowd.path + page).status_code == 404
    party.do(party.host, "set_watch_link", on=True)
    assert viewer.play_along().close_code is None


def test_a_closed_rooms_audience_is_hung_up_on(site, party, crowd):
    viewer = crowd.add().play_along()
    site.sql(f"DELETE FROM rooms_room WHERE code = '{party.code}'")
    assert viewer.wait(lambda: viewer.close_code) == CloseCode.NO_SEAT


def test_a_browsers_newest_tabs_win(crowd):
    first = crowd.add().play_along()
    for _ in range(MAX_SOCKETS_PER_SEAT):
        crowd.enter_context(first.tab()).connect(query="&play")
    assert wait_until(lambda: first.close_code, "the oldest tab") == CloseCode.SUPERSEDED
