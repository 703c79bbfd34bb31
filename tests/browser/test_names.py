"""Names on one phone, with signal and without: in which language, and why one is refused."""

import pytest
from playwright.sync_api import expect

SAM_WITH_A_CYRILLIC_A = "S\u0430m"

with_and_without_signal = pytest.mark.parametrize("start", ["/", "/offline/start/"])


def start_game(phone, start):
    phone.page.goto(start)
    phone.tap("Start a game")
    phone.reaches("dealing")


@with_and_without_signal
def test_unnamed_players_follow_a_switch_of_language(phone, start):
    start_game(phone, start)
    game = phone.page.url
    phone.field("Your name").fill("Ann")
    phone.tap("I'm Player 1", "Pass the phone")
    for language, label in (("es", "Soy Jugador 2"), ("de", "Ich bin Spieler 2")):
        phone.page.goto(f"/language/{language}/")
        phone.page.goto(game)
        expect(phone.button(label)).to_be_visible()
    phone.page.locator("input[name=name]").fill("spieler 3")
    phone.tap("Ich bin Spieler 2")
    expect(phone.toast).to_contain_text("Spieler 3")
    phone.page.locator("a[data-sheet]").first.click()
    expect(phone.page.locator("#name_1")).to_have_value("Ann")
    expect(phone.page.locator("#name_5")).to_have_value("Spieler 5")


@with_and_without_signal
def test_a_name_that_only_looks_like_anothers_is_refused(phone, start):
    start_game(phone, start)
    phone.field("Your name").fill("Sam")
    phone.tap("I'm Player 1", "Pass the phone")
    phone.field("Your name").fill(SAM_WITH_A_CYRILLIC_A)
    phone.tap("I'm Player 2")
    expect(phone.toast).to_contain_text("already called Sam")


def test_with_pins_a_refusal_marks_the_field_at_fault_and_no_other(phone):
    phone.start_game(strict=True)
    marked, name = phone.page.locator("[aria-invalid=true]"), phone.field("Your name")
    name.fill("Player 2")
    phone.choose_pin("1234")
    phone.tap("I'm Player 1")
    expect(marked).to_have_attribute("name", "name")
    expect(name).to_be_focused()
    expect(phone.field("Type it again")).to_have_value("1234")

    name.fill("Ann")
    phone.field("Type it again").fill("4321")
    phone.tap("I'm Player 1")
    expect(marked).to_have_count(2)
    expect(name).to_have_attribute("aria-invalid", "false")
    expect(phone.field("Choose a four-digit PIN")).to_be_focused()
    expect(phone.field("Type it again")).to_have_value("")
