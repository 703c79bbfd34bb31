"""Overruling a guess, and turning the family filter on."""

from playwright.sync_api import expect

from tests.browser.driver import numbered, odd_one_out


def test_the_host_overrules_a_guess_either_way(phone):
    phone.page.goto("/")
    phone.tap("Start a game")
    words = phone.deal(numbered(5))
    imposter = odd_one_out(words)
    civilians = [name for name in words if name != imposter]
    phone.vote_out(imposter)
    phone.type_guess(words[civilians[0]])
    expect(phone.headline).to_have_text("The imposter wins!")

    phone.tap("Count that guess as wrong")
    expect(phone.headline).to_have_text("The civilians win!")
    assert phone.scores() == {imposter: 0} | dict.fromkeys(civilians, 1)
    phone.tap("Count that guess as right")
    expect(phone.headline).to_have_text("The imposter wins!")


def test_a_player_is_told_why_the_family_filter_renamed_them(open_phone):
    host, guest = open_phone("Ann"), open_phone("BigBitch")
    guest.join(host.create_room())
    host.set_up_room(family_filter=True)
    guest.says("The family filter is on, so your name is now Player 2.")
    expect(host.row("Player 2")).to_be_visible()
