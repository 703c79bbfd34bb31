"""One game, losing and regaining signal."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import odd_one_out
from tests.browser.offline.moves import (
    carry_on,
    is_online,
    is_without_signal,
    new_tab,
    play_round,
    set_signal,
)
from tests.browser.test_accessibility import faults_of

CARDS = ".resume"


def walk_a_round(phone):
    """Stops in each phase with the tap that would end it. It needs four players and a timer."""
    names = [f"Player {number}" for number in range(1, 5)]
    phone.tap("I'm Player 1")
    words = {"Player 1": phone.word()}
    yield "dealing", "Pass the phone"
    phone.tap("Pass the phone")
    words |= phone.deal(names[1:])
    yield "clues", "Everyone has given a clue"
    phone.tap("Everyone has given a clue")
    yield "discussion", "Open the vote"
    phone.tap("Open the vote")
    yield "voting", "We can't agree"
    phone.tap("We can't agree")
    yield "verdict", "Next clue round"
    phone.tap("Next clue round", "Everyone has given a clue")
    phone.vote_out(odd_one_out(words))
    yield "last_chance", "Wrong"
    phone.tap("Wrong")
    yield "result", "Play again"


def test_signal_can_be_lost_in_every_phase_and_nothing_is_lost_by_only_looking(ready_phone):
    phone = ready_phone(players=4, discussion_minutes=5)
    for phase, tap in walk_a_round(phone):
        carry_on(phone, tap)
        phone.says("Round 2" if phase == "result" else "Round 1")
        expect(phone.button("I'm Player 1")).to_be_visible()
        # Nobody has seen a card of the new deal, so the round that was cut off goes on.
        set_signal(phone, True)
        is_online(phone)
        phone.reaches(phase)
    assert sorted(phone.scores().values()) == [0, 1, 1, 1]


def test_drawn_clues_say_that_they_need_signal(ready_phone):
    phone = ready_phone(players=3, clues="drawn")
    carry_on(phone, "I'm Player 1")
    phone.says("These need signal, and are off: Drawn clues.")
    phone.deal()
    phone.says("gives the first clue")


def test_signal_can_return_in_every_phase_and_the_game_moves_when_its_round_ends(ready_phone):
    phone = ready_phone(players=4, discussion_minutes=5, twists="challenges")
    online = phone.page.url
    carry_on(phone, "I'm Player 1")
    phone.says("These need signal, and are off: Challenges.")
    for phase, _tap in walk_a_round(phone):
        scores = phase == "result" and phone.scores()
        with phone.page.expect_response(lambda answer: answer.request.method == "POST"):
            set_signal(phone, True)
        phone.reaches(phase)
        if not scores:
            is_without_signal(phone)
            set_signal(phone, False)
    expect(phone.page).to_have_url(online)
    assert phone.scores() == scores
    assert sorted(scores.values()) == [0, 1, 1, 1]
    phone.tap("Play again")
    phone.says("Round 2")
    phone.deal(4)
    expect(phone.page.locator(".challenge")).to_be_visible()


def test_the_home_page_has_one_card_for_each_game_wherever_it_was_played(ready_phone):
    phone = ready_phone()
    online = phone.page.url
    play_round(phone)
    carry_on(phone, "Play again")
    scores = play_round(phone)
    phone.page.goto("/offline/start/")
    phone.tap("One player more", "Start a game", "I'm Player 1")
    word = phone.word()
    phone.page.close()

    set_signal(phone, True)
    phone = new_tab(phone, "/")
    cards = ["Carry on with your game Round 1 with 4 players", "Round 2 with 3 players"]
    expect(phone.page.locator(CARDS)).to_contain_text(cards)
    expect(phone.page.locator(CARDS)).to_have_count(2)
    phone.follow("Round 2 with 3 players")
    assert (phone.page.url, phone.scores()) == (online, scores)
    phone.page.goto("/")
    phone.follow("Carry on with your game")
    is_without_signal(phone)
    assert phone.word() == word

    # A game that was begun without signal moves too, with no event to say that there is signal.
    phone.tap("Pass the phone")
    words = {"Player 1": word} | phone.deal(["Player 2", "Player 3", "Player 4"])
    phone.vote_out(odd_one_out(words))
    phone.tap("Right")
    scores = phone.scores()
    is_online(phone)
    assert phone.scores() == scores


def test_a_match_whose_last_result_loses_signal_has_its_podium(ready_phone):
    phone = ready_phone(match_length=3)
    for _ in range(2):
        play_round(phone)
        phone.tap("Play again")
    scores = play_round(phone)
    carry_on(phone, "See the podium")
    phone.reaches("podium")
    assert phone.scores() == scores
    set_signal(phone, True)
    is_online(phone)
    phone.reaches("podium")
    assert phone.scores() == scores

    carry_on(phone, "Play again")
    phone.says("Round 1 of 3")


def test_points_won_after_going_back_are_carried_on_days_later(ready_phone):
    phone = ready_phone()
    online = phone.page.url
    carry_on(phone, "I'm Player 1")
    phone.page.goto("/offline/start/")
    set_signal(phone, True)
    phone.page.goto(online)
    first = play_round(phone)

    set_signal(phone, False)
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now() / 1000") + 3 * 24 * 60 * 60)
    phone.page.goto("/")
    phone.says("Round 2 with 3 players")
    phone.follow("Carry on without signal")
    is_without_signal(phone)
    scores = play_round(phone)
    assert sum(scores.values()) == 4
    assert all(scores[name] >= first[name] for name in first)


@pytest.mark.parametrize("kept", ["with", "without"])
def test_a_game_that_was_played_on_both_sides_asks_which_to_keep(ready_phone, kept):
    phone = ready_phone()
    phone.vote_out(odd_one_out(phone.deal()))

    def lose_answer(route):
        route.fetch()
        route.abort()

    # The server hears that the guess was right, but the phone never hears that it has.
    phone.page.route(phone.page.url, lose_answer, times=1)
    phone.tap("Right")
    set_signal(phone, False)
    phone.follow("Carry on without signal")
    is_without_signal(phone)
    play_round(phone)
    set_signal(phone, True)

    phone.says("Which scores do you want to keep?")
    for side, points in (("offline", ["1", "1", "0"]), ("online", ["1", "0", "0"])):
        expect(phone.page.locator(f"#played-{side} .score")).to_have_text(points)
    assert list(faults_of(phone.page)) == []
    phone.page.goto("/")
    expect(phone.page.locator(CARDS)).to_have_attribute("href", re.compile("/offline/start/"))
    phone.follow("Carry on with your game")
    phone.tap(f"Keep the scores {kept} signal")
    is_online(phone)
    assert sum(phone.scores().values()) == {"with": 1, "without": 2}[kept]


def test_every_tab_follows_the_game(ready_phone):
    phone = ready_phone()
    online = phone.page.url
    carry_on(phone, "I'm Player 1")
    phone.tap("I'm Player 1")
    word = phone.word()
    set_signal(phone, True)
    other = new_tab(phone, online)
    is_without_signal(other)
    assert other.word() == word

    set_signal(phone, False)
    phone.tap("Pass the phone")
    phone.vote_out(odd_one_out({"Player 1": word} | phone.deal(["Player 2", "Player 3"])))
    phone.tap("Wrong")
    scores = phone.scores()
    set_signal(phone, True)
    for tab in (phone, other):
        expect(tab.page).to_have_url(online)
        assert tab.scores() == scores


def test_a_game_moves_although_the_first_request_after_signal_returns_fails(ready_phone):
    phone = ready_phone()
    carry_on(phone, "I'm Player 1")
    phone.says("Round 1")
    failed = []
    phone.page.context.route(
        "**/offline/move/", lambda route: failed.append(route.abort()), times=1
    )
    set_signal(phone, True)
    is_online(phone)
    assert failed
