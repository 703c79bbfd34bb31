"""Party mix, what a result offers, the menu, and asking for another word."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import odd_one_out


def finish_round(phone, players=3):
    phone.vote_out(odd_one_out(phone.deal(players)))
    phone.tap("Wrong")


def test_one_tap_starts_a_mix_whose_second_round_says_what_is_new(phone):
    phone.page.goto("/")
    phone.tap("Party mix")
    phone.says("Round 1 of 5")
    finish_round(phone, 5)
    phone.tap("Next game")
    phone.says("Round 2 of 5")
    expect(phone.page.locator("#new-game b")).not_to_have_text("Undercover")


def test_a_result_has_a_topic_a_game_and_the_podium_in_sight(open_phone):
    phone = open_phone(viewport={"width": 320, "height": 568}).start_game()
    finish_round(phone)
    expect(phone.page.get_by_label("Finish and see the podium")).to_be_in_viewport(ratio=1)
    phone.follow("Change topic")
    expect(phone.page.locator("#setting-words[open] > summary")).to_be_in_viewport()
    phone.tap("Close", "Try Classic")
    phone.says("Round 2")
    assert "" in phone.deal().values()


def test_asking_for_another_word_shows_only_once_the_phone_has_been_round(phone):
    phone.start_game().tap("I'm Player 1")
    phone.confirm("I don’t know this word", "Ask for a new deal")
    phone.says("Carry on as usual")
    phone.tap("Pass the phone")
    phone.deal(["Player 2", "Player 3"])
    phone.says("Somebody asked for a new deal")

    phone.follow("Menu")
    phone.unfold("Restart this round")
    phone.tap("Scrap the round")
    phone.says("That round was scrapped")
    expect(phone.page.locator("#menu")).to_be_hidden()


@pytest.mark.parametrize(
    ("mode", "link"),
    [("undercover", "I don’t know this word"), ("odd_question", "I can’t answer this one")],
)
def test_a_small_phone_shows_a_host_the_way_to_a_new_deal(phone, new_guest, mode, link):
    code = phone.create_room()
    for name in ("Bo", "Cy"):
        new_guest(name, code)
    phone.set_up_room(mode=mode)
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.tap("Start round")
    phone.reaches("dealing")
    box = phone.page.get_by_text(link).bounding_box()
    assert box["y"] + box["height"] <= phone.page.locator("#actions").bounding_box()["y"]


def test_on_a_call_the_host_has_one_button_and_a_keyboard_goes_on_to_the_ballot(phone, new_party):
    party = new_party(3, venue="call")
    phone.join(party.code)
    party.host.do("hand_over", player=int(phone.table.get_attribute("data-you")))
    phone.tap("Start round", "Start clues")
    phone.reaches("clues")
    expect(phone.page.locator("#actions button")).to_have_count(1)
    phone.from_menu("Open the vote")
    for player in party:
        player.wait(lambda player=player: player.phase == "voting")
        player.do("cast_ballot", target=party[player is party.host].id)
    phone.says("Your ballot will close the vote")
    phone.button("Vote for P1").press("Enter")
    expect(phone.button("Cast my ballot")).to_be_focused()


def test_an_error_is_brought_clear_of_the_pinned_bar(open_phone):
    phone = open_phone(viewport={"width": 320, "height": 568})
    phone.page.goto("/play/setup/")
    phone.unfold("Players")
    phone.field("Player 4").fill("Ann")
    phone.field("Player 5").fill("Ann")
    phone.tap("Start a game")
    error = phone.page.locator(".field-error")
    expect(error).to_be_in_viewport(ratio=1)
    box, bar = error.bounding_box(), phone.page.locator(".action-bar").bounding_box()
    assert box["y"] + box["height"] <= bar["y"]
