"""What another player does never gets in the way of what this one is doing."""

from playwright.sync_api import expect

from tests.browser.driver import HOLD


def test_half_typed_text_and_its_caret_survive_a_whole_round(phone, new_party):
    party = new_party(chat="on", last_chance=False)
    phone.join(party.code)
    message = phone.field("Message")
    message.fill("half typed")
    message.press("Home")
    party.host.do("say", text="hello")
    phone.says("hello")
    for phase in ("dealing", "clues", "discussion", "voting"):
        party.play_to(phase)
        phone.reaches(phase)
        phone.page.keyboard.type(">")
    expect(message).to_have_value(">>>>half typed")


def test_a_half_typed_clue_survives_chat_and_comings_and_goings(phone, new_party, new_guest):
    party = new_party(chat="on", clues="typed")
    phone.join(party.code)
    party.play_to("clues")
    while any(player.has_turn for player in party):
        party.do(party.host, "end_turn")
    clue = phone.field("Your clue")
    expect(clue).to_be_focused()
    phone.page.keyboard.type("half")
    new_guest("Late", party.code).do("say", text="hello")
    phone.says("hello")
    phone.page.keyboard.type(" typed")
    expect(clue).to_have_value("half typed")


def test_focus_and_a_held_card_stay_put_within_a_phase(phone, new_party):
    party = new_party()
    phone.join(party.code)
    party.play_to("dealing")
    expect(phone.headline).to_have_text("The cards are dealt")
    expect(phone.headline).to_be_focused()
    phone.hold()
    expect(phone.shown_word).to_be_visible()
    party.do(party.host, "ready")
    expect(phone.row("P1")).to_contain_text("Ready")
    expect(phone.shown_word).to_be_visible()
    expect(phone.button(HOLD)).to_be_focused()

    # A new deal must not leave the old word under the finger, nor in the card's memory.
    party.do(party.host, "scrap_round")
    expect(phone.shown_word).to_have_count(0)
    phone.page.mouse.up()
    with phone.page.expect_request("**/card/"):
        phone.word()

    party.play_to("clues")
    phone.reaches("clues")
    phone.button(HOLD).focus()
    for _ in range(2):
        headline = phone.headline.inner_text()
        party.do(party.host, "end_turn")
        expect(phone.headline).not_to_have_text(headline)
        expect(phone.button(HOLD)).to_be_focused()


def test_a_new_phase_leaves_an_open_sheet_alone(phone, new_party):
    party = new_party()
    phone.join(party.code).follow("Players")
    phone.field("New name for Ann").fill("Annab")
    party.play_to("dealing")
    phone.reaches("dealing")
    phone.page.keyboard.type("el")
    phone.tap("Back to the game")
    expect(phone.row("Annabel")).to_be_visible()

    phone.tap("Rules")
    party.play_to("clues")
    phone.reaches("clues")
    expect(phone.button("Close")).to_be_focused()
