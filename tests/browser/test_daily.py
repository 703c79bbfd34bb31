import json
import re

from playwright.sync_api import expect

from tests.browser.test_accessibility import SMALL_PHONE, faults_of

IGNORES_TAPS_AT_FIRST = """() => {
    const bar = document.querySelector(".action-bar");
    // Putting it back in the page starts its animation again.
    bar.parentNode.append(bar);
    return getComputedStyle(bar.querySelector("button")).pointerEvents === "none";
}"""


def todays_puzzle(site):
    [(state,)] = site.sql(
        "SELECT state FROM game_dailypuzzle WHERE language = 'en' ORDER BY day DESC LIMIT 1"
    )
    return json.loads(state)


def accuse(page, seat):
    page.get_by_role("radio").nth(seat).check()
    page.get_by_role("button", name="Accuse").click()


def guess(page, text):
    page.get_by_label("Their word").fill(text)
    page.get_by_role("button", name="Guess").click()


def test_a_puzzle_is_solved_and_shared(site, open_phone):
    page = open_phone(permissions=["clipboard-read", "clipboard-write"]).page
    page.goto("/")
    page.get_by_role("link", name="Daily puzzle").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Who has the wrong word?")
    puzzle = todays_puzzle(site)

    page.get_by_role("button", name="Accuse").click()
    expect(page.get_by_role("alert")).to_be_visible()
    accuse(page, (puzzle["imposter"] + 1) % 5)
    expect(page.get_by_text("Innocent")).to_be_visible()
    assert page.evaluate(IGNORES_TAPS_AT_FIRST)
    page.go_back()
    page.reload()
    expect(page.get_by_text("Clue round 2 of 3")).to_be_visible()
    assert [*faults_of(page)] == []

    accuse(page, puzzle["imposter"])
    guess(page, "xylophone")
    expect(page.get_by_text("Clue round 3 of 3")).to_be_visible()
    assert [*faults_of(page)] == []

    guess(page, puzzle["word"]["text"].lower())
    expect(page.get_by_text("1-day streak")).to_be_visible()
    page.get_by_role("button", name="Share your result").click()
    expect(page.get_by_role("status")).to_contain_text("Result copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.endswith(f"3/3  ❌ · 🎭❌ · ✅\n{site.url}/daily/")
    assert [*faults_of(page)] == []


def test_a_puzzle_is_solved_without_scripts(site, open_phone):
    page = open_phone(java_script_enabled=False, viewport=SMALL_PHONE).page
    page.goto("/daily/")
    last, bar = (page.locator(one).last.bounding_box() for one in (".suspect", ".action-bar"))
    assert last["y"] + last["height"] <= bar["y"]
    puzzle = todays_puzzle(site)
    page.get_by_role("button", name="Next clue round").click()
    accuse(page, puzzle["imposter"])
    guess(page, puzzle["word"]["text"])
    expect(page.get_by_role("heading", level=1)).to_have_text("Solved in two rounds!")
    expect(page.get_by_text("👂 · 🎭✅")).to_be_visible()
    page.get_by_role("button", name="Play alone").click()
    expect(page).to_have_url(re.compile(r"/r/[A-Z0-9]+/$"))


def test_a_guess_outlasts_a_reload_until_it_is_made(site, phone):
    page = phone.page
    page.goto("/daily/")
    accuse(page, todays_puzzle(site)["imposter"])
    phone.field("Their word").fill("Zzyzx")
    page.reload()
    expect(phone.field("Their word")).to_have_value("Zzyzx")
    guess(page, "Zzyzx")
    phone.says("Already tried")
    page.reload()
    expect(phone.field("Their word")).to_have_value("")
