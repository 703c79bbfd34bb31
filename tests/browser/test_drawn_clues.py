"""Drawing a clue with a finger, a pen or a mouse, and what the other screens make of it."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import odd_one_out, tap_where
from tests.browser.test_accessibility import faults_of
from tests.browser.test_big_screen import TELEVISION, watch
from tests.browser.wires import Wire, until
from tests.rooms.audience.watchers import turn_on

# Upwards, as a finger would scroll the page.
CORNER = [(200, 800), (200, 500), (200, 200), (500, 200), (800, 200)]
SPIRAL = [(500 + 4 * n * math.cos(n / 2), 500 + 4 * n * math.sin(n / 2)) for n in range(70)]
VIEW = "[scrollX, scrollY, visualViewport.scale]"
NOTE_ANIMATIONS = """
    window.drawnSlowly = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...options) {
        if (this.matches("[data-by] path")) drawnSlowly.push(this.parentNode.id);
        return animate.apply(this, options);
    };
"""
PICTURE_TEXTS = """
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        written.push(text);
        fillText.call(this, text, ...place);
    };
"""


class Hand:
    """Moves on the paper, in its own thousandths, as input that the browser takes for real."""

    def __init__(self, phone, kind="touch"):
        self.phone, self.kind = phone, kind
        self.input = phone.page.context.new_cdp_session(phone.page)

    def press(self, points, *other_fingers):
        self.phone.says("Draw one stroke here")
        self.phone.skip_settling()
        self.box = self.phone.page.locator("#paper svg").bounding_box()
        self._send("touchStart", "mousePressed", points[0])
        for point in points[1:]:
            self._send("touchMove", "mouseMoved", point, *other_fingers)

    def lift(self):
        self._send("touchEnd", "mouseReleased")
        self.phone.says("Keep it, or redo it?")

    def draw(self, points=CORNER, *other_fingers):
        self.press(points, *other_fingers)
        self.lift()

    def _send(self, touch, mouse, *points):
        left, top, scale = self.box["x"], self.box["y"], self.box["width"] / 1000
        spots = [{"x": left + x * scale, "y": top + y * scale} for x, y in points]
        if self.kind == "touch":
            fingers = [{**spot, "id": number} for number, spot in enumerate(spots)]
            self.input.send("Input.dispatchTouchEvent", {"type": touch, "touchPoints": fingers})
            return
        self.spot = spots[0] if spots else self.spot
        event = {"type": mouse, "button": "left", "clickCount": 1, "pointerType": self.kind}
        self.input.send("Input.dispatchMouseEvent", {**event, **self.spot})


def strokes(phone):
    return phone.page.locator("#paper [data-by]")


def is_corner(text):
    """Within a pixel or two, and without the points that add nothing."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    return numbers == pytest.approx([200, 800, 200, 200, 800, 200], abs=6)


def others_draw(party, turns=99):
    """Until it is a browser's turn, or the laps are over."""
    for _ in range(turns):
        if party.host.phase != "clues" or not any(player.has_turn for player in party):
            return
        drawer = next(player for player in party if player.has_turn)
        party.do(
            drawer, "draw_stroke", points=f"{50 * drawer.id},100 500,500 900,{party.host.step}"
        )


def join_and_start(phone, party):
    phone.join(party.code)
    party.host.wait(lambda: phone.name in party.host.snapshot["board"])
    party.play_to("clues")
    phone.reaches("clues")


@pytest.mark.parametrize("kind", ["touch", "pen", "mouse"])
def test_the_line_follows_the_hand_and_is_redone_or_kept(phone, kind):
    phone.start_game(clues="drawn").deal()
    page, hand = phone.page, Hand(phone, kind)
    view = page.evaluate(VIEW)
    expect(phone.button("Keep it")).to_be_disabled()
    hand.press(SPIRAL)
    assert page.locator(".wet").evaluate("(line) => line.getTotalLength()") > 4000
    hand.lift()
    assert len(page.locator("#points").input_value().split()) == 50
    tap_where(phone, phone.button("Redo"))
    # A second finger neither zooms nor draws.
    hand.draw(CORNER, (900, 900))
    assert page.evaluate(VIEW) == view
    phone.tap("Keep it")
    assert is_corner(strokes(phone).locator("path").get_attribute("data-points"))


