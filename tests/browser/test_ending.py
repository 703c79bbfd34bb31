"""The end of an evening: finishing early, the podium, awards and the picture."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import odd_one_out

# How much of a square of the picture is not the violet stage.
DRAWN = """async (image, [x, y, size]) => {
    await image.decode();
    const pen = new OffscreenCanvas(size, size).getContext("2d");
    pen.drawImage(image, -x, -y);
    const { data } = pen.getImageData(0, 0, size, size);
    const blues = data.filter((_, index) => index % 4 === 2);
    return blues.filter((blue) => blue < 200 || blue > 212).length / blues.length;
}"""


def test_an_open_match_ends_on_a_podium_with_awards_and_a_picture_to_keep(phone):
    words = phone.start_game(3).deal(3)
    imposter = odd_one_out(words)
    wronged = next(name for name in words if name != imposter)
    phone.vote_out(wronged)
    phone.confirm("Finish and see the podium", "See the podium")

    expect(phone.headline).to_have_text(f"{imposter} wins the match!")
    expect(phone.page.locator(".podium li")).to_have_text([f"{imposter} 1 2 points"])
    expect(phone.page.locator(".awards li")).to_contain_text(
        [f"Best liar {imposter}", f"Most wrongly accused {wronged}"]
    )

    phone.tap("Make a picture to share")
    picture = phone.page.get_by_role("img", name=f"{imposter} wins the match!")
    assert picture.evaluate(DRAWN, [480, 580, 120]) > 0.5, "The winner's face is missing."
    assert picture.evaluate(DRAWN, [100, 580, 120]) == 0
    with phone.page.expect_download() as saving:
        phone.follow("Save the picture")
    assert Path(saving.value.path()).read_bytes().startswith(b"\x89PNG")


def test_players_who_share_a_place_each_have_a_step(phone):
    imposter = odd_one_out(phone.start_game(4, last_chance=False).deal(4))
    phone.vote_out(imposter)
    phone.confirm("Finish and see the podium", "See the podium")
    expect(phone.page.locator(".podium .step")).to_have_text(["1 1 point"] * 3)
