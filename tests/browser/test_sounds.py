"""What a room hears: the end of a round, and the big screen's music."""

from playwright.sync_api import expect

from tests.browser.driver import odd_one_out
from wordpacks.languages import LANGUAGES

TELEVISION = {"width": 1280, "height": 720}
LISTEN = """window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
        window.notes.push(this.frequency.value);
        start.call(this, at);
    };"""
REFUSE_WAKE_LOCK = "navigator.wakeLock.request = () => Promise.reject(new Error());"


def test_a_catch_and_an_escape_sound_different(phone):
    phone.page.add_init_script(LISTEN)
    tunes = []
    for is_caught in (True, False):
        phone.start_game(last_chance=False)
        words = phone.deal()
        imposter = odd_one_out(words)
        phone.vote_out(next(name for name in words if (name == imposter) == is_caught))
        phone.reaches("result")
        tunes.append(phone.page.evaluate("notes.slice(-6)"))
    caught, escaped = tunes
    assert caught[0] < caught[-1]
    assert escaped[0] > escaped[-1]


def test_the_big_screen_has_music_only_while_it_is_asked_for(open_phone, new_party):
    screen = open_phone(viewport=TELEVISION)
    screen.page.add_init_script(LISTEN)
    screen.page.clock.install()
    screen.page.goto(f"/r/{new_party().code}/screen/")

    def notes_in_a_while():
        screen.page.clock.run_for(1000)
        return screen.page.evaluate("notes.splice(0).length")

    screen.headline.click()
    assert notes_in_a_while() == 0
    screen.tap("Music")
    assert notes_in_a_while() > 0
    screen.tap("Music")
    notes_in_a_while()
    assert notes_in_a_while() == 0


def test_the_big_screens_hints_cover_nothing_in_any_language(open_phone, new_party):
    page, code = open_phone(viewport=TELEVISION).page, new_party().code
    page.add_init_script(REFUSE_WAKE_LOCK)
    for language in LANGUAGES:
        page.goto(f"/language/{language}/?next=/r/{code}/screen/")
        expect(page.locator("#wake-hint")).to_be_visible()
        page.evaluate("document.querySelector('#sound-hint').hidden = false")
        expect(page.locator("#sound-hint")).to_be_hidden()
        hint = page.locator("#wake-hint").bounding_box()
        number = page.locator("#page-number").evaluate(
            "(number) => { number.textContent = '1/3'; return number.getBoundingClientRect(); }"
        )
        assert hint["x"] + hint["width"] < number["left"]
