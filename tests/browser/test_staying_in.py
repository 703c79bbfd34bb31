"""Whatever happens to a phone, its network or the server, it comes back to its seat by itself."""

import pytest
from playwright.sync_api import expect

from rooms.live.connections import CloseCode
from tests.browser.driver import Phone, odd_one_out
from tests.browser.wires import Delay, Wire, until


def reconnecting(phone):
    return phone.page.get_by_text("Reconnecting…")


def test_a_phone_returns_to_its_seat_and_card_with_no_tap(open_phone, new_party):
    party, phone = new_party(chat="on"), open_phone("Ann", service_workers="allow")
    page, wire = phone.page, Wire(phone)
    phone.join(party.code)
    party.play_to("dealing")
    word = phone.word()

    def is_back(phone, news):
        expect(phone.page.get_by_role("log")).to_contain_text(news)
        phone.is_connected()
        expect(phone.row("Ann").get_by_text("You")).to_be_visible()
        expect(phone.page.locator("#roster > li")).to_have_count(3)
        assert phone.word() == word

    page.goto("/rules/")
    party.host.do("say", text="while away")
    page.go_back()
    is_back(phone, "while away")
    page.go_back()
    page.go_forward()
    page.reload()
    is_back(phone, "while away")

    phone.set_hidden(True)
    wire.go_deaf()
    party.host.do("say", text="while asleep")
    phone.set_hidden(False)
    is_back(phone, "while asleep")

    page.context.set_offline(True)
    wire.drop()
    expect(reconnecting(phone)).to_be_visible()
    party.host.do("say", text="between networks")
    page.context.set_offline(False)
    is_back(phone, "between networks")
    expect(reconnecting(phone)).to_be_hidden()

    second = Phone(page.context.new_page())
    second.page.goto(page.url)
    second.is_connected()
    second.say("from a second tab")
    is_back(second, "from a second tab")
    second.page.close()
    is_back(phone, "from a second tab")


def test_a_silently_dead_socket_is_noticed_and_its_command_counts_once(phone, new_party):
    party, wire = new_party(chat="on"), Wire(phone)
    phone.page.clock.install()
    phone.join(party.code)
    phone.page.route("**/poll/*", lambda route: route.abort())

    wire.go_deaf()
    wire.is_blocked = True
    phone.say("only once")
    party.host.wait(lambda: "only once" in party.host.snapshot["chat"])
    phone.page.clock.run_for(4000)
    expect(reconnecting(phone)).to_be_visible()
    expect(phone.field("Message")).to_have_value("only once")

    wire.is_blocked = False
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.field("Message")).to_have_value("")
    expect(reconnecting(phone)).to_be_hidden()
    first, second = wire.commands("say")
    assert first == second
    expect(phone.page.get_by_text("only once")).to_have_count(1)

    # With nothing to send, only the heartbeat can find out.
    wire.go_deaf()
    party.host.do("say", text="anyone there?")
    phone.page.clock.run_for(24_000)
    phone.says("anyone there?")


def test_phones_outlive_a_killed_server_with_no_reload(new_site, open_phone, new_party):
    site = new_site()
    party = new_party(site=site)
    phone = open_phone("Ann", site).join(party.code)
    party.play_to("voting")
    phone.reaches("voting")
    word, loads = phone.word(), []
    phone.page.on("load", loads.append)
    [(backup,)] = site.sql("SELECT quote(state) FROM rooms_room")

    site.kill()
    expect(reconnecting(phone)).to_be_visible()
    phone.tap("Vote for P2")
    site.start()
    phone.says("You voted for P2")
    expect(reconnecting(phone)).to_be_hidden()
    assert phone.word() == word
    assert loads == []

    # A restored backup takes the revision backwards, which must not freeze the screen.
    site.kill()
    site.sql(f"UPDATE rooms_room SET revision = 1, state = {backup}")
    site.start()
    phone.says("Tap your suspect to vote")


@pytest.mark.parametrize("how", ["refused", "swallowed"])
def test_where_sockets_are_blocked_a_round_plays_by_polling(phone, new_guest, how):
    if how == "refused":
        phone.page.route_web_socket("**/socket/*", lambda socket: socket.close())
    else:
        Wire(phone).is_blocked = True
    code = phone.create_room()
    guests = [new_guest(name, code) for name in ("Bo", "Cy")]
    expect(phone.row("Cy")).to_be_visible()
    phone.tap("Start round", "Start clues", "Open the vote", "Vote for Bo")
    words = {"Ann": phone.word()}
    for guest, other in zip(guests, reversed(guests), strict=True):
        guest.wait(lambda guest=guest: guest.phase == "voting")
        words[guest.name] = guest.word()
        guest.do("cast_ballot", target=other.id)
    is_caught = odd_one_out(words) == "Bo"
    phone.says("Bo was an imposter!" if is_caught else "Bo was not an imposter.")
    expect(reconnecting(phone)).to_be_hidden()


def test_on_a_slow_line_the_last_tap_wins_and_typing_goes_on(phone, new_party):
    party, wire = new_party(chat="on"), Wire(phone)
    phone.page.clock.install()
    phone.join(party.code)
    party.play_to("voting")
    phone.reaches("voting")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 10"))

    wire.hold()
    phone.tap("Vote for P1", "Vote for P2", "Vote for P1")
    phone.say("first.")
    phone.tap("Send")
    phone.field("Message").fill("first.and more")
    wire.release()
    expect(phone.field("Message")).to_have_value("and more")
    phone.says("You voted for P1")
    assert len(wire.commands("say")) == 1


def test_an_update_that_was_overtaken_is_dropped(phone, new_party):
    party, wire = new_party(), Wire(phone)
    phone.join(party.code)
    party.play_to("dealing")
    phone.reaches("dealing")
    *_, newest = wire.received
    wire.deliver(newest | {"board": newest["board"].replace("The cards", "The same cards")})
    wire.deliver(wire.received[0])
    assert phone.word()
    expect(phone.headline).to_contain_text("The same cards")


def test_a_tab_too_many_says_so_and_can_be_taken_up_again(phone, new_party):
    wire = Wire(phone)
    phone.join(new_party(1).code)
    until(phone.page, lambda: wire.received, "a socket")
    late_poll = Delay(phone, "**/poll/*")
    wire.sockets[-1].close(code=CloseCode.NO_SEAT.value)
    until(phone.page, lambda: late_poll.routes and len(wire.sockets) > 1, "a poll and a socket")
    wire.sockets[-1].close(code=CloseCode.SUPERSEDED.value)
    phone.says("open in too many tabs")
    with phone.page.expect_event("requestfinished"):
        late_poll.release()
    phone.page.evaluate("new Promise(requestAnimationFrame)")
    phone.follow("Use this one")
    phone.is_connected()
