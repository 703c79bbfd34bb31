"""An editor's work in the admin, where it depends on scripts."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False}


@pytest.fixture
def desk(new_site, new_phone):
    """A new editor's browser, on the grid of a pasted pack. The policy must block nothing."""
    site = new_site()
    password = site.manage("add_editor", "edith").stdout.split()[-1]
    page = new_phone(site, **DESKTOP)
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    page.goto("/admin/")
    page.get_by_label("Username").fill("edith")
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Paste pairs").click()
    page.get_by_label("One pair a line").fill(
        "Yurt, Wigwam\nKayak, Coracle\nFlint, Tinder\nOar, Pole"
    )
    page.get_by_label("New pack's name").fill("Outdoors")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Add 4 pairs").click()
    page.wait_for_url("**/grid/")
    yield page
    assert not [line for line in logged if "Content Security Policy" in line]


def cell(page, row, name):
    return page.locator("[data-grid] tbody").nth(row).locator(f"[name={name}]")


def test_an_editor_fills_a_pack_from_the_keyboard_and_publishes_it(desk):
    status = desk.get_by_role("status")
    cell(desk, 1, "hint").focus()
    desk.keyboard.type("Moves a boat\nFlint and steel\n")
    expect(desk.get_by_text("gives away “Flint”")).to_be_visible()
    expect(desk.locator("[data-cards]")).to_contain_text("Coracle")

    cell(desk, 0, "word_a").focus()
    desk.keyboard.type("Hammock")
    desk.keyboard.press("Tab")
    desk.keyboard.type("Camp bed")
    desk.keyboard.press("Enter")
    expect(cell(desk, 0, "word_a")).to_be_focused()
    cell(desk, 1, "difficulty").select_option("hard")
    expect(desk.locator("[data-count]")).to_have_text("5")
    expect(status).to_have_text("All saved")
    assert Axe().run(desk).violations_count == 0

    desk.reload()
    expect(cell(desk, 1, "difficulty")).to_have_value("hard")
    expect(cell(desk, 2, "hint")).to_have_value("Moves a boat")
    desk.get_by_label("Filter this page").fill("KAYAK")
    expect(desk.get_by_role("link", name="Open")).to_have_count(1)
    desk.get_by_role("button", name="Publish").click()
    expect(desk.get_by_role("row", name="Outdoors")).to_contain_text("Published")


def test_typing_that_cannot_be_saved_stays_until_it_can(desk):
    status, word = desk.get_by_role("status"), cell(desk, 1, "word_b")
    word.fill("oar")
    word.press("Enter")
    expect(desk.get_by_role("alert")).to_contain_text("the same word twice")
    expect(word).to_have_value("oar")
    word.press("Escape")
    expect(word).to_have_value("Pole")
    expect(desk.get_by_role("alert")).to_have_count(0)

    desk.context.set_offline(True)
    word.fill("Punt")
    word.press("Enter")
    expect(status).to_have_text("Some changes are not saved")
    desk.context.set_offline(False)
    word.press("Enter")
    expect(status).to_have_text("All saved")

    desk.get_by_role("link", name="Open").first.click()
    expect(desk.locator("[data-cards]")).to_contain_text("Punt")
    desk.get_by_label("Hint").fill("Moves a boat")
    expect(desk.locator("[data-cards]")).to_contain_text("Moves a boat")
