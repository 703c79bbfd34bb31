"""Over plain HTTP, WebKit keeps a page for Back even if it is marked `no-store`."""

from tests.browser.driver import HOLD, numbered


def test_back_shows_no_card_without_scripts(open_webkit):
    phone = open_webkit(scripts=False)
    phone.visit("/")
    phone.fill("players", "3")
    phone.tap("Start a game")
    for name in numbered(3):
        phone.tap(f"I'm {name}", HOLD)
        assert phone.find("[data-word]").text
        phone.tap("Start clues" if name == "Player 3" else "Pass the phone")
        phone.find("#headline")

        phone.window.back()
        assert "data-word" not in phone.window.page_source
        phone.window.forward()
        assert "data-word" not in phone.window.page_source
    phone.reaches("clues")
