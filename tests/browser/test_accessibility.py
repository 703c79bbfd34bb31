"""WCAG 2.2 AA on every game screen: axe in both themes, and no scrolling sideways."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.test_weight import weighed
from tests.browser.tours import LONG_NAME, TOURS, everyone_at

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The themes differ only in colour, so the dark one needs only the rules about colour.
RULES_BY_THEME = {"dark": ["color-contrast", "link-in-text-block"], "light": WCAG}
SMALL_PHONE = {"width": 320, "height": 568}

RUN_AXE = """async (runOnly) => {
    const { passes, violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    if (!passes.length && runOnly.length > 1) throw new Error("axe checked nothing");
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
SET_POSITION = "(bars, to) => { for (const bar of bars) bar.style.position = to; }"
HEIGHT = """Math.max(...[...document.querySelectorAll("html, dialog")]
    .map((box) => innerHeight + box.scrollHeight - box.clientHeight))"""
OVERFLOW = """(size) => {
    const root = document.documentElement;
    root.style.fontSize = size;
    const scrollers = [root, ...document.querySelectorAll("dialog, #chat-lines")];
    const overflow = Math.max(...scrollers.map((box) => box.scrollWidth - box.clientWidth));
    root.style.fontSize = "";
    return overflow;
}"""


def faults_of(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    # Some control or other is always half scrolled under a pinned bar, and axe calls that small.
    page.locator(".action-bar").evaluate_all(SET_POSITION, "static")
    yield from page.evaluate(RUN_AXE, ["target-size"])
    page.locator(".action-bar").evaluate_all(SET_POSITION, "")

    # Then all of it: unfolded, and on a screen so tall that nothing is under the pinned bar.
    viewport = page.viewport_size
    # Only one confirmation can be open, so those are left as they are.
    folded = page.evaluate_handle("[...document.querySelectorAll('details:not([open], .confirm)')]")
    folded.evaluate("(rows) => rows.forEach((row) => { row.open = true; })")
    page.set_viewport_size(viewport | {"height": page.evaluate(HEIGHT)})
    for theme, rules in RULES_BY_THEME.items():
        page.emulate_media(color_scheme=theme)
        yield from (f"{theme}, {fault}" for fault in page.evaluate(RUN_AXE, rules))

    page.set_viewport_size(SMALL_PHONE)
    for size in ("100%", "200%"):
        if overflow := page.evaluate(OVERFLOW, size):
            yield f"{overflow} px too wide with text at {size}"
    page.set_viewport_size(viewport)
    folded.evaluate("(rows) => rows.forEach((row) => { row.open = false; })")


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_passes_axe_fits_a_small_phone_and_is_light(site, open_phone, new_party, tour):
    screens = weighed(tour, site, open_phone, new_party)
    faults = [f"{name}: {fault}" for name, phone in screens for fault in faults_of(phone.page)]
    assert not faults, "\n".join(faults)


def test_no_chosen_suspect_leans_out_of_a_small_phone(open_phone, new_party):
    party = new_party(4, clues="typed", silent_first_clue="on")
    phone = open_phone(LONG_NAME).join(party.code)
    party.host.do("start_round")
    party.host.do("start_clues")
    phone.reaches("clues")
    for turn in range(5):
        expect(phone.page.locator("#roster q")).to_have_count(turn)
        clue = f"{turn}".ljust(30, "w")
        if speaker := next((one for one in everyone_at(party, phone) if one.has_turn), None):
            speaker.do("give_clue", text=clue)
        else:
            phone.field("Your clue").fill(clue)
            phone.tap("Give clue")
    phone.reaches("voting")
    phone.page.set_viewport_size(SMALL_PHONE)

    for suspect in party:
        phone.tap(f"Vote for {suspect.name}")
        phone.says(f"You voted for {suspect.name}")
        assert phone.page.evaluate(OVERFLOW, "200%") == 0
