"""The pages around the game, in Chromium."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PAGES = [
    "/how-to-play/",
    "/rules/",
    "/imposter-tips/",
    "/large-groups/",
    "/kids/",
    "/privacy/",
    "/words/",
    "/words/?q=cake",
    "/words/kids-easy/",
    "/words/kids-easy/print/",
    "/words/kids-easy/print/?players=99",
    "/generator/",
    "/offline/",
    "/nowhere/",
]
A4_WIDTH_MM = 210
MARGIN_MM = 12
PX_PER_MM = 96 / 25.4
# The themes differ only in colour, so the dark one needs only the rules about colour.
RULES_BY_THEME = {"light": {}, "dark": {"runOnly": ["cat.color"]}}


def test_axe_finds_nothing_in_either_theme_and_the_console_stays_quiet(new_phone):
    page = new_phone(reduced_motion="reduce")
    logged, found = [], []
    page.on("console", lambda message: logged.append((message.location["url"], message.text)))
    for path in PAGES:
        page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
        for theme, rules in RULES_BY_THEME.items():
            page.emulate_media(color_scheme=theme)
            results = Axe().run(page, options={"resultTypes": ["violations"], **rules}).response
            assert results["passes"]
            found += [(path, theme, violation["id"]) for violation in results["violations"]]
    assert found == []
    assert [line for line in logged if not line[0].endswith("/nowhere/")] == []


@pytest.mark.parametrize("prefix", ["", "/de"])
def test_nothing_scrolls_sideways_on_a_small_phone_with_large_text(new_phone, prefix):
    page = new_phone(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    too_wide = []
    for path in PAGES:
        page.goto(prefix + path)
        for size in ("100%", "200%"):
            page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", size)
            if page.evaluate("document.documentElement.scrollWidth") > 320:
                too_wide.append((path, size))
    assert too_wide == []


@pytest.mark.parametrize("has_script", [True, False])
def test_the_generator_rolls_from_the_ticked_pack(new_phone, has_script):
    page = new_phone(java_script_enabled=has_script, reduced_motion="reduce")
    page.goto("/generator/")
    expect(page.locator("[data-rolled]")).to_have_count(2)
    expect(page.get_by_role("button", name="Copy")).to_have_count(int(has_script))
    page.get_by_label("A single word").check()
    page.get_by_label("Kids").check()
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("[data-rolled]")).to_have_count(1)
    expect(page.locator("[data-result]")).to_contain_text("Kids")
    expect(page.get_by_label("Kids")).to_be_checked()


@pytest.mark.parametrize("is_https", [True, False])
def test_a_roll_can_be_copied_even_without_the_clipboard_api(new_phone, is_https):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/generator/")
    page.evaluate("window.realClipboard = navigator.clipboard; realClipboard.writeText('')")
    if not is_https:
        page.evaluate("delete Navigator.prototype.clipboard")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("[data-copy-status]")).to_have_text("Copied")
    words = page.locator("[data-rolled]").all_text_contents()
    assert page.evaluate("realClipboard.readText()") == " / ".join(words)


def test_printed_cards_fold_shut_and_the_screen_keeps_their_secrets(new_phone):
    printable_width = round((A4_WIDTH_MM - 2 * MARGIN_MM) * PX_PER_MM)
    page = new_phone(viewport={"width": printable_width, "height": 1000})
    page.goto("/words/kids-easy/print/?players=5&rounds=6")
    word = page.locator(".cutout-secret").first
    expect(word).to_be_hidden()
    page.emulate_media(media="print")
    expect(word).to_be_visible()
    cells = page.locator(".cutouts tbody tr").first.locator("td").all()
    word_panel, cover, flap = (cell.bounding_box()["width"] / PX_PER_MM for cell in cells)
    assert cover == pytest.approx(word_panel, abs=0.5)
    assert flap + MARGIN_MM < cover
    # The instructions, then 30 cards on two sheets.
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 3


def test_printing_follows_what_the_form_says(new_phone):
    page = new_phone()
    page.add_init_script(
        "window.print = () => { window.printed = document.querySelectorAll('tbody tr').length; }"
    )
    page.goto("/words/kids-easy/print/?players=5&rounds=2")
    page.get_by_role("button", name="Print cards").click()
    assert page.evaluate("window.printed") == 10
    page.get_by_label("Players").fill("8")
    page.get_by_role("button", name="Print cards").click()
    page.wait_for_function("() => window.printed === 16")


def test_the_switcher_works_without_script_and_the_game_keeps_the_language(new_phone):
    page = new_phone(java_script_enabled=False, locale="fr-FR")
    page.goto("/")
    expect(page).to_have_url("/fr/")
    page.get_by_role("link", name="Español").click()
    expect(page).to_have_url("/es/")
    page.goto("/play/setup/")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page).to_have_url("/play/setup/")


def test_a_tap_with_no_signal_shows_the_offline_page_and_then_returns(new_phone):
    page = new_phone()
    page.goto("/")
    page.get_by_role("button", name="Start a game").click()
    first_player = page.get_by_text(re.compile("I.m Player 1"))
    expect(first_player).to_be_visible()
    game = page.url
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.goto("/")
    page.goto(game)
    stored = page.evaluate(
        """async () => (await Promise.all((await caches.keys()).map(async (name) =>
            (await caches.open(name)).keys()))).flat().map(({ url }) => new URL(url).pathname)"""
    )
    assert "/offline/" in stored
    assert [path for path in stored if not path.startswith(("/static/", "/offline/"))] == []

    page.context.set_offline(True)
    page.evaluate("[...document.forms].find((form) => form.method === 'post').submit()")
    expect(page.get_by_role("heading", name="No signal")).to_be_visible()
    expect(page.locator(".mishap")).to_have_css("text-align", "center")
    assert page.url == game

    page.context.set_offline(False)
    expect(first_player).to_be_visible()
