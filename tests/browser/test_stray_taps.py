"""A stray tap ends nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.clocks import hold_the_clock
from tests.browser.driver import odd_one_out, tap_where

# Keeps a reveal at its first moment, for as long as the test needs.
PAUSE_ANIMATIONS = """() => {
    const styles = new CSSStyleSheet();
    styles.replaceSync("* { animation-play-state: paused !important }");
    document.adoptedStyleSheets = [styles];
}"""


@pytest.mark.parametrize(
    ("phase", "label"), [("verdict", "Reveal the imposter"), ("last_chance", "No guess")]
)
def test_a_button_that_a_reveal_has_yet_to_show_takes_no_tap(open_phone, phase, label):
    phone = open_phone(reduced_motion="no-preference").start_game(4)
    words = phone.deal(4)
    imposter = odd_one_out(words)
    suspect = imposter if phase == "last_chance" else next(one for one in words if one != imposter)
    phone.tap("Open the vote")
    phone.pick(suspect)
    phone.page.evaluate(PAUSE_ANIMATIONS)
    phone.tap("Vote them out")
    phone.skip_settling()
    tap_where(phone, phone.page.get_by_text(label))
    phone.reaches(phase)


def test_a_button_that_another_players_tap_put_under_the_finger_takes_no_tap(phone, new_party):
    party = new_party()
    phone.page.clock.install()
    phone.join(party.code)
    party.do(party.host, "hand_over", player=3)
    phone.tap("Start round", "I'm ready")
    hold_the_clock(phone)
    for player in party:
        player.wait(lambda player=player: player.phase == "dealing")
        player.do("ready")
    phone.reaches("clues")
    expect(phone.page.locator("#actions .button").last).to_have_css("pointer-events", "none")
    phone.page.clock.run_for(500)
    expect(phone.page.locator("#actions .button").last).to_have_css("pointer-events", "auto")


def test_closing_a_secret_vote_early_says_what_it_will_do_and_a_double_tap_does_not(phone):
    phone.start_game(4, group_vote="False").deal(4)
    phone.tap("Open the vote", "I'm Player 1")
    phone.pick("Player 2")
    phone.tap("Cast my ballot")
    close = phone.page.get_by_text("Close the vote", exact=True)
    close.dblclick()
    expect(phone.button("Yes, close the vote")).to_be_hidden()
    close.click()
    phone.says("3 players have not voted")
    phone.says("can show how somebody voted")
    phone.tap("Yes, close the vote")
    phone.says("1 vote")


def test_leaving_a_room_is_confirmed(phone, new_party):
    phone.join(new_party().code).follow("Players")
    phone.confirm("Leave the room", "Cancel")
    expect(phone.row("Ann")).to_be_attached()
    phone.confirm("Leave the room", "Yes, leave the room")
    expect(phone.field("Your name")).to_be_visible()
