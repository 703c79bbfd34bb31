"""Crossing off, the last ballot, and the big screen's show."""

from playwright.sync_api import expect

from tests.browser.driver import tap_where
from tests.browser.wires import Wire

TELEVISION = {"width": 1280, "height": 720}
COUNT_DRUMROLLS = """() => {
    window.drumrolls = 0;
    AudioBufferSourceNode.prototype.start = () => { window.drumrolls += 1; };
}"""


def crosses(phone):
    return phone.page.locator(".row:has(.trust[aria-pressed=true]) .row-name")


def test_crosses_stay_on_the_phone_for_one_deal_and_the_last_ballot_is_confirmed(phone, new_party):
    party, wire = new_party(3), Wire(phone)
    phone.join(party.code)
    party.play_to("clues")
    phone.from_menu("Cross off those you trust")
    phone.tap("Cross off P1", "Cross off P2", "Cross off P1")
    party.play_to("voting")
    phone.reaches("voting")
    phone.page.reload()
    phone.is_connected()
    expect(crosses(phone)).to_have_text(["P2"])
    phone.from_menu("Cross off those you trust")
    expect(phone.button("Vote for P3")).to_be_hidden()
    phone.tap("Cross off P3", "Cross off P3", "Done")

    for player in party:
        party.do(player, "cast_ballot", target=party[player is party.host].id)
    phone.says("Your ballot will close the vote")
    expect(phone.button("Cast my ballot")).to_be_disabled()
    phone.tap("Vote for P3", "Vote for P1")
    expect(phone.button("Vote for P1")).to_have_attribute("aria-pressed", "true")
    phone.tap("Cast my ballot")
    phone.says("3 votes")
    assert [one["target"] for one in wire.commands("cast_ballot")] == [str(party.host.id)]

    party.host.wait(lambda: party.host.phase != "voting")
    party.do(party.host, "scrap_round")
    party.play_to("clues")
    phone.reaches("clues")
    expect(crosses(phone)).to_have_count(0)


def test_a_shared_phone_forgets_the_crosses_when_it_changes_hands(phone):
    phone.start_game(3, group_vote="False").deal(3)
    phone.tap("Open the vote", "I'm Player 1")
    phone.from_menu("Cross off those you trust")
    phone.tap("Cross off Player 3", "Done")
    expect(crosses(phone)).to_have_text(["Player 3"])
    phone.tap("Not me: go back", "I'm Player 1")
    phone.follow("Menu")
    expect(phone.button("Cross off those you trust")).to_be_visible()
    expect(crosses(phone)).to_have_count(0)
    assert phone.page.evaluate("sessionStorage.getItem('imposter-trusted')") is None


def test_the_big_screen_floats_reactions_and_drums_unless_still_or_muted(open_phone, new_party):
    party = new_party(4, chat="on")
    party.do(party.host, "react", emoji="👀")
    screen = open_phone(viewport=TELEVISION, reduced_motion="no-preference")
    screen.page.goto(f"/r/{party.code}/screen/")
    screen.is_connected()
    screen.page.evaluate(COUNT_DRUMROLLS)
    tap_where(screen, screen.headline)
    party.do(party.host, "react", emoji="😱")
    expect(screen.page.locator("#floating .reaction")).to_have_text(["😱"])

    def drumrolls_after_a_vote():
        party.play_to("voting")
        screen.reaches("voting")
        party.play_to("last_chance")
        screen.reaches("last_chance")
        return screen.page.evaluate("drumrolls")

    assert drumrolls_after_a_vote() == 1
    screen.page.get_by_label("Mute sound and vibration").press("Enter")
    assert drumrolls_after_a_vote() == 1
    screen.page.get_by_label("Mute sound and vibration").press("Enter")
    screen.page.emulate_media(reduced_motion="reduce")
    assert drumrolls_after_a_vote() == 1
    expect(screen.page.locator("#drumroll")).to_be_hidden()
    party.do(party[1], "react", emoji="😂")
    screen.says("😂")
    assert "😂" not in screen.page.locator("#floating").inner_text()
