"""Troublemakers, outages and streams, as the people in a room meet them."""

from playwright.sync_api import expect

from tests.browser.wires import Wire


def test_a_ballot_without_signal_shows_its_suspect_and_only_the_last_is_sent(phone, new_party):
    party, wire = new_party(3), Wire(phone)
    phone.join(party.code)
    party.play_to("voting")
    phone.reaches("voting")
    wire.is_blocked = True
    phone.page.context.set_offline(True)
    wire.drop()
    for name in ("P1", "P2"):
        phone.tap(f"Vote for {name}")
        phone.says(f"Your ballot for {name} is waiting to be sent.")
        marked = phone.page.locator(".vote[aria-pressed=true]")
        expect(marked).to_have_accessible_name(f"Vote for {name}")

    # The waiting ballot is left to break a tie, and closes the vote as it arrives.
    for voter, target in zip(party, (2, 1, 4), strict=True):
        voter.do("cast_ballot", target=target)
    wire.is_blocked = False
    phone.page.context.set_offline(False)
    party.host.wait(lambda: party.host.phase != "voting")
    expect(phone.page.locator(".last-verdict, .reveal #headline")).to_contain_text("P2")


def test_a_watch_page_comes_back_when_streaming_resumes(phone, new_party):
    party = new_party(1, venue="stream")
    phone.page.goto(f"/r/{party.code}/screen/")
    phone.is_connected()
    party.host.set_up(venue="call")
    phone.says("Nothing to watch")
    party.host.set_up(venue="stream")
    phone.reaches("lobby")


def test_the_host_stops_seat_requests_from_one_and_allows_them_under_players(phone, open_phone):
    code, stranger = phone.create_room(), open_phone()

    def ask():
        stranger.page.goto(f"/r/{code}/")
        stranger.unfold("I already had a seat")
        stranger.tap("Ann")

    ask()
    phone.says("Another phone or tab asks for your seat.")
    phone.tap("Stop seat requests")
    stranger.says("The host has stopped seat requests.")
    stranger.page.context.clear_cookies()
    ask()
    stranger.says("The host has stopped seat requests.")
    phone.follow("Players")
    phone.tap("Allow seat requests now")
    phone.tap("Back to the game")
    ask()
    phone.tap("Refuse")
    stranger.says("You weren’t given that seat back.")
    ask()
    stranger.says("so the next must wait")


def test_a_guest_reports_a_list_without_leaving_the_room(phone, new_party):
    party = new_party(3)
    saved = party.host.post("/lists/new/", name="Rivers", words="Otter / Beaver")
    party.host.set_up(lists=saved.headers["location"].split("/")[2])
    party.play_to("result")
    phone.join(party.code)
    phone.reaches("result")
    phone.follow("Report a list")
    phone.page.get_by_role("radio", name="Offensive").check()
    phone.tap("Send the report")
    phone.says("Your report has been sent.")
    phone.follow("Back to the game")
    expect(phone.sheet).to_be_hidden()
    phone.is_connected()
