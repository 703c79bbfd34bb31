"""A class at tables: the teacher's phone, a pupil's, and the big screen."""

from playwright.sync_api import expect

from harness.players import Player

SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("#board :is(h1, span, b, bdi, i)")]
    .filter((one) => one.textContent.trim())
    .map((one) => parseFloat(getComputedStyle(one).fontSize)))"""
OUT_OF_SIGHT = """[...document.querySelectorAll("#board :is(h2 span, bdi, p)")].filter((one) => {
    const box = one.getBoundingClientRect();
    const card = (one.closest(".overview > li") ?? one).getBoundingClientRect();
    return one.scrollWidth > one.clientWidth + 1
        || box.bottom > Math.min(innerHeight, card.bottom)
        || box.right > Math.min(innerWidth, card.right);
}).map((one) => one.textContent)"""


def test_a_class_splits_plays_and_comes_back(open_phone, site):
    teacher, pupil = open_phone("Ms Frizzle"), open_phone("Zoe")
    teacher.page.goto("/r/new/")
    offer = teacher.page.get_by_label("Host without playing")
    expect(offer).to_be_hidden()
    teacher.page.get_by_label("In a class").check()
    expect(offer).to_be_checked()
    teacher.field("Your name").fill(teacher.name)
    teacher.tap("Create a room")
    code = teacher.page.locator("[data-code]").inner_text()
    pupil.join(code)
    for number in range(29):
        with Player(
            site.url, f"Maximiliana Wolff {number}" if number % 2 else f"Bo {number}"
        ) as one:
            assert one.join(code).status_code == 302
    screen = open_phone(viewport={"width": 1280, "height": 720}, is_mobile=False)
    screen.page.goto(f"/r/{code}/screen/")

    teacher.tap("Split into tables")
    pupil.says("Find your table")
    screen.reaches("tables")
    teacher.tap("Start round")
    pupil.reaches("dealing")
    word = pupil.word()
    assert 0 < pupil.seconds_left() <= 25
    expect(pupil.page.get_by_text("Your turn!")).to_be_visible()
    teacher.tap("Pause all tables")
    expect(pupil.page.get_by_text("Your turn!")).to_be_hidden()
    teacher.tap("Resume")
    pupil.tap("I'm ready")
    expect(screen.page.locator(".overview .is-awaited")).to_have_count(29)
    assert screen.page.evaluate(SMALLEST_TEXT) >= 24
    assert screen.page.evaluate(OUT_OF_SIGHT) == []
    expect(screen.page.get_by_text(code, exact=True)).to_be_in_viewport(ratio=1)
    way_in = screen.page.locator(".invite").bounding_box()
    tables = screen.page.locator(".overview").bounding_box()
    assert tables["y"] + tables["height"] <= way_in["y"] <= 720 - way_in["height"]

    teacher.tap("Pause all tables")
    pupil.says("The host has paused all tables.")
    pupil.page.reload()
    assert pupil.word() == word
    old = pupil.page.locator("#table-sign b").inner_text().split()[-1]
    new = "Lemon" if old == "Apple" else "Apple"
    teacher.unfold("Move a player")
    teacher.field("Who moves?").select_option(label="Zoe")
    teacher.tap(new)
    pupil.says(f"Table: {new}")

    teacher.unfold("Bring everyone back")
    teacher.tap("Now, and scrap the unfinished rounds")
    expect(pupil.page.locator("#table-sign")).to_have_count(0)
    expect(screen.page.locator(".overview")).to_have_count(0)
