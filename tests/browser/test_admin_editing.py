"""An editor's work in the admin, where it depends on scripts."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False}


def log_in(page, password):
    page.get_by_label("Username").fill("edith")
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in").click()


@pytest.fixture
def staff(editors_site, new_phone):
    """A new editor's browser, on the grid of a pasted pack. The policy must block nothing."""
    site, password = editors_site
    page = new_phone(site, **DESKTOP)
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    page.goto("/admin/")
    log_in(page, password)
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


def test_an_editor_fills_a_pack_from_the_keyboard_and_publishes_it(staff):
    status = staff.get_by_role("status")
    cell(staff, 1, "hint").focus()
    staff.keyboard.type("Moves a boat\nFlint and steel\n")
    expect(staff.get_by_text("gives away “Flint”")).to_be_visible()
    expect(staff.locator("[data-cards]")).to_contain_text("Coracle")

    cell(staff, 0, "word_a").focus()
    staff.keyboard.type("Hammock")
    staff.keyboard.press("Tab")
    staff.keyboard.type("Camp bed")
    staff.keyboard.press("Enter")
    expect(cell(staff, 0, "word_a")).to_be_focused()
    cell(staff, 1, "difficulty").select_option("hard")
    expect(staff.locator("[data-count]")).to_have_text("5")
    expect(status).to_have_text("All saved")
    assert Axe().run(staff).violations_count == 0

    staff.reload()
    expect(cell(staff, 1, "difficulty")).to_have_value("hard")
    expect(cell(staff, 2, "hint")).to_have_value("Moves a boat")
    staff.get_by_label("Filter this page").fill("KAYAK")
    expect(staff.get_by_role("link", name="Open")).to_have_count(1)
    staff.get_by_role("button", name="Publish").click()
    expect(staff.get_by_role("row", name="Outdoors")).to_contain_text("Published")


def test_typing_that_cannot_be_saved_stays_until_it_can(staff):
    status, word = staff.get_by_role("status"), cell(staff, 1, "word_b")
    word.fill("oar")
    word.press("Enter")
    expect(staff.get_by_role("alert")).to_contain_text("the same word twice")
    expect(word).to_have_value("oar")
    word.press("Escape")
    expect(word).to_have_value("Pole")
    expect(staff.get_by_role("alert")).to_have_count(0)

    staff.context.set_offline(True)
    word.fill("Punt")
    word.press("Enter")
    expect(status).to_have_text("Some changes are not saved")
    staff.context.set_offline(False)
    word.press("Enter")
    expect(status).to_have_text("All saved")

    staff.get_by_role("link", name="Open").first.click()
    expect(staff.locator("[data-cards]")).to_contain_text("Punt")
    staff.get_by_label("Hint").fill("Moves a boat")
    expect(staff.locator("[data-cards]")).to_contain_text("Moves a boat")


