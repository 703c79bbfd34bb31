from playwright.sync_api import expect

COMING = "(card) => getComputedStyle(card, '::after').content"


def test_a_tap_shows_that_it_was_taken_and_a_card_that_it_is_coming(phone):
    page, held = phone.start_game().page, []
    page.route("**/play/**", lambda route, _request: held.append(route))

    button = phone.button("I'm Player 1")
    button.click()
    expect(button).to_have_attribute("data-waiting", "")
    expect(button).not_to_have_css("background-image", "none")
    held.pop().continue_()

    card = page.locator("[data-card]")
    phone.hold()
    expect(card).to_have_attribute("data-waiting", "")
    assert card.evaluate(COMING) == '"Your card is on its way…"'
    held.pop().continue_()
    expect(phone.shown_word).to_be_visible()
    expect(page.locator("[data-waiting]")).to_have_count(0)
