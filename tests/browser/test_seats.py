"""Inviting, losing and regaining a seat, and changing hosts."""

import pytest
from playwright.sync_api import expect

from tests.browser.clocks import pass_time
from tests.browser.driver import odd_one_out

# What a browser withholds from a page on a home network, which has no HTTPS.
PLAIN_HTTP = """
    for (const name of ["share", "clipboard", "wakeLock", "serviceWorker"]) {
        delete Navigator.prototype[name];
    }
    delete Crypto.prototype.randomUUID;
"""


def test_a_lost_seat_is_handed_back_by_the_host_and_a_witness(open_phone, new_guest):
    host, witness, returner = open_phone("Ann"), open_phone("Bo"), open_phone("Cy")
    code = host.create_room()
    witness.join(code)
    lost = new_guest("Cy", code)
    expect(host.row("Cy")).to_be_visible()
    host.tap("Start round")
    lost.wait(lambda: lost.phase == "dealing")
    word = lost.word()
    lost.disconnect()
    expect(host.row("Cy")).to_contain_text("Away")

    returner.page.goto(f"/r/{code}/")
    returner.unfold("I already had a seat")
    host.page.set_viewport_size({"width": 375, "height": 400})
    host.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    returner.tap("Cy")
    expect(host.button("Let them in")).to_be_in_viewport()
    host.tap("Let them in")
    expect(host.button("Let them in")).to_be_hidden()
    returner.says("Agreed so far: Ann. Waiting for Bo")
    witness.tap("Let them in")

    expect(returner.row("Cy").get_by_text("You")).to_be_visible()
    returner.is_connected()
    assert returner.word() == word
    witness.says("Cy is back on another phone.")
    assert lost.post(f"/r/{code}/card/", step=lost.step).status_code == 409


def test_a_removed_player_is_told_and_stays_out_until_let_back_in(open_phone):
    host = open_phone("Ann")
    guest = open_phone("Bo").join(host.create_room())
    host.follow("Players")
    host.confirm("Remove Bo", "Yes, remove Bo")
    guest.says("The host removed you from this room.")
    guest.follow("Try again")
    expect(guest.field("Your name")).to_have_count(0)
    expect(host.page.locator("#roster > li")).to_have_count(1)
    host.tap("Let Bo back in")
    guest.follow("Try again")
    expect(guest.field("Your name")).to_be_visible()


def test_a_player_who_is_let_back_in_has_their_points(open_phone):
    host = open_phone("Ann")
    code = host.create_room()
    phones = {"Ann": host, **{name: open_phone(name).join(code) for name in ("Bo", "Cy")}}
    host.tap("Start round")
    imposter = odd_one_out({name: phone.word() for name, phone in phones.items()})
    civilian = "Cy" if imposter == "Bo" else "Bo"
    host.tap("Start clues", "Open the vote")
    for name, phone in phones.items():
        phone.vote_for(civilian if name == imposter else imposter)
    phones[imposter].tap("No guess")
    before = host.scores()
    assert before[civilian] == 1

    host.follow("Players")
    host.confirm(f"Remove {civilian}", f"Yes, remove {civilian}")
    host.tap(f"Let {civilian} back in")
    phones[civilian].page.goto(f"/r/{code}/")
    expect(phones[civilian].field("Your name")).to_have_value(civilian)
    assert phones[civilian].join(code).scores() == before


def test_a_host_whose_cookies_were_cleared_is_led_back_to_their_seat(phone, new_guest):
    code = phone.create_room()
    guests = [new_guest(name, code) for name in ("Bo", "Cy")]
    expect(phone.row("Cy")).to_be_visible()
    phone.tap("Start round")
    phone.reaches("dealing")
    phone.page.context.clear_cookies()
    phone.button("Tap to show or hide").click()
    for cancels in (True, False):
        phone.unfold("I already had a seat")
        phone.tap("Ann")
        phone.says("Your number is")
        if cancels:
            phone.tap("Cancel my request")
            expect(phone.page.get_by_role("alert")).to_have_count(0)
    for guest in guests:
        guest.wait(lambda guest=guest: "says they are" in guest.snapshot["panel"])
        guest.do("answer_claim", claim=2, approve=True)
    expect(phone.button("Start clues")).to_be_visible()


def test_a_player_takes_over_once_the_host_has_been_away_a_minute(site, phone, new_party):
    party = new_party()
    phone.join(party.code)
    party.host.disconnect()
    expect(phone.page.get_by_role("button", name="Take over as host")).to_be_disabled()
    pass_time(site, phone, 60)
    phone.tap("Take over as host")
    phone.says("Ann is now the host.")
    phone.tap("Start round")
    phone.reaches("dealing")


def test_timers_agree_on_phones_whose_clocks_are_minutes_wrong(site, open_phone, new_party):
    party = new_party(1, discussion_minutes=5)
    phones = [open_phone("Fast"), open_phone("Slow")]
    for phone, error in zip(phones, (420, -420), strict=True):
        phone.page.clock.install(time=phone.page.evaluate("Date.now() / 1000") + error)
        phone.join(party.code)
    party.play_to("discussion")
    party.host.disconnect()
    fast, slow = (phone.seconds_left() for phone in phones)
    assert fast == pytest.approx(300, abs=20)
    assert slow == pytest.approx(fast, abs=5)
    pass_time(site, phones[0], 300)
    for phone in phones:
        phone.reaches("voting")


def test_without_https_the_link_is_still_copied_and_the_room_still_plays(phone):
    phone.page.add_init_script(PLAIN_HTTP)
    phone.create_room()
    phone.set_up_room(chat=True)
    for is_in_sheet in (False, True):
        if is_in_sheet:
            phone.follow("Players")
        place = phone.sheet if is_in_sheet else phone.table
        place.get_by_role("button", name="Share the link").click()
        expect(phone.toast).to_have_text("Link copied.")
        phone.page.keyboard.press("Escape")
        phone.field("Message").press("Control+v")
        expect(phone.field("Message")).to_have_value(phone.page.url)
        phone.field("Message").fill("something else")
        phone.field("Message").press("Control+a")
        phone.field("Message").press("Control+x")
    phone.say("hello")
    expect(phone.page.get_by_role("log")).to_contain_text("hello")


def test_the_link_is_copied_if_sharing_fails_but_not_if_it_is_called_off(open_phone):
    phone = open_phone("Ann", permissions=["clipboard-read", "clipboard-write"])
    phone.create_room()
    phone.page.evaluate("navigator.clipboard.writeText('untouched')")
    for error, copied in (("AbortError", "untouched"), ("NotAllowedError", phone.page.url)):
        phone.page.evaluate(
            "(name) => { navigator.share = () => Promise.reject(new DOMException('', name)); }",
            error,
        )
        phone.tap("Share the link")
        assert phone.page.evaluate("navigator.clipboard.readText()") == copied
