"""Before the table: what is typed or ticked stays, and the page keeps up with it."""

import re

import pytest
from playwright.sync_api import expect


def test_rows_cautions_and_presets_follow_each_choice(phone):
    page = phone.page
    page.goto("/play/setup/")
    phone.choose(hint=True, last_chance=False, difficulties="easy")
    values = page.locator(".setting-value")
    expect(values).to_contain_text(["Difficulty: Easy", "Automatic, Hint", "Last chance: off"])
    phone.says("Nobody will get a hint")
    expect(page.locator("#preset-party")).to_have_attribute("aria-pressed", "false")
    phone.choose(hint=False, last_chance=True)
    expect(page.locator("[data-caution]")).to_have_count(0)
    expect(page.locator("#preset-party")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("pack", "after"), [("kids-easy", "es/kids-easy"), ("movies", "en/movies")]
)
def test_switching_language_keeps_names_and_packs(phone, pack, after):
    phone.page.goto(f"/play/setup/?pack={pack}&language=en")
    phone.unfold("Players")
    phone.field("Player 2").fill("Ben")
    phone.follow("Español")
    expect(phone.field("Jugador 2")).to_have_value("Ben")
    expect(phone.page.locator("[name=packs]:checked:enabled")).to_have_value(after)


def test_switching_language_keeps_the_name_on_the_way_into_a_room(phone, new_party):
    for path, language in (("/r/new/", "Français"), (f"/r/{new_party().code}/", "Deutsch")):
        phone.page.goto(path)
        phone.page.locator("#name").fill("Zoë")
        phone.follow(language)
        expect(phone.page.locator(".languages [aria-current]")).to_have_text(language)
        expect(phone.page.locator("#name")).to_have_value("Zoë")


def test_the_generator_keeps_its_choices_through_a_reload(phone):
    phone.page.goto("/generator/")
    choices = [phone.page.get_by_label(label) for label in ("A single word", "Movies")]
    for choice in choices:
        choice.check()
    phone.tap("Roll")
    phone.page.reload()
    for choice in choices:
        expect(choice).to_be_checked()
    expect(phone.page.locator("[data-rolled]")).to_have_count(1)


def test_the_home_page_fits_a_phone_however_many_games_are_unfinished(phone):
    for _game in range(3):
        phone.page.goto("/")
        phone.tap("Start a game")
    phone.create_room()
    phone.page.goto("/")
    expect(phone.button("Join")).to_be_in_viewport(ratio=1)
    phone.unfold("3 more games")
    expect(phone.page.locator(".resume:visible")).to_have_count(4)


def test_odd_question_swaps_the_words_for_questions_and_gives_them_back(phone):
    page = phone.page
    page.goto("/play/setup/?pack=movies")
    row = page.locator("#setting-words summary")
    before = row.inner_text()
    phone.choose(mode="odd_question", question_packs="en/kids-questions")
    expect(row).to_have_text(re.compile(r"Questions\s+Questions for Kids"), use_inner_text=True)
    expect(page.locator("[name=packs]:visible")).to_have_count(0)
    phone.choose(mode="classic")
    expect(row).to_have_text(before, use_inner_text=True)


def test_streaming_takes_the_code_off_every_open_screen(phone, open_phone):
    code, screen = phone.create_room(), open_phone()
    screen.page.goto(f"/r/{code}/screen/")
    screen.is_connected()
    phone.follow("Words and rules")
    phone.choose(venue="stream")
    expect(phone.page.locator("[name=family_filter]")).to_be_checked()
    phone.tap("Save")
    phone.says("The code is hidden")
    expect(phone.page.locator("[data-code]")).to_be_hidden()
    assert code not in phone.page.title()
    screen.page.wait_for_url("**/watch/**")
    screen.is_connected()
    assert code not in screen.page.url + screen.page.content()


def test_a_topic_is_one_tap_and_goes_with_every_way_to_play(phone):
    page = phone.page
    for way, path in (("Modes and rules", "/play/setup/"), ("Create a room", "/r/new/")):
        page.goto("/")
        page.get_by_role("radio", name="Football").check()
        phone.follow(way)
        expect(page).to_have_url(re.compile(f"{path}.*pack=football"))
    page.goto("/")
    page.get_by_role("radio", name="Football").check()
    phone.field("Players").press("Enter")
    expect(phone.button("I'm Player 1")).to_be_visible()
    page.goto(f"{page.url}setup/")
    expect(page.locator("[name=packs]:checked")).to_have_value("en/football")


def test_a_search_narrows_the_packs_and_loses_no_choice(phone):
    page = phone.page
    page.goto("/")
    phone.follow("More topics")
    phone.choose(packs="en/movies")
    search, tiles = phone.field("Search the packs"), page.locator(".packs .tile:visible")
    search.fill("BÁSKETB")
    search.press("Enter")
    expect(tiles).to_have_text([re.compile("Basketball")])
    phone.choose(packs="en/basketball")
    search.fill("qqq")
    phone.says("No pack matches.")
    expect(page.locator("#setting-words summary")).to_contain_text("Movies, Basketball")


def test_a_rooms_setup_begins_with_its_shortcuts_and_is_short_when_unfolded(phone):
    phone.page.goto(f"/r/{phone.create_room()}/setup/")
    expect(phone.page.locator("#preset-kids")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator("[name=imposters] option")).to_have_count(5)
    phone.page.evaluate("document.querySelectorAll('details').forEach((row) => row.open = true)")
    assert phone.page.locator("#setup").bounding_box()["height"] < 2800
