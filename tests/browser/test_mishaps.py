"""On one phone, no accident loses the game or shows a word."""

from playwright.sync_api import expect

from tests.browser.clocks import hold_the_clock
from tests.browser.driver import WORDS, Phone, tap_where
from tests.browser.wires import Delay


def shows_no_word(phone):
    return not any(word in phone.page.content() for word in WORDS)


def test_refresh_back_a_closed_tab_and_a_crash_lose_nothing(new_site, open_phone):
    site = new_site()
    phone = open_phone(site=site, service_workers="allow").start_game(own_words=True)
    phone.tap("I'm Player 1")
    word = phone.word()

    def close_tab():
        page = phone.page.context.new_page()
        phone.page.close()
        page.goto("/")
        reopened = Phone(page)
        reopened.follow("Carry on with your game")
        return reopened

    def crash():
        site.kill()
        site.start()
        phone.page.reload()

    def leave_and_go_back():
        phone.page.goto("/rules/")
        phone.page.go_back()

    for mishap in (phone.page.reload, leave_and_go_back, crash, close_tab):
        phone.tap("Tap to show or hide")
        expect(phone.shown_word).to_be_visible()
        after = mishap()
        phone = after if isinstance(after, Phone) else phone
        expect(phone.headline).to_have_text("For Player 1’s eyes only")
        assert shows_no_word(phone)
        assert phone.word() == word

    phone.tap("Pass the phone")
    phone.page.go_back()
    assert shows_no_word(phone)
    phone.page.go_forward()
    expect(phone.headline).to_have_text("Hand the phone to Player 2")


def test_a_double_tap_moves_on_once_however_fast_the_answer(phone):
    phone.page.clock.install()
    phone.start_game()
    delay = Delay(phone, phone.page.url)
    phone.button("I'm Player 1").dblclick()
    delay.release()
    phone.settle()
    expect(phone.headline).to_have_text("For Player 1’s eyes only")

    hold_the_clock(phone)
    phone.skip_settling()
    tap_where(phone, phone.button("Pass the phone"))
    tap_where(phone, phone.button("I'm Player 2"))
    expect(phone.headline).to_have_text("Hand the phone to Player 2")
    phone.tap("I'm Player 2")
    expect(phone.headline).to_have_text("For Player 2’s eyes only")


def test_a_failed_request_keeps_the_screen_and_its_retry_counts_once(phone):
    phone.start_game()
    # Screen readers miss the text of a live region that has only just been put in the page.
    phone.page.evaluate("""new MutationObserver(() => { window.toastMoved = true; })
        .observe(document.querySelector("main"), { childList: true })""")
    failures = {
        "no signal": lambda route: route.abort(),
        "a proxy with no server": lambda route: route.fulfill(status=502),
        "done, but the answer is lost": lambda route: (route.fetch(), route.abort()),
    }
    for number, (failure, fail) in enumerate(failures.items(), start=1):
        phone.page.route(phone.page.url, fail, times=1)
        phone.tap(f"I'm Player {number}")
        cause = "The server is having trouble" if "server" in failure else "No signal"
        expect(phone.toast).to_contain_text(f"{cause}. Nothing is lost.")
        expect(phone.headline).to_have_text(f"Hand the phone to Player {number}")
        phone.tap("Try again")
        expect(phone.headline).to_have_text(f"For Player {number}’s eyes only")
        expect(phone.toast).to_be_empty()
        phone.tap("Pass the phone" if number < 3 else "Start clues")
    expect(phone.table).not_to_contain_text("Looked again")
    assert not phone.page.evaluate("window.toastMoved")


def test_a_tab_that_fell_behind_catches_up_and_shows_nobody_else_s_card(phone):
    phone.start_game().tap("I'm Player 1")
    other = Phone(phone.page.context.new_page())
    other.page.goto(phone.page.url)
    phone.tap("Pass the phone", "I'm Player 2")
    other.hold()
    expect(other.headline).to_have_text("For Player 2’s eyes only")
    expect(other.shown_word).to_have_count(0)


def test_a_browser_with_cookies_off_is_told_so(phone):
    phone.page.goto("/")
    phone.page.context.clear_cookies()
    phone.tap("Start a game")
    phone.says("Cookies are turned off")
