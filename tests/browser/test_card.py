"""The word is in the page only while its card is held or tapped open."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import HOLD
from tests.browser.wires import Delay


@pytest.fixture
def player(phone):
    phone.page.goto("/")
    phone.tap("Start a game", "I'm Player 1")
    return phone


def test_every_way_of_letting_go_takes_the_word_out_of_the_page(player):
    page = player.page
    covered = page.locator("[data-card]").inner_html()
    ways = {
        "release": page.mouse.up,
        "release elsewhere": lambda: (page.mouse.move(5, 400), page.mouse.up()),
        "pointer cancel": lambda: player.button(HOLD).dispatch_event("pointercancel"),
        "blur": lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        "page hide": lambda: page.evaluate("dispatchEvent(new Event('pagehide'))"),
        "escape": lambda: page.keyboard.press("Escape"),
        "another app": lambda: player.set_hidden(True),
    }
    for way, let_go in ways.items():
        player.hold()
        expect(player.shown_word).to_be_visible()
        let_go()
        assert page.locator("[data-card]").inner_html() == covered, way
        assert player.shown_word.count() == 0, way
        page.mouse.up()


def test_a_real_finger_holds_the_card_and_selects_nothing(player):
    screen = player.page.context.new_cdp_session(player.page)
    box = player.button(HOLD).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    for ending in ("touchEnd", "touchCancel"):
        touch("touchStart", {"x": x, "y": y})
        expect(player.shown_word).to_be_visible()
        # A thumb that slides must not start a scroll, which would cancel the hold.
        touch("touchMove", {"x": x, "y": y - 60})
        player.page.evaluate("new Promise(requestAnimationFrame)")
        expect(player.shown_word).to_be_visible()
        touch(ending)
        expect(player.shown_word).to_have_count(0)

    screen.send("Input.synthesizeTapGesture", {"x": x, "y": y, "duration": 1200})
    expect(player.shown_word).to_have_count(0)
    assert player.page.evaluate("String(getSelection())") == ""
    assert not player.button(HOLD).evaluate(
        "(card) => card.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    )


def test_a_word_that_arrives_after_the_finger_lifts_is_not_shown(player):
    delay = Delay(player, "**/card/")
    player.hold()
    player.page.mouse.up()
    with player.page.expect_event("requestfinished"):
        delay.release()
    player.page.evaluate("new Promise(requestAnimationFrame)")
    assert player.shown_word.count() == 0
    assert player.word()


def test_a_card_that_was_tapped_open_closes_on_any_other_tap(player):
    toggle = player.button("Tap to show or hide")
    for other in (toggle, player.headline):
        toggle.tap()
        expect(player.shown_word).to_be_visible()
        expect(toggle).to_have_attribute("aria-pressed", "true")
        other.tap()
        expect(player.shown_word).to_have_count(0)


def test_with_no_signal_the_card_says_so_and_works_again_later(player):
    player.page.context.set_offline(True)
    player.hold()
    expect(player.toast).to_contain_text("No signal")
    player.page.mouse.up()
    player.page.context.set_offline(False)
    assert player.word()
