"""A host turns the watch link on, and a phone plays along beside a television."""

from playwright.sync_api import expect

from tests.rooms.audience.watchers import turn_on


def test_a_phone_picks_and_a_television_shows_what_the_audience_said(open_phone, new_party):
    party, phone = new_party(4), open_phone()
    television, path = open_phone(viewport={"width": 1280, "height": 720}), turn_on(party)
    television.page.goto(path)
    television.says("Scan to play along")
    phone.page.goto(path)
    phone.says("You’re in the audience")
    phone.is_connected()

    imposter = party.play_to("voting").imposter()
    phone.tap(f"Vote for {imposter.name}")
    phone.says(f"You picked {imposter.name}. You can still change it.")
    phone.page.reload()
    expect(phone.button(f"Vote for {imposter.name}")).to_have_attribute("aria-pressed", "true")
    phone.tap("😱")
    expect(television.page.locator("#recent-reactions")).to_have_text("😱")
    party.play_to("result")
    television.says(f"The audience said {imposter.name}, 100%")
    phone.says("Your right picks: 1 of 1")


def test_the_host_offers_a_seat_and_the_viewer_takes_it(phone, open_phone):
    phone.create_room()
    viewer = open_phone()
    phone.follow("Audience")
    phone.tap("Turn the watch link on")
    viewer.page.goto(phone.sheet.locator("#watch-link [data-link]").inner_text())
    viewer.says("You’re in the audience")
    viewer.is_connected()
    viewer.tap("Ask for a seat")
    viewer.says("you’re in the draw")
    phone.tap("Offer a seat to a random viewer")
    phone.says("1 viewer has been offered a seat")
    viewer.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(viewer.page.get_by_role("link", name="Take the seat")).to_be_in_viewport()
    viewer.follow("Take the seat")
    viewer.field("Your name").fill("Bo")
    viewer.tap("Join")
    phone.follow("Back to the game")
    expect(phone.row("Bo")).to_be_visible()
