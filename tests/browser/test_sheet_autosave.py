"""A sheet's autosave says that it is one, and is dropped only by somebody who was asked."""

import pytest
from playwright.sync_api import expect

NOT_SAVED = "Your changes are not saved yet."


def notice(phone):
    return phone.page.locator(".when-refilled")


def test_names_that_come_back_say_that_they_are_not_saved(phone):
    game = phone.start_game().page.url
    phone.follow("Players")
    phone.field("New name for Player 2").fill("Bea")
    expect(notice(phone)).to_be_hidden()
    phone.page.goto("/")
    phone.page.goto(game)
    phone.follow("Players")
    expect(phone.field("New name for Player 2")).to_have_value("Bea")
    phone.says(NOT_SAVED)
    phone.tap("Save the names")
    expect(phone.field("New name for Bea")).to_be_visible()
    expect(notice(phone)).to_be_hidden()


def test_choices_that_come_back_say_that_they_are_not_saved(phone):
    phone.create_room()
    phone.follow("Words and rules")
    phone.choose(mode="classic")
    expect(notice(phone)).to_be_hidden()
    phone.page.reload()
    phone.says(NOT_SAVED)


def test_a_name_typed_for_an_unnamed_player_outlasts_a_switch_of_language(phone):
    phone.page.goto(f"{phone.start_game().page.url}players/")
    phone.follow("Deutsch")
    expect(phone.page.locator("#name_2")).to_have_value("Spieler 2")
    expect(notice(phone)).to_be_hidden()
    phone.page.locator("#name_2").fill("Bea")
    phone.follow("Français")
    expect(phone.page.locator("#name_3")).to_have_value("Joueur 3")
    expect(phone.page.locator("#name_2")).to_have_value("Bea")


@pytest.mark.parametrize("is_asked", [False, True])
def test_a_sheet_that_closes_unasked_keeps_what_was_typed(phone, is_asked):
    phone.start_game()
    phone.follow("Players")
    phone.field("Add a player").fill("Bo")
    if is_asked:
        phone.tap("Close", "Close without saving")
    else:
        # As a browser does for Escape on a page that has had no tap.
        phone.sheet.evaluate(
            "(sheet) => { sheet.dispatchEvent(new Event('cancel')); sheet.close(); }"
        )
    expect(phone.sheet).to_be_hidden()
    phone.follow("Players")
    expect(phone.field("Add a player")).to_have_value("" if is_asked else "Bo")