def paste(page, target, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    target.press("ControlOrMeta+v")


def test_two_editors_settle_a_conflict_and_a_lost_answer_adds_one_pair(staff):
    status, colleague = staff.get_by_role("status"), staff.context.new_page()
    colleague.goto(staff.url)
    for page in (colleague, staff):
        for row in (3, 4):  # Enter in the last row has nowhere to go, and must save all the same.
            cell(page, row, "hint").fill("Mine" if page is staff else "Theirs")
            cell(page, row, "hint").press("Enter")
        expect(colleague.get_by_role("status")).to_have_text("All saved")
    expect(staff.get_by_text("changed this to “Theirs”. Yours is “Mine”")).to_have_count(2)
    staff.get_by_role("button", name="Use theirs").last.click()
    expect(staff.get_by_role("button", name="Keep mine")).to_have_count(1)
    staff.get_by_role("button", name="Keep mine").click()
    expect(status).to_have_text("All saved")

    staff.route("**/save/", lambda route: (route.fetch(), route.abort()), times=1)
    cell(staff, 0, "word_a").fill("Hammock")
    staff.keyboard.press("Enter")
    expect(staff.get_by_role("alert")).to_contain_text("may not be saved")
    cell(staff, 1, "word_b").fill("Camp bed")
    staff.keyboard.press("Enter")
    expect(status).to_have_text("All saved")

    staff.reload()
    expect(staff.locator("[data-count]")).to_have_text("5")
    expect(cell(staff, 1, "word_b")).to_have_value("Camp bed")
    expect(cell(staff, 4, "hint")).to_have_value("Mine")
    expect(cell(staff, 5, "hint")).to_have_value("Theirs")


def test_cells_from_a_spreadsheet_go_into_cells(staff):
    paste(staff, cell(staff, 0, "word_a"), "Tent\tHut\tShelter\tSoft\r\n")
    expect(staff.get_by_role("alert")).to_contain_text("“Soft” would land in Difficulty")
    paste(staff, cell(staff, 0, "word_a"), 'Tent\tHut\t"A ""dry""\nplace"\tHard\r\nMap\tChart\r\n')
    expect(staff.locator("[data-count]")).to_have_text("6")
    staff.once("dialog", lambda question: question.accept())
    paste(staff, cell(staff, 5, "hint"), "Floats\nA home\n")
    expect(staff.get_by_role("status")).to_have_text("All saved")

    staff.reload()
    expect(cell(staff, 2, "hint")).to_have_value('A "dry" place')
    expect(cell(staff, 2, "difficulty")).to_have_value("hard")
    expect(cell(staff, 6, "hint")).to_have_value("A home")

    staff.get_by_role("link", name="Open").first.click()
    paste(staff, staff.locator("[name=word_a]"), "Atlas\tGlobe")
    staff.get_by_role("button", name="Save and continue editing").click()
    expect(staff.locator("[name=word_b]")).to_have_value("Globe")
    staff.get_by_role("button", name="Undo").click()
    expect(staff.locator("[name=word_b]")).to_have_value("Chart")


def test_a_pasted_list_outlasts_a_sign_in_that_ends(editors_site, new_phone):
    site, password = editors_site
    page = new_phone(site, **DESKTOP)
    page.goto("/admin/wordpacks/pack/paste/")
    log_in(page, password)
    page.get_by_label("One pair a line").fill("Yurt, Wigwam")
    page.get_by_label("New pack's name").fill("Outdoors")
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Preview").click()
    log_in(page, password)
    expect(page.get_by_label("One pair a line")).to_have_value("Yurt, Wigwam")
    page.get_by_role("button", name="Preview").click()
    add = page.get_by_role("button", name="Add 1 pair")
    add.wait_for()

    page.context.clear_cookies(name="sessionid")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    log_in(other_tab, password)
    other_tab.get_by_label("One pair a line").wait_for()
    add.click()
    expect(page.get_by_text("Added 1 pair.")).to_be_visible()


def test_swapping_two_word_cells_swaps_their_pictures(staff):
    cell(staff, 1, "emoji_a").fill("🚣")
    cell(staff, 1, "word_a").fill("Pole")
    staff.keyboard.press("Tab")
    expect(staff.get_by_role("alert")).to_contain_text("the same word twice")
    cell(staff, 1, "word_b").fill("Oar")
    staff.keyboard.press("Enter")
    expect(cell(staff, 1, "emoji_b")).to_have_value("🚣")
    expect(cell(staff, 1, "emoji_a")).to_have_value("")
    expect(staff.get_by_text("“Oar” has taken along")).to_be_visible()
    expect(staff.get_by_role("status")).to_have_text("All saved")


def test_a_stale_row_follows_its_words_and_can_restore_a_deleted_pair(staff):
    status, colleague = staff.get_by_role("status"), staff.context.new_page()
    colleague.goto(staff.url)
    paste(colleague, cell(colleague, 1, "word_a"), "Pole\tOar")
    cell(colleague, 2, "word_a").fill("Match")
    colleague.keyboard.press("Enter")
    expect(colleague.get_by_role("status")).to_have_text("All saved")
    colleague.get_by_role("link", name="Open").last.click()
    colleague.get_by_role("link", name="Delete").click()
    colleague.get_by_role("button", name="Yes").click()
    expect(colleague.get_by_text("was deleted")).to_be_visible()

    for row, alias in ((1, "Paddle"), (2, "Stone"), (4, "Ger")):
        cell(staff, row, "aliases_a").fill(alias)
        staff.keyboard.press("Enter")
    expect(cell(staff, 1, "word_b")).to_have_value("Oar")
    expect(cell(staff, 1, "aliases_b")).to_have_value("Paddle")
    expect(staff.get_by_text("Your “Stone” was meant for “Flint”")).to_be_visible()
    cell(staff, 2, "aliases_a").press("Enter")  # No answer to the question, so it saves nothing.
    staff.get_by_role("button", name="Restore it").click()
    staff.get_by_role("button", name="Use theirs").click()
    expect(status).to_have_text("All saved")

    staff.reload()
    expect(cell(staff, 2, "word_a")).to_have_value("Match")
    expect(cell(staff, 2, "aliases_a")).to_have_value("")
    expect(cell(staff, 4, "aliases_a")).to_have_value("Ger")
