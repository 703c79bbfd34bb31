"""A table's region, and cards for children who cannot read, with and without signal."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import numbered
from tests.browser.offline.moves import quick_play

GAMES = """() => Object.values(localStorage).map((text) => JSON.parse(text).game).filter(Boolean)"""


def test_setup_follows_the_browser_into_each_language(open_phone):
    phone = open_phone(locale="en-GB")
    phone.page.goto("/play/setup/")
    phone.unfold("Words")
    summary = phone.page.locator("#setting-words summary")
    expect(phone.field("British English")).to_be_checked()
    expect(summary).not_to_contain_text("Region")
    phone.field("American English").check()
    expect(summary).to_contain_text("Region: American English")
    phone.choose(language="es")
    expect(phone.field("Español de Latinoamérica")).to_be_checked()
    expect(phone.field("American English")).to_be_hidden()
    phone.choose(language="de")
    expect(summary).not_to_contain_text("Region")


def test_a_game_without_signal_has_the_browsers_region(open_phone):
    phone = open_phone(locale="en-GB")
    phone.page.route("**/offline/move/", lambda route: route.abort())
    quick_play(phone)
    assert [game["options"]["region"] for game in phone.page.evaluate(GAMES)] == ["uk"]


@pytest.mark.parametrize("address", ["/play/setup/?players=3", "/offline/setup/?players=3"])
def test_in_a_kids_game_every_picture_fills_its_card(phone, address):
    phone.page.route("**/offline/move/", lambda route: route.abort())
    phone.page.goto(address)
    phone.choose(packs="en/kids-easy", mode="classic")
    phone.tap("Start a game")
    phone.says("If your picture is 🤫")
    pictures = []
    for name in numbered(3):
        phone.tap(f"I'm {name}")
        phone.hold()
        parts = (phone.page.locator(f".card-{part}") for part in ("face", "picture", "word"))
        card, picture, word = (part.bounding_box()["height"] for part in parts)
        assert picture > max(card / 2, 3 * word)
        pictures.append(phone.page.locator(".card-picture").inner_text())
        phone.page.mouse.up()
        phone.tap("Start clues" if name == "Player 3" else "Pass the phone")
    assert pictures.count("🤫") == 1
