"""The word is in the page only while its card is held or tapped open."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import HOLD
from tests.browser.wires import Delay


@pytest.fixture
def holder(phone):
    phone.page.goto("/")
    phone.tap("Start a game", "I'm Player 1")
    return phone


def test_every_way_of_letting_go_takes_the_word_out_of_the_page(holder):
    page = holder.page
    covered = page.locator("[data-card]").inner_html()
    ways = {
        "release": page.mouse.up,
        "release elsewhere": lambda: (page.mouse.move(5, 400), page.mouse.up()),
        "pointer cancel": lambda: holder.button(HOLD).dispatch_event("pointercancel"),
        "blur": lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        "page hide": lambda: page.evaluate("dispatchEvent(new Event('pagehide'))"),
        "escape": lambda: page.keyboard.press("Escape"),
        "another app": lambda: holder.set_hidden(True),
    }
    for way, let_go in ways.items():
        holder.hold()
        expect(holder.shown_word).to_be_visible()
        let_go()
        assert page.locator("[data-card]").inner_html() == covered, way
        assert holder.shown_word.count() == 0, way
        page.mouse.up()


def test_a_real_finger_holds_the_card_and_selects_nothing(holder):
    screen = holder.page.context.new_cdp_session(holder.page)
    box = holder.button(HOLD).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    for ending in ("touchEnd", "touchCancel"):
        touch("touchStart", {"x": x, "y": y})
        expect(holder.shown_word).to_be_visible()
        # A thumb that slides must not start a scroll, which would cancel the hold.
        touch("touchMove", {"x": x, "y": y - 60})
        holder.page.evaluate("new Promise(requestAnimationFrame)")
        expect(holder.shown_word).to_be_visible()
        touch(ending)
        expect(holder.shown_word).to_have_count(0)

    screen.send("Input.synthesizeTapGesture", {"x": x, "y": y, "duration": 1200})
    expect(holder.shown_word).to_have_count(0)
    assert holder.page.evaluate("String(getSelection())") == ""
    assert not holder.button(HOLD).evaluate(
        "(card) => card.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    )


def test_a_word_that_arrives_after_the_finger_lifts_is_not_shown(holder):
    delay = Delay(holder, "**/card/")
    holder.hold()
    holder.page.mouse.up()
    with holder.page.expect_event("requestfinished"):
        delay.release()
    holder.page.evaluate("new Promise(requestAnimationFrame)")
    assert holder.shown_word.count() == 0
    assert holder.word()


def test_a_card_that_was_tapped_open_closes_on_any_other_tap(holder):
    toggle = holder.button("Tap to show or hide")
    for other in (toggle, holder.headline):
        toggle.tap()
        expect(holder.shown_word).to_be_visible()
        expect(toggle).to_have_attribute("aria-pressed", "true")
        other.tap()
        expect(holder.shown_word).to_have_count(0)


def test_with_no_signal_the_card_says_so_and_works_again_later(holder):
    holder.page.context.set_offline(True)
    holder.hold()
    expect(holder.toast).to_contain_text("No signal")
    holder.page.mouse.up()
    holder.page.context.set_offline(False)
    assert holder.word()