def test_a_link_makes_a_room_that_draws_and_its_host_wipes_a_stroke(phone, new_guest):
    phone.page.goto("/r/new/?clues=drawn")
    phone.field("Your name").fill("Ann")
    phone.tap("Create a room")
    phone.says("Computer players don’t draw")
    code = phone.page.locator("[data-code]").inner_text()
    guests = [new_guest(name, code) for name in ("Ben", "Cleo")]
    phone.tap("Start round", "Start clues")
    phone.reaches("clues")
    if phone.headline.inner_text() == "Ann draws":
        phone.from_menu("Skip this turn")
    drawer = until(
        phone.page,
        lambda: [one for one in guests if "draw_stroke" in one.snapshot["panel"]],
        "a turn",
    )
    drawer[0].do("draw_stroke", points="1,1 900,900")
    phone.unfold("Wipe a stroke")
    phone.field("The stroke to wipe").select_option(index=1)
    expect(phone.page.locator("#paper .is-lit")).to_have_count(1)
    phone.tap("Wipe it for everyone")
    expect(phone.row(drawer[0].name)).to_contain_text("Stroke wiped")
    expect(strokes(phone)).to_have_count(0)


def test_a_round_on_one_phone(phone):
    page, hand = phone.page, Hand(phone)
    page.add_init_script(PICTURE_TEXTS)
    words = phone.start_game(clues="drawn", own_words=True).deal()
    drawer = phone.headline.inner_text().removesuffix(" draws")
    hand.draw()
    page.set_viewport_size({"width": 740, "height": 360})
    page.reload()
    phone.tap("Check my word")
    assert phone.word() == words[drawer]
    phone.tap("Back to the picture", "Keep it")
    assert is_corner(strokes(phone).locator("path").get_attribute("data-points"))
    assert words[drawer] not in page.content()

    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_text("Type a clue instead").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("Whiskers\n")
    phone.says("Whiskers")
    faults = [*faults_of(page)]
    for _ in range(4):
        hand.draw()
        phone.tap("Keep it")
    phone.tap("Open the vote")
    phone.pick(drawer)
    expect(page.locator("#paper .is-lit")).to_have_count(2)
    expect(page.locator("#paper-note")).to_have_text(drawer)

    faults += faults_of(page)

    imposter = odd_one_out(words)
    phone.pick(imposter)
    count = page.locator("#paper .is-lit").count()
    phone.tap("Vote them out", "No guess")
    expect(page.locator("#paper use")).to_have_count(count)
    assert [*faults, *faults_of(page)] == []
    phone.tap("Share the drawing")
    expect(page.get_by_role("link", name="Save the picture")).to_be_visible()
    assert {*words.values(), f"Highlighted: drawn by {imposter}"} <= {*page.evaluate("written")}


def test_a_stroke_outlasts_a_dropped_socket_and_a_reload_and_is_not_doubled(phone, new_party):
    party, wire, hand = new_party(2, clues="drawn"), Wire(phone), Hand(phone)
    join_and_start(phone, party)
    others_draw(party)
    before = party.host.snapshot["board"].count("data-by")
    hand.draw()
    wire.hold()
    phone.tap("Keep it")
    until(phone.page, lambda: wire.commands("draw_stroke"), "the stroke")
    wire.lose_held()
    phone.page.reload()
    phone.is_connected()

    # This time the server takes it, and the phone never hears so.
    wire.go_deaf()
    phone.tap("Keep it")
    until(phone.page, lambda: party.host.snapshot["board"].count("data-by") > before, "the stroke")
    wire.drop()
    until(phone.page, lambda: len(wire.sockets) == 3, "a new socket")
    expect(strokes(phone)).to_have_count(before + 1)
    assert is_corner(strokes(phone).last.locator("path").get_attribute("data-points"))
    assert party.host.snapshot["board"].count("data-by") == before + 1


