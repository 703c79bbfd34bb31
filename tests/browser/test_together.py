"""Clues typed together, and their turning over."""

from playwright.sync_api import expect

DELAYS = """[...document.querySelectorAll("[data-turns]")]
    .flatMap((clue) => clue.getAnimations()).map((turn) => turn.effect.getTiming().delay)"""


def test_a_call_is_offered_it_and_the_clues_are_turned_over_in_turn(open_phone, new_guest):
    host = open_phone("Ann", reduced_motion="no-preference")
    host.page.goto("/r/new/")
    offer = host.page.get_by_label("Type clues together")
    expect(offer).to_be_hidden()
    host.page.get_by_label("On a call").check()
    offer.check()
    host.field("Your name").fill("Ann")
    host.tap("Create a room")
    host.says("Typed together")
    code = host.page.locator("[data-code]").inner_text()
    ben, cleo = new_guest("Ben", code), new_guest("Cleo", code)
    host.tap("Start round", "Start clues")
    host.reaches("clues")

    # Somebody else's clue leaves what is being typed alone.
    host.field("Your clue").fill("Zigzag")
    ben.wait(lambda: ben.phase == "clues")
    ben.do("give_clue", text="Xylem")
    expect(host.row("Ben")).to_contain_text("Typed")
    host.tap("Give clue")
    host.says("Your clue is “Zigzag”")
    assert "Xylem" not in host.page.content()
    assert "Zigzag" not in str(cleo.frames)

    cleo.do("give_clue", text="Xylem")
    host.reaches("discussion")
    assert host.page.evaluate(DELAYS) == [600, 1500, 2400]
    expect(host.row("Cleo")).to_contain_text("Xylem")
    host.page.reload()
    assert host.page.evaluate(DELAYS) == []
