"""The big screen can be read from the back row: nothing is small, and nothing is cut off."""

import pytest
from playwright.sync_api import expect

TELEVISION = {"width": 1280, "height": 720}
SMALLEST_PX = 24
NAMES = ("Ann", "Mohammed", "Léa", "Charlotte", "Bo", "Santiago", "Priya", "Maximilian")
CLUES = ("Warm", "Sunday morning", "Round", "At grandma’s", "Loud", "Yellow")
FAULTS = """(smallest) => {
    const table = document.querySelector("#table");
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    const faults = [];
    while (walker.nextNode()) {
        const { data, parentElement: element } = walker.currentNode;
        const range = new Range();
        range.selectNode(walker.currentNode);
        const { top, bottom, left, right, width } = range.getBoundingClientRect();
        const isShown = element.checkVisibility({ visibilityProperty: true }) && width > 1;
        if (!data.trim() || !isShown || element.closest(".recent-lines, .wake-hint")) continue;
        const list = element.closest("#roster, .scoreboard, .podium, .unmasked");
        const box = (list ?? table).getBoundingClientRect();
        const size = parseFloat(getComputedStyle(element).fontSize);
        if (size < smallest) faults.push(`${size} px: ${data}`);
        const sides = [box.top - top, bottom - box.bottom, box.left - left, right - box.right];
        // A line's box is taller than its letters.
        if (Math.max(...sides) > size / 4) faults.push(`cut off: ${data}`);
        const invite = document.querySelector(".invite").getBoundingClientRect();
        const isBeside = right <= invite.left || top >= invite.bottom || !invite.width;
        if (element.closest("#board") && !isBeside) faults.push(`covered: ${data}`);
        const isWhole = element.matches(".invite-path") || (list && element.matches("bdi"));
        if (isWhole && range.getClientRects().length > 1) faults.push(`broken: ${data}`);
    }
    return faults;
}"""
ON_SHOW = "#roster > :not([data-later]) .row-name"


@pytest.fixture
def screen(open_phone):
    return open_phone(viewport=TELEVISION)


def watch(screen, party):
    screen.page.goto(f"/r/{party.code}/screen/")
    screen.is_connected()

    def check():
        expect(screen.table).to_have_attribute("data-revision", str(party.host.revision))
        assert screen.page.evaluate(FAULTS, SMALLEST_PX) == [], party.host.phase

    return check


@pytest.mark.parametrize(("size", "language"), [(8, "de"), (20, "fr"), (30, "en")])
def test_no_text_is_small_or_cut_off_in_any_phase(screen, new_party, size, language):
    options = {"clues": "together", "twists": ["jester", "challenges"], "discussion_minutes": 5}
    party = new_party(size, large_room="on", imposters=1, **options)
    for number, player in enumerate(party):
        party.host.do("rename", player=player.id, name=f"{NAMES[number % 8]} {'ABCD'[number // 8]}")
    party.agree()
    screen.page.goto(f"/language/{language}/")
    check = watch(screen, party)
    check()
    party.play_to("dealing")
    check()
    expect(screen.page.locator(".invite-qr")).to_be_hidden()
    party.play_to("clues")
    for number, player in enumerate(party[1:]):
        player.ask("give_clue", text=CLUES[number % len(CLUES)])
    party.agree()
    check()
    for phase in ("discussion", "voting", "last_chance", "result"):
        party.play_to(phase)
        check()
    party.do(party.host, "show_podium")
    check()
    party.host.set_up(large_room="on", twists="mr_white")
    party.do(party.host, "start_round")
    for phase in ("clues", "verdict", "result"):
        party.play_to(phase)
        check()


def test_what_does_not_fit_is_shown_in_turn(screen, new_party):
    party = new_party(30, large_room="on", mode="odd_question", imposters=1, chat="on")
    for player in party:
        party.host.do("rename", player=player.id, name=f"Wolfeschlegelstein{player.id}")
    party.do(party[1], "say", text="Hello from the back row")
    screen.page.clock.install()
    check = watch(screen, party)
    check()
    party.play_to("dealing")
    for player in party:
        player.do("give_answer", text="Two, on a very good day")
    party.agree()
    screen.reaches("discussion")
    seen, pages = [], int(screen.page.locator("#page-number").inner_text().split("/")[1])
    for _ in range(pages):
        check()
        seen += screen.page.locator(ON_SHOW).all_inner_texts()
        screen.page.clock.fast_forward(6000)
    assert sorted(seen) == sorted(f"Wolfeschlegelstein{player.id}" for player in party)
