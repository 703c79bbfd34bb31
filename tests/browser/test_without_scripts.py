"""One phone with JavaScript off."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.driver import HOLD, numbered, odd_one_out


def test_a_whole_round_plays_and_back_shows_no_word(open_phone):
    phone = open_phone(java_script_enabled=False)
    page = phone.page
    page.goto("/")
    phone.field("Players").fill("3")
    phone.tap("Start a game")
    address, words = page.url, {}
    for name in numbered(3):
        phone.tap(f"I'm {name}")
        expect(phone.button("Tap to show or hide")).to_be_hidden()
        phone.tap(HOLD)
        words[name] = phone.shown_word.inner_text()
        phone.tap("Start clues" if name == "Player 3" else "Pass the phone")
        expect(page).to_have_url(address)

        # Chromium will not show the answer to a POST again, and offers to send it again.
        with suppress(Error):
            page.go_back()
        expect(phone.shown_word).to_have_count(0)
        page.reload()
        expect(page).to_have_url(address)
        expect(phone.shown_word).to_have_count(0)

    imposter = odd_one_out(words)
    phone.vote_out(imposter)
    phone.type_guess(next(words[n] for n in words if n != imposter))
    expect(phone.headline).to_have_text("The imposter wins!")


def test_a_room_says_that_it_needs_scripts(open_phone):
    phone = open_phone(java_script_enabled=False)
    phone.page.goto("/r/new/")
    phone.field("Your name").fill("Ann")
    phone.tap("Create a room")
    expect(phone.page.locator("noscript p")).to_be_visible()


def test_the_rules_open_and_close(open_phone):
    phone = open_phone(java_script_enabled=False)
    phone.page.goto("/")
    rules = phone.page.get_by_role("heading", name="The rules in a minute")
    expect(rules).to_be_hidden()
    phone.page.get_by_role("link", name="Rules", exact=True).click()
    expect(rules).to_be_in_viewport()
    phone.page.get_by_role("link", name="Close").click()
    expect(rules).to_be_hidden()