def test_the_paper_comes_into_sight_for_a_turn_and_stays_over_the_ballot(open_phone, new_party):
    party = new_party(9, clues="drawn", chat="on")
    phone = open_phone("Ann", viewport={"width": 375, "height": 667})
    paper = phone.page.locator("#paper")
    join_and_start(phone, party)
    for _ in range(2):
        if any(player.has_turn for player in party):
            phone.word()
            phone.field("Message").focus()
        others_draw(party)
        phone.says("Draw one stroke here")
        expect(paper).to_be_in_viewport(ratio=1)
        party.do(party.host, "end_turn")
    party.play_to("voting")
    last = phone.page.locator("#roster .row:not(.is-you)", has=phone.page.locator(".vote")).last
    phone.tap(f"Vote for {last.locator('.row-name').inner_text()}")
    expect(paper).to_be_in_viewport(ratio=1)


def test_the_big_screen_and_the_audience_see_each_stroke_draw_itself(open_phone, new_party):
    party = new_party(3, clues="drawn")
    screen = open_phone(viewport=TELEVISION, reduced_motion="no-preference")
    viewer, still = open_phone(reduced_motion="no-preference"), open_phone()
    path = turn_on(party)
    party.play_to("clues")
    for phone, address in ((screen, path), (viewer, f"{path}?play"), (still, f"{path}?play")):
        phone.page.add_init_script(NOTE_ANIMATIONS)
        phone.page.goto(address, wait_until="networkidle")
    others_draw(party)
    everything = [f"stroke{number}" for number in range(6)]
    for phone, expected in ((screen, everything), (viewer, everything), (still, [])):
        expect(strokes(phone)).to_have_count(6)
        assert phone.page.evaluate("drawnSlowly.splice(0)") == expected

    party.do(party.host, "wipe_stroke", deal=1, place=5)
    party.play_to("voting")
    viewer.reaches("voting")
    viewer.tap(first := viewer.page.locator("#roster .row-name").first.inner_text())
    expect(viewer.page.locator("#paper .is-lit")).to_have_count(2)
    expect(viewer.page.locator("#paper-note")).to_have_text(first)
    party.play_to("result")
    replayed = until(screen.page, lambda: screen.page.evaluate("drawnSlowly"), "the replay")
    assert replayed == everything[:5]


def test_a_page_that_missed_a_deal_shows_none_of_the_old_strokes(phone, new_party):
    party, wire = new_party(3, clues="drawn"), Wire(phone)
    others_draw(party.play_to("clues"), turns=1)
    phone.page.goto(f"/r/{party.code}/screen/")
    phone.is_connected()
    wire.go_deaf()
    party.play_to("result").play_to("clues")
    party.do(next(player for player in party if player.has_turn), "draw_stroke", points="7,7")
    wire.drop()
    expect(strokes(phone).locator("path")).to_have_attribute("data-points", "7,7")


def test_nothing_beside_the_picture_is_small_or_cut_off_on_the_big_screen(open_phone, new_party):
    party, screen = new_party(9, clues="drawn", imposters=1), open_phone(viewport=TELEVISION)
    screen.page.goto("/language/de/")
    check = watch(screen, party)
    others_draw(party.play_to("clues"), turns=9)
    for phase in ("clues", "discussion", "voting", "last_chance", "result"):
        party.play_to(phase)
        check()
        expect(screen.page.locator("#paper")).to_be_in_viewport(ratio=1)
        assert screen.page.locator("#paper").bounding_box()["width"] > 450
