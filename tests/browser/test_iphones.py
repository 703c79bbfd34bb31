"""What an iPhone does differently, imitated in Chromium. `webkit/` has the engine itself."""

import re

import pytest
from playwright.sync_api import expect

NOTCH, LANDSCAPE = 47, {"width": 844, "height": 390}

# Safari's rule: a wake lock is granted only just after a tap.
SAFARI_WAKE_LOCK = """
    let isJustAfterTap = false;
    addEventListener("pointerup", () => {
        isJustAfterTap = true;
        setTimeout(() => (isJustAfterTap = false), 500);
    }, true);
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (!isJustAfterTap) throw new DOMException("", "NotAllowedError");
        const lock = { released: false, release: async () => void (lock.released = true) };
        locks.push(lock);
        return lock;
    };
"""
LOCKS_HELD = "locks.filter(({ released }) => !released).length"
UNDER_THE_NOTCH = """(notch) => [...document.querySelectorAll("a, button, input, h1, p, summary")]
    .filter((element) => element.checkVisibility() && !element.matches(".visually-hidden, .toast"))
    .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < notch || right > innerWidth - notch;
    })
    .map((element) => element.outerHTML.slice(0, 80))"""


def holds_locks(phone, count):
    phone.page.wait_for_function(f"() => {LOCKS_HELD} === {count}")


@pytest.mark.parametrize("is_big_screen", [False, True])
def test_a_tap_keeps_the_screen_on(phone, new_party, is_big_screen):
    party, page = new_party(3), phone.page
    page.add_init_script(SAFARI_WAKE_LOCK)
    page.clock.install()
    if is_big_screen:
        page.goto(f"/r/{party.code}/screen/")
    else:
        phone.join(party.code)
    hint = page.get_by_text("Tap to keep the screen on")
    expect(hint).to_be_visible()
    phone.headline.tap()
    holds_locks(phone, 1)
    expect(hint).to_be_hidden()

    # A phone that is left in the lobby may rest.
    page.clock.fast_forward("06:00")
    holds_locks(phone, int(is_big_screen))
    phone.headline.tap()
    party.do(party.host, "start_round")
    phone.reaches("dealing")
    page.clock.fast_forward("06:00")
    holds_locks(phone, 1)

    phone.set_hidden(True)
    page.evaluate("locks.forEach((lock) => lock.release())")
    phone.set_hidden(False)
    expect(hint).to_be_visible()
    phone.headline.tap()
    holds_locks(phone, 1)


def test_a_turn_is_plain_to_see_and_moves_nothing(phone, new_party):
    party = new_party(2)
    phone.join(party.code)
    sign, masthead = phone.page.get_by_text("Your turn!"), phone.page.get_by_role("banner")
    expect(sign).to_be_hidden()
    box = masthead.bounding_box()

    party.do(party.host, "start_round")
    expect(sign).to_be_in_viewport()
    expect(masthead).to_have_css("background-color", "rgb(201, 236, 75)")
    assert masthead.bounding_box() == box
    phone.tap("I'm ready")
    expect(sign).to_be_hidden()


def test_nothing_lies_under_the_notch_in_landscape(open_phone, new_party):
    phone, party = open_phone("Ann", viewport=LANDSCAPE), new_party(2)
    page = phone.page
    insets = {"left": NOTCH, "right": NOTCH, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )

    def assert_is_clear():
        assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") == LANDSCAPE["width"]

    for path in ("/", "/words/", "/rules/", "/play/setup/", f"/r/{party.code}/screen/"):
        page.goto(path)
        assert_is_clear()
    phone.join(party.code)
    assert_is_clear()
    party.do(party.host, "start_round")
    phone.reaches("dealing")
    assert_is_clear()


def test_only_an_older_browser_is_told_so(phone):
    notice = phone.page.get_by_text("This browser is too old")
    phone.page.goto("/")
    expect(notice).to_be_hidden()

    def forget_container_queries(route):
        css = route.fetch().text().replace("container-type", "unheard-of")
        route.fulfill(body=css, content_type="text/css")

    phone.page.route(re.compile(r"\.css$"), forget_container_queries)
    phone.page.reload()
    expect(notice).to_be_in_viewport()
