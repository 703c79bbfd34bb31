"""Whole games on one phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.clocks import pass_time
from tests.browser.driver import HINT, WORDS, numbered, odd_one_out


def test_a_word_is_three_gestures_away_and_a_round_is_scored(open_phone):
    phone = open_phone(reduced_motion="no-preference")
    phone.page.goto("/")
    phone.tap("Start a game", "I'm Player 1")
    words = {"Player 1": phone.word()}
    phone.tap("Pass the phone")
    words |= phone.deal(numbered(5)[1:])
    imposter = odd_one_out(words)
    civilians = [name for name in words if name != imposter]
    assert all(words.values())

    phone.vote_out(civilians[0])
    expect(phone.headline).to_have_text(f"{civilians[0]} was not an imposter.")
    phone.tap("Next clue round")
    phone.vote_out(imposter)
    phone.type_guess("no idea at all")

    expect(phone.headline).to_have_text("The civilians win!")
    for word in words.values():
        phone.says(word)
    assert phone.scores() == {imposter: 0} | dict.fromkeys(civilians, 1)
    phone.tap("Play again")
    phone.says("Round 2")


def test_custom_setup_deals_what_was_chosen_and_is_remembered(phone):
    phone.page.goto("/")
    phone.follow("Modes and rules")
    phone.unfold("Players")
    phone.tap("One player fewer", "One player fewer")
    expect(phone.field("Player 4")).to_be_hidden()
    names = ["Zoë", "<b>李</b>", "🦊"]
    for label, name in zip(numbered(3), names, strict=True):
        phone.field(label).fill(name)
    phone.choose(mode="classic", hint=True)
    expect(phone.page.locator("#setting-imposters summary")).to_contain_text("Hint")

    phone.add_own_words()
    expect(phone.page.locator("#setting-imposters summary")).to_contain_text("Hint")
    phone.tap("Start a game")

    faces = []
    for name in names:
        phone.tap(f"I'm {name}", "Tap to show or hide")
        expect(phone.shown_word).to_be_visible()
        faces.append(phone.page.locator("[data-front]").inner_text())
        phone.tap("Start clues" if name == names[-1] else "Pass the phone")
    assert sum("IMPOSTER" in face and HINT in face for face in faces) == 1
    assert sum(any(word in face for word in WORDS) for face in faces) == 2

    phone.page.goto("/play/setup/")
    expect(phone.field("Player 1")).to_have_value("Zoë")
    expect(phone.page.locator("[name=mode][value=classic]")).to_be_checked()


def test_setup_offers_only_as_many_imposters_as_the_table_can_hold(phone):
    phone.page.goto("/play/setup/")
    phone.unfold("Imposters")
    expect(phone.page.locator("[name=imposters] [value='4']")).to_be_enabled()
    expect(phone.page.locator("[name=imposters] [value='5']")).to_be_disabled()


def test_after_back_the_setup_rows_show_what_is_ticked(phone):
    phone.page.goto("/play/setup/")
    phone.choose(mode="classic", hint=True)
    phone.page.goto("/rules/")
    phone.page.go_back()
    expect(phone.page.locator("[name=mode][value=classic]")).to_be_checked()
    expect(phone.page.locator("#setting-imposters summary")).to_contain_text("Hint")


def test_a_secret_vote_shows_no_ballot_to_the_next_voter(phone):
    words = phone.start_game(group_vote="False", last_chance=False).deal()
    imposter = odd_one_out(words)
    civilian = next(name for name in words if name != imposter)
    phone.tap("Open the vote")
    for voter in words:
        expect(phone.page.get_by_role("radio")).to_have_count(0)
        phone.tap(f"I'm {voter}")
        expect(phone.page.get_by_role("radio", checked=False)).to_have_count(2)
        phone.pick(civilian if voter == imposter else imposter)
        phone.tap("Cast my ballot")
    expect(phone.headline).to_have_text("The civilians win!")
    phone.says("2 votes")


def test_in_strict_mode_only_the_pin_opens_a_card_again(phone):
    phone.start_game(strict=True)
    words = {}
    for digit, name in enumerate(numbered(3), start=1):
        expect(phone.field("Choose a four-digit PIN")).to_have_value("")
        phone.choose_pin(str(digit) * 4)
        phone.tap(f"I'm {name}")
        words[name] = phone.word()
        phone.tap("Pass the phone" if digit < 3 else "Start clues")

    phone.unfold("Forgot my word")
    phone.field("Who are you?").select_option(label="Player 2")
    phone.field("Your PIN").fill("1111")
    phone.button("Look again").dblclick()
    phone.settle()
    expect(phone.toast).to_have_text("Wrong PIN. Tries left: 4.")
    expect(phone.field("Your PIN")).to_have_value("")

    phone.field("Your PIN").fill("2222")
    phone.tap("Look again")
    assert phone.word() == words["Player 2"]
    phone.tap("Pass the phone")
    expect(phone.row("Player 2")).to_contain_text("Looked again")


def test_a_strict_phone_that_was_put_down_asks_for_the_pin_again(site, phone):
    phone.page.clock.install()
    phone.start_game(strict=True)
    phone.choose_pin("1234")
    phone.tap("I'm Player 1")
    phone.tap("Tap to show or hide")
    expect(phone.shown_word).to_be_visible()

    phone.page.context.set_offline(True)
    pass_time(site, phone, 61)
    phone.page.clock.fast_forward(61_000)
    expect(phone.shown_word).to_have_count(0)
    phone.page.context.set_offline(False)
    expect(phone.field("Your PIN")).to_be_visible()


def test_a_new_pin_is_typed_twice_and_a_forgotten_one_is_reset_where_it_was_mistyped(phone):
    phone.start_game(strict=True)
    phone.field("Choose a four-digit PIN").fill("1234")
    phone.field("Type it again").fill("1243")
    phone.tap("I'm Player 1")
    expect(phone.toast).to_contain_text("Those two PINs differ.")
    expect(phone.field("Type it again")).to_have_attribute("aria-invalid", "true")
    for name in numbered(2):
        phone.choose_pin("1234")
        phone.tap(f"I'm {name}", "Pass the phone")

    phone.unfold("Forgot my word")
    phone.field("Who are you?").select_option(label="Player 2")
    phone.field("Your PIN").fill("0000")
    phone.tap("Look again")
    phone.confirm("Forgot your PIN, Player 2?", "Reset Player 2’s PIN")
    phone.says("A PIN was reset")
    phone.field("Your PIN").fill("1234")
    phone.tap("I'm Player 1", "Pass the phone")
    expect(phone.field("Choose a four-digit PIN")).to_be_visible()


def test_the_timer_pauses_takes_more_time_and_opens_the_vote(site, phone):
    phone.page.clock.install()
    phone.start_game(discussion_minutes="5").deal()
    phone.tap("Everyone has given a clue", "Pause")
    paused_at = phone.seconds_left()
    assert paused_at == pytest.approx(300, abs=20)
    phone.page.clock.fast_forward(100_000)
    phone.tap("+30 seconds")
    assert phone.seconds_left() == paused_at + 30

    phone.tap("Resume")
    phone.page.clock.fast_forward(100_000)
    assert phone.seconds_left() == pytest.approx(paused_at - 70, abs=20)
    pass_time(site, phone, 400)
    phone.page.clock.fast_forward(300_000)
    phone.reaches("voting")
