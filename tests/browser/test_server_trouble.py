"""When the server cannot store a tap, the phone says so, and the tap is not lost."""

import pytest
from playwright.sync_api import expect


def test_one_phone_says_that_the_server_is_in_trouble(new_site, open_phone):
    site = new_site()
    phone = open_phone(site=site).start_game()
    with site.unable_to_write():
        phone.button("I'm Player 1").click()
        expect(phone.page.locator("#toast")).to_contain_text("The server is having trouble")
    phone.tap("Try again")
    assert phone.word()


@pytest.mark.parametrize("has_socket", [True, False])
def test_a_room_says_so_until_the_tap_goes_through(new_site, new_party, open_phone, has_socket):
    site = new_site()
    party, phone = new_party(site=site, chat="on"), open_phone("Ann", site)
    if not has_socket:
        phone.page.route_web_socket("**/socket/**", lambda socket: socket.close())
    phone.join(party.host.code)
    notice = phone.page.get_by_text("Server trouble")
    with site.unable_to_write():
        phone.button("👍").click()
        expect(notice).to_be_visible(timeout=20_000)
    expect(notice).to_be_hidden(timeout=20_000)
    assert site.sql("SELECT 1 FROM rooms_room WHERE state LIKE '%👍%'")
