"""What a phone keeps, and what happens when that is out of date, shared or spoiled."""

import json
import re

import pytest
from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.browser.offline.moves import new_tab, quick_play, stored, wait_until_ready
from tests.formats.releases import RELEASE_2

GAMES = "Object.entries(localStorage).filter(([key]) => key.startsWith('imposter-game:'))"
STORE = "([key, text]) => localStorage.setItem(key, text)"
REFUSE = "() => { throw new DOMException('Refused', 'QuotaExceededError'); }"


def test_nothing_is_fetched_before_a_game_starts(open_phone):
    phone = open_phone(service_workers="allow")
    phone.page.goto("/play/setup/")
    phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    phone.page.goto("/", wait_until="networkidle")
    assert phone.page.evaluate("caches.has('bundle')") is False
    expect(phone.page.get_by_text("This phone is ready")).to_be_hidden()
    phone.tap("Start a game")
    wait_until_ready(phone)


def test_a_game_outlasts_a_new_bundle_but_not_with_words_that_were_taken_down(site, ready_phone):
    phone = ready_phone()
    phone.page.goto("/lists/new/")
    phone.field("Name").fill("Kept offline")
    phone.field("Words").fill("Otter / Beaver")
    phone.tap("Save")
    wait_until(lambda: "Otter" in stored(phone, "/offline/bundle/lists/"), "the new list")
    wait_until(lambda: "Kept offline" in stored(phone, "/offline/setup/"), "the new setup page")
    phone.page.goto("/offline/setup/")
    phone.unfold("Words")
    phone.page.get_by_role("checkbox", name="Kept offline").check()
    phone.tap("Start a game", "I'm Player 1")
    word, game = phone.word(), phone.page.url
    assert word in {"Otter", "Beaver"}

    site.sql("UPDATE wordpacks_wordlist SET is_taken_down = true WHERE name = 'Kept offline'")
    phone.page.goto("/language/de/")
    wait_until(lambda: stored(phone, "/offline/bundle/lists/") == "{}", "the list to leave")
    phone.page.context.set_offline(True)
    phone.page.goto(game)
    assert phone.word("Halten und Wort ansehen") == word
    phone.page.locator("#actions .primary").click()
    phone.follow("Menü")
    phone.page.get_by_text("Runde neu starten").click()
    phone.page.locator("[id^=scrap_round] button").click()
    expect(phone.toast).to_contain_text("nicht mehr auf diesem Handy")


def test_two_tabs_play_one_game_and_a_new_game_ends_no_other(phone):
    quick_play(phone)
    other = new_tab(phone, phone.page.url)
    other.tap("I'm Player 1")
    assert phone.word() == other.word()

    # A sleeping tab hears nothing, so its tap comes from a screen that has gone.
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    other.page.add_init_script(deaf)
    other.page.reload()
    expect(other.headline).to_have_text("For Player 1’s eyes only")
    phone.tap("Pass the phone", "I'm Player 2")
    other.tap("Pass the phone")
    expect(other.headline).to_have_text("For Player 2’s eyes only")

    quick_play(other)
    phone.page.reload()
    expect(phone.headline).to_have_text("For Player 2’s eyes only")
    other.page.goto("/offline/start/")
    expect(other.page.locator(".resume")).to_have_count(2)


def test_a_game_that_cannot_be_read_says_why_and_is_left_alone(phone):
    quick_play(phone)
    [[key, text]], game = phone.page.evaluate(GAMES), phone.page.url
    for spoiled, why in (
        (text[:-40], "damaged"),
        (text.replace('"round":', '"lost":'), "damaged"),
        (json.dumps(json.loads(text) | {"version": 99}), "A newer version"),
    ):
        phone.page.evaluate(STORE, [key, spoiled])
        phone.page.goto(game)
        phone.says(why)
        phone.follow("Start a new game")
        phone.tap("Start a game")
        phone.reaches("dealing")
        assert dict(phone.page.evaluate(GAMES))[key] == spoiled


@pytest.mark.parametrize(
    "spoil",
    [
        f"Storage.prototype.setItem = {REFUSE}",
        f"Object.defineProperty(window, 'localStorage', {{ get: {REFUSE} }})",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_a_game_lasts_as_long_as_its_tab(phone, spoil):
    phone.page.add_init_script(spoil)
    quick_play(phone)
    phone.says(re.compile("only until this tab is closed"))
    phone.tap("I'm Player 1")
    word = phone.word()
    phone.page.reload()
    assert phone.word() == word


def test_a_game_that_version_1_stored_plays_on_to_the_right_points(phone):
    [(key, saved)] = RELEASE_2.read("offline-mid-round.json").items()
    phone.page.goto("/offline/")
    phone.page.evaluate(STORE, [key, json.dumps(saved)])
    phone.page.goto("/offline/start/")
    phone.follow("Carry on without signal")
    assert phone.word() == "Forgetting a name"
    phone.tap("Pass the phone")
    phone.says("Player 2 gives the first clue")
    expect(phone.row("Player 3")).to_contain_text("Out: imposter")
    phone.vote_out("Player 1")
    phone.tap("Right")
    phone.says("Player 3 was Mr White")
    assert phone.scores() == {"Player 1": 1, "Player 2": 1, "Player 3": 0, "Player 4": 1}

    phone.follow("Players")
    phone.field("New name for Player 1").fill("Ann")
    phone.confirm("Remove Player 3", "Yes, remove Player 3")
    expect(phone.field("New name for Player 3")).to_have_count(0)
    phone.tap("Back to the game")
    assert phone.scores() == {"Ann": 1, "Player 2": 1, "Player 3": 0, "Player 4": 1}
