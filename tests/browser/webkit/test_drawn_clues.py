"""Drawing in WebKit. Its driver for GTK hands a finger's moves to the page as a mouse's."""

from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from tests.browser.driver import numbered, odd_one_out
from tests.browser.test_drawn_clues import CORNER, VIEW, is_corner


def draw(phone):
    phone.wait(lambda: phone.find("#paper-note").text == "Draw one stroke here", "the paper")
    box = phone.window.execute_script(
        "return document.querySelector('#paper svg').getBoundingClientRect()"
    )
    scale = box["width"] / 1000
    actions = ActionBuilder(phone.window, mouse=PointerInput("touch", "finger"), duration=0)
    for number, (x, y) in enumerate(CORNER):
        hand = actions.pointer_action
        hand.move_to_location(round(box["x"] + x * scale), round(box["y"] + y * scale))
        if not number:
            hand.pointer_down()
    hand.pointer_up()
    actions.perform()


def test_a_drawn_round_on_one_phone(open_webkit):
    phone = open_webkit()
    phone.visit("/play/setup/?clues=drawn")
    phone.tap("Start a game")
    phone.reaches("dealing")
    names, words = numbered(len(phone.window.find_elements("css selector", "#roster .row"))), {}
    for name in names:
        phone.tap(f"I'm {name}")
        words[name] = phone.word()
        phone.tap("Start clues" if name == names[-1] else "Pass the phone")

    assert phone.find("#paper").value_of_css_property("touch-action") == "none"
    for count in range(1, len(names) + 1):
        draw(phone)
        assert phone.window.execute_script(f"return {VIEW}") == [0, 0, 1]
        phone.wait(lambda: phone.control("Keep it").is_enabled(), "the stroke")
        phone.tap("Keep it")
        phone.find(f"#stroke{count - 1}")
    assert is_corner(phone.find("#stroke0 path").get_attribute("data-points"))

    phone.find("#to-menu").click()
    phone.tap("Open the vote")
    phone.pick(odd_one_out(words))
    phone.find("#paper .is-lit")
    phone.tap("Vote them out", "No guess", "Share the drawing")
    described = phone.find("#picture img").get_attribute("alt")
    assert all(word in described for word in words.values())
