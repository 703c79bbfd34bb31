"""An evening on one phone with the server stopped."""

import gzip
import json
import re

from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.browser.driver import HINT, WORDS, numbered, odd_one_out
from tests.browser.offline.moves import new_tab, stored
from tests.browser.test_accessibility import faults_of
from tests.browser.test_weight import INLINE, LOADED, SCRIPT_BYTES, report

BUNDLE_BYTES = 300_000
KEPT = """async () => (await (await caches.open("bundle")).keys()).map(({ url }) => url)"""


def weight(phone, urls):
    """Compressed as the server does for a browser that offers only gzip."""
    return sum(len(gzip.compress(stored(phone, url).encode())) for url in urls)


def assert_light(phone):
    scripts = {url for url in phone.page.evaluate(LOADED) if url.endswith(".js")}
    report(f"JavaScript at {phone.page.url}: {weight(phone, scripts)} bytes")
    assert 0 < weight(phone, scripts) <= SCRIPT_BYTES
    assert phone.page.evaluate(INLINE) == []


def test_two_scored_rounds_from_a_cold_start(new_site, ready_phone):
    site = new_site()
    earlier = ready_phone(site, own_words=True)
    earlier.page.goto("/")
    earlier.says("This phone is ready to play without signal")
    earlier.says("Add to Home Screen")
    size = weight(earlier, earlier.page.evaluate(KEPT))
    report(f"The bundle: {size} bytes")
    assert size < BUNDLE_BYTES
    site.stop()
    earlier.page.close()

    phone = new_tab(earlier, "/")
    phone.says("Same players and points")
    phone.follow("Play without signal")
    phone.tap("Start a game")
    words = phone.deal()
    imposter = odd_one_out(words)
    phone.vote_out(imposter)
    phone.tap("Wrong")
    scores = {name: int(name != imposter) for name in words}
    assert phone.scores() == scores
    assert_light(phone)

    phone.follow("Players")
    phone.field("Add a player").fill(" player 1")
    phone.tap("Add")
    phone.says("Somebody is already called Player 1")
    phone.field("Add a player").fill("<i>Dee</i>")
    phone.tap("Back to the game")
    phone.follow("Words and rules")
    expect(phone.page.locator("[value=jester]")).to_be_disabled()
    phone.choose(lists=True, hint=True)
    phone.says("Nobody will get a hint")
    assert list(faults_of(phone.page)) == []
    assert_light(phone)
    phone.choose(mode="classic", discussion_minutes=1)
    phone.tap("Save", "Play again")

    # The tab is closed with the phone in somebody's hand.
    phone.tap("I'm Player 1")
    phone.page.close()
    phone = new_tab(phone, "/")
    phone.says("Round 2 with 4 players")
    assert list(faults_of(phone.page)) == []
    phone.follow("Carry on without signal")
    cards = {"Player 1": phone.word()}
    phone.tap("Pass the phone")
    cards |= phone.deal([*numbered(3)[1:], "<i>Dee</i>"])
    imposter = odd_one_out(cards)
    assert set(cards.values()) - set(WORDS) == {cards[imposter]} == {""}

    phone.unfold("Forgot my word")
    phone.tap(imposter, "Tap to show or hide")
    phone.says(f"Hint: {HINT}")
    phone.page.goto("/offline/start/")
    phone.page.go_back()
    expect(phone.button("Hold to see your word")).to_be_visible()
    expect(phone.shown_word).to_have_count(0)

    phone.tap("Pass the phone", "Everyone has given a clue", "+30 seconds")
    phone.page.reload()
    assert 60 < phone.seconds_left() <= 90
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now() / 1000") + 90)
    phone.tap("We can't agree", "Reveal the imposter")
    assert phone.scores() == {name: scores.get(name, 0) + 2 * (name == imposter) for name in cards}
    phone.confirm("Finish and see the podium", "See the podium")
    phone.says("Best liar")
    phone.tap("Make a picture to share")
    expect(phone.page.locator("#picture")).to_be_visible()


def test_a_game_that_loses_signal_mid_round_carries_on(new_site, ready_phone):
    site = new_site()
    phone = ready_phone(site, twists="nobody_is_safe", one_word_clues="True")
    words = phone.deal()
    phone.vote_out(odd_one_out(words))
    phone.tap("Wrong")
    scores = phone.scores()
    phone.tap("Play again", "I'm Player 1")
    wait_until(lambda: len(json.loads(stored(phone, "/offline/bundle/"))["dealt"]) == 2, "a sync")
    online = phone.page.url
    site.stop()

    phone.hold()
    expect(phone.toast).to_contain_text(re.compile("No signal.*Carry on without signal", re.DOTALL))
    phone.page.mouse.up()
    phone.tap("Pass the phone")
    expect(phone.button("Try again")).to_be_visible()
    phone.follow("Carry on without signal")
    phone.says("These need signal, and are off: Nobody is safe.")
    phone.says("Round 2")
    imposter = odd_one_out(phone.deal())
    phone.says("One word each")

    # The online game's address leads to the same round, and not to another deal.
    phone.page.goto("/rules/")
    phone.says("This page needs signal")
    expect(phone.page.get_by_role("link", name="Word packs")).to_have_count(0)
    phone.page.goto(online)
    phone.says("Your game is safe")
    expect(phone.page.locator(".handover")).to_have_text("Carry on without signal")
    phone.follow("Carry on without signal")
    phone.says("One word each")
    phone.vote_out(imposter)
    phone.tap("Right")
    scores[imposter] += 1
    assert phone.scores() == scores

    site.start()
    phone.page.wait_for_url(online)
    assert phone.scores() == scores
    assert site.sql("SELECT json_array_length(state, '$.dealt') FROM game_shelf") == [(3,)]
    phone.page.goto("/")
    expect(phone.page.locator(".resume")).to_have_text(re.compile("Round 2 with 3 players"))


def test_own_words_are_not_said_to_need_signal_in_another_language(phone):
    phone.start_game(own_words=True)
    phone.page.goto("/language/fr/?next=/offline/setup/")
    expect(phone.page.locator("[name=lists]")).to_be_checked()
    expect(phone.page.locator("#changed")).to_be_hidden()


def test_a_word_has_its_meaning_on_the_card_without_signal(phone):
    phone.page.goto("/lists/new/")
    phone.field("Words").fill("el perro - dog")
    phone.tap("Save", "They are words with their meanings", "Play this list", "Start a game")
    phone.page.goto("/offline/setup/")
    phone.tap("Start a game")
    meanings = set()
    for name in numbered(5):
        phone.tap(f"I'm {name}")
        phone.hold()
        meanings.add(phone.page.locator(".card-meaning").inner_text())
        phone.page.mouse.up()
        phone.tap("Start clues" if name == "Player 5" else "Pass the phone")
    assert meanings == {"dog", "no word"}
