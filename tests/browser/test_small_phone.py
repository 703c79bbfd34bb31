"""On the smallest shared phone, what is needed stays in sight and what is typed is kept."""

import pytest
from django.template import engines
from playwright.sync_api import expect

from tests.browser.clocks import pass_time
from tests.browser.driver import numbered, odd_one_out
from wordpacks.languages import LANGUAGES

SHARES_A_LINE_WITH_WHAT_FOLLOWS = """(name) => {
    const range = new Range();
    range.setStart(name.nextSibling, 0);
    range.setEnd(name.nextSibling, 2);
    return [...name.getClientRects()].at(-1).bottom === range.getBoundingClientRect().bottom;
}"""
# Those of the [text, class] pairs in which a line ends in mid-word.
BROKEN = """(card, words) => words.filter(([text, size]) => {
    Object.assign(card, { textContent: text, className: `card-word ${size}` });
    return [...text.matchAll(/\\p{L}+/gu)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(card.firstChild, index);
        range.setEnd(card.firstChild, index + word.length);
        return size !== "fit-more" && range.getClientRects().length > 1;
    });
})"""


@pytest.fixture
def phone(open_phone):
    return open_phone(viewport={"width": 320, "height": 568})


def assert_clear_of_the_buttons(phone, selector):
    box, bar = (phone.page.locator(one).last.bounding_box() for one in (selector, "#actions"))
    # The top of the bar is a see-through fade.
    assert box["y"] + box["height"] <= bar["y"] + 12


def test_every_suspect_and_the_winner_are_in_sight(phone):
    phone.start_game(5, twists="nobody_is_safe", loser_adds_pair=True, match_length="5")
    names = ["Wolfgang-Amadeus", *numbered(5)[1:]]
    phone.field("Your name").fill("Player 2")
    phone.tap("I'm Player 1")
    expect(phone.field("Your name")).to_have_attribute("aria-invalid", "true")
    phone.field("Your name").fill(names[0])
    phone.tap("I'm Player 1")
    words = {names[0]: phone.word()}
    assert phone.headline.locator("bdi").evaluate(SHARES_A_LINE_WITH_WHAT_FOLLOWS)
    phone.tap("Pass the phone")
    words |= phone.deal(names[1:])

    phone.tap("Open the vote")
    assert_clear_of_the_buttons(phone, "#roster > li")
    phone.pick(odd_one_out(words))
    phone.tap("Vote them out")
    assert_clear_of_the_buttons(phone, ".stage .lead")
    phone.skip_settling()
    phone.unfold("Type the guess instead")
    expect(phone.button("Right")).to_be_hidden()
    phone.tap("No guess")
    expect(phone.button("Add the pair")).to_be_in_viewport()
    assert_clear_of_the_buttons(phone, ".both-words dd")


def test_an_answer_outlasts_its_cards_lock_and_is_not_shown_to_the_next_player(phone, site):
    phone.start_game(mode="odd_question", strict=True, group_vote="False")
    phone.choose_pin("1234")
    phone.tap("I'm Player 1")
    phone.field("Your answer").fill("Seven, I think")
    pass_time(site, phone, 61)
    phone.page.evaluate("document.querySelector('[data-holds-until]').dataset.holdsUntil = 1")
    expect(phone.toast).to_contain_text("The card has locked itself.")
    phone.field("Your PIN").fill("1234")
    phone.tap("I'm Player 1")
    expect(phone.field("Your answer")).to_have_value("Seven, I think")
    phone.tap("Pass the phone")

    for name, button in (("Player 2", "Pass the phone"), ("Player 3", "Show the answers")):
        phone.choose_pin("1234")
        phone.tap(f"I'm {name}")
        expect(phone.field("Your answer")).to_have_value("")
        phone.field("Your answer").fill("Two")
        phone.tap(button)
    phone.tap("Open the vote")
    phone.says("It’s their turn to vote, in secret.")


def test_no_built_in_word_breaks_in_two_on_a_card(phone):
    fit = engines["jinja2"].env.get_template("table/stage.html").module.fit
    packs = (pack for language in LANGUAGES.values() for pack in language.words_by_pack().values())
    words = {word for pack in packs for word in pack if word and "?" not in word}
    assert "Krankenwagen" in words
    phone.start_game().tap("I'm Player 1")
    phone.hold()
    assert phone.shown_word.evaluate(BROKEN, [[word, str(fit(word))] for word in words]) == []
