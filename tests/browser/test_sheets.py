"""Players, options and own words, in a sheet over the game."""

from playwright.sync_api import expect

from tests.browser.driver import WORDS, numbered
from tests.browser.wires import Delay


def test_players_and_rules_change_between_rounds_without_leaving_the_game(phone):
    phone.start_game(last_chance=False).deal()
    address = phone.page.url
    phone.follow("Players")
    phone.field("New name for Player 1").fill("player  2")
    phone.tap("Save the names")
    expect(phone.sheet.get_by_role("alert")).to_contain_text("already called")
    phone.field("New name for Player 1").fill("Ann")
    phone.tap("Save the names")
    for name in ("Bo", "Cy"):
        phone.field("Add a player").fill(name)
        phone.field("Add a player").press("Enter")
        phone.settle()
        expect(phone.field("Add a player")).to_be_focused()
    phone.tap("Back to the game")
    expect(phone.row("Bo")).to_contain_text("Joins next round")

    phone.vote_out("Ann")
    phone.follow("Players")
    phone.confirm("Remove Cy", "Yes, remove Cy")
    phone.tap("Close")
    phone.follow("Words and rules")
    phone.page.get_by_role("button", name="Sudden death").click()
    phone.settle()
    phone.choose(match_length="3")
    phone.add_own_words()
    phone.tap("Save")
    expect(phone.sheet).to_be_hidden()

    phone.tap("Play again")
    phone.says("of 3")
    words = phone.deal(["Ann", *numbered(3)[1:], "Bo"])
    assert sorted(words.values()) in (["", word, word, word] for word in WORDS)
    assert phone.page.url == address


def test_choices_are_dropped_with_the_sheet_that_held_them(phone):
    phone.create_room()
    phone.follow("Words and rules")
    phone.choose(mode="classic")
    phone.unfold("Words")
    phone.tap("Add your own words")
    phone.tap("Close")
    phone.follow("Words and rules")
    expect(phone.page.locator("[name=mode][value=undercover]")).to_be_checked()


def test_a_slow_answer_is_asked_for_once_and_does_not_reopen_a_closed_sheet(phone):
    phone.start_game()
    phone.follow("Players")
    delay = Delay(phone, "**/players/")
    phone.field("Add a player").fill("Bo")
    phone.button("Add").dblclick()
    phone.button("Close").click()
    phone.tap("Close without saving")
    delay.release()
    expect(phone.row("Bo")).to_be_attached()
    expect(phone.sheet).to_be_hidden()
    assert len(delay.routes) == 1


def test_a_page_that_is_not_ours_keeps_what_was_typed_and_offers_a_retry(phone):
    phone.start_game()
    phone.follow("Players")
    phone.page.route("**/players/", lambda route: route.fulfill(body="<p>Hotel Wi-Fi"), times=1)
    phone.field("Add a player").fill("Bo")
    phone.tap("Add")
    expect(phone.field("Add a player")).to_have_value("Bo")
    phone.tap("Try again")
    expect(phone.field("New name for Bo")).to_be_visible()


def test_a_link_on_an_error_page_leaves_the_sheet(phone):
    phone.start_game()
    phone.page.context.clear_cookies()
    phone.follow("Players")
    phone.sheet.locator("a[href='/']").click()
    expect(phone.table).to_have_count(0)
    expect(phone.button("Start a game")).to_be_visible()


def test_the_kids_pack_stays_chosen_when_the_words_change_language(phone):
    phone.create_room()
    phone.follow("Words and rules")
    phone.sheet.get_by_role("button", name="For kids").click()
    phone.settle()
    phone.choose(language="es")
    expect(phone.page.locator("[name=packs][value='es/kids-easy']")).to_be_checked()
    expect(phone.page.locator("#setting-words summary")).not_to_contain_text("Random mix")


def test_closing_a_sheet_with_unsaved_typing_asks_first(phone):
    phone.start_game()
    for answer, name in (("Close without saving", "Al"), ("Save them", "Bo")):
        phone.follow("Players")
        phone.field("Add a player").fill(name)
        phone.page.keyboard.press("Escape")
        phone.tap(answer)
        expect(phone.sheet).to_be_hidden()
    expect(phone.row("Bo")).to_be_attached()
    expect(phone.row("Al")).to_have_count(0)


def test_the_players_sheet_follows_the_room_around_what_is_being_typed(phone, new_guest):
    code = phone.create_room()
    phone.follow("Players")
    phone.field("New name for Ann").fill("Anna")
    guest = new_guest("Bo", code)
    expect(phone.field("New name for Bo")).to_be_visible()
    guest.do("rename", player=guest.id, name="Bob")
    expect(phone.field("New name for Bob")).to_have_value("Bob")
    phone.tap("Back to the game")
    expect(phone.page.locator(".row-name")).to_have_text(["Anna", "Bob"])


def test_tab_stays_inside_an_open_sheet(phone):
    phone.start_game()
    for open_sheet in (lambda: phone.follow("Players"), lambda: phone.tap("Rules")):
        open_sheet()
        for key in ["Tab"] * 14 + ["Shift+Tab"] * 14:
            phone.page.keyboard.press(key)
            assert phone.page.evaluate("Boolean(document.activeElement.closest('dialog'))")
        phone.tap("Close")


def test_the_rules_sheet_follows_the_hosts_changes(phone, new_party):
    party = new_party()
    phone.join(party.code)
    party.host.set_up(one_word_clues=True, last_chance=False)
    phone.tap("Rules")
    expect(phone.page.get_by_role("dialog")).to_contain_text("A clue is one word.")
    expect(phone.page.get_by_role("dialog")).not_to_contain_text("steal the win")
