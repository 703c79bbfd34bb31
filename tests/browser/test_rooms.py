"""Whole rounds in a room."""

import html

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.browser.driver import HOLD, odd_one_out

TELEVISION = {"width": 1920, "height": 1080}


def test_four_browsers_play_a_round(open_phone):
    phones = [open_phone(name) for name in ("Ann", "Bo", "Cy", "<i>Di</i>")]
    host, typist, *guests = phones
    code = host.create_room()
    typist.page.goto("/")
    typist.field("Room code").fill(f"{code[:3]} {code[3:]}".lower())
    typist.tap("Join")
    typist.field("Your name").fill(typist.name)
    typist.tap("Join")
    for guest in guests:
        guest.join(code)
    for phone in phones:
        expect(phone.page.locator("#roster > li")).to_have_count(4)
        expect(phone.row(phone.name).get_by_text("You")).to_be_visible()

    host.tap("Start round")
    words = {phone: phone.word() for phone in phones}
    imposter = odd_one_out(words)
    civilian = next(phone for phone in phones if phone is not imposter)
    for phone in phones:
        phone.tap("I'm ready")
    host.reaches("clues")
    for phone in phones:
        expect(phone.headline).to_contain_text("gives the first clue")
        expect(phone.page.locator("#actions button")).to_have_count(int(phone is host))
        expect(phone.page.get_by_text("Your turn!")).to_be_hidden()
    host.tap("Open the vote")
    for phone in phones:
        phone.reaches("voting")
        expect(phone.button(f"Vote for {phone.name}")).to_be_hidden()
        phone.vote_for((civilian if phone is imposter else imposter).name)
    imposter.tap("No guess")

    for phone in phones:
        expect(phone.headline).to_have_text("The civilians win!")
        assert phone.scores() == {one.name: int(one is not imposter) for one in phones}
    host.tap("Play again")
    typist.reaches("dealing")
    assert typist.word()


def test_a_round_of_typed_clues_with_chat(open_phone):
    phones = {name: open_phone(name) for name in ("Ann", "Bo", "Cy")}
    host = phones["Ann"]
    code = host.create_room()
    host.set_up_room(clues="typed", chat=True, last_chance=False, own_words=True)
    phones["Bo"].join(code).say("<b>hello</b>")
    expect(phones["Cy"].join(code).page.get_by_role("log")).to_contain_text("<b>hello</b>")
    expect(phones["Bo"].field("Message")).to_have_value("")
    host.tap("Start round")
    words = {name: phone.word() for name, phone in phones.items()}
    host.tap("Start clues")
    host.reaches("clues")

    for name in host.page.locator("#roster .row-name").all_inner_texts():
        speaker = phones[name]
        speaker.field("Your clue").fill(words[name])
        speaker.tap("Give clue")
        expect(speaker.toast).to_contain_text("gives your word away")
        expect(speaker.field("Your clue")).to_have_value(words[name])
        speaker.field("Your clue").fill(f"clue of {name}")
        speaker.tap("Give clue")
    host.say(f"mine is {words['Ann']}")
    expect(host.toast).to_contain_text("gives your word away")
    host.tap("🤔", "Open the vote")

    imposter = odd_one_out(words)
    civilian = next(name for name in words if name != imposter)
    for name, phone in phones.items():
        expect(phone.page.get_by_role("log")).to_contain_text("🤔")
        expect(phone.table).not_to_contain_text(words["Ann"])
        expect(phone.row(imposter)).to_contain_text(f"clue of {imposter}")
        phone.vote_for(civilian if name == imposter else imposter)
    expect(host.headline).to_have_text("The civilians win!")
    host.says("clue of Cy")


def test_a_round_is_watched_on_the_big_screen(open_phone, new_party):
    party = new_party(4, discussion_minutes=5)
    screen = open_phone(viewport=TELEVISION, has_touch=False)
    screen.page.goto(f"/r/{party.code}/screen/")
    screen.says("4 of 15 seats taken")
    code = screen.page.locator("[data-code]")
    expect(code).to_have_text(party.code)
    screen.page.get_by_text("Show or hide the code").click()

    party.play_to("clues")
    speaker = next(player for player in party if player.has_turn)
    expect(screen.headline).to_have_text(f"{speaker.name} gives the first clue")
    expect(code).to_be_hidden()
    party.play_to("discussion")
    assert screen.seconds_left() == pytest.approx(300, abs=20)

    party.play_to("voting")
    words, imposter = {player.word() for player in party}, party.imposter()
    voter = next(player for player in party if player is not imposter)
    party.do(voter, "cast_ballot", target=imposter.id)
    expect(screen.row(voter.name)).to_contain_text("Has voted")
    expect(screen.table.get_by_role("button")).to_have_count(0)
    party.play_to("last_chance")
    expect(screen.headline).to_have_text(f"{imposter.name} was an imposter!")
    party.play_to("result")
    for word in words:
        screen.says(html.unescape(word))
    assert screen.scores() == {player.name: int(player is not imposter) for player in party}
    expect(screen.page.locator(".scoreboard")).to_be_in_viewport(ratio=1)


def said(language, english, **values):
    with translation.override(language):
        text = translation.gettext(english)
    assert text != english, f"{english!r} is not translated into {language}"
    return text % values


def test_players_in_one_room_each_read_their_own_language(open_phone, new_party):
    party = new_party(1, last_chance=False, chat="on")
    phones = {language: open_phone(language, locale=language) for language in ("es", "de")}
    for language, phone in phones.items():
        phone.page.goto(f"/r/{party.code}/")
        phone.field(said(language, "Your name")).fill(language)
        phone.tap(said(language, "Join"))
        phone.is_connected()

    party.play_to("dealing")
    for language, phone in phones.items():
        expect(phone.headline).to_have_text(said(language, "The cards are dealt"))
        word = phone.word(said(language, HOLD))
        phone.field(said(language, "Message")).fill(word)
        phone.tap(said(language, "Send"))
        refusal = "That gives your word away, so nobody saw it. Put it another way."
        expect(phone.toast).to_have_text(said(language, refusal))
    assert "The cards are dealt" in party.host.snapshot["board"]

    party.play_to("voting")
    phones["de"].reaches("voting")
    phones["de"].follow(said("de", "Menu"))
    phones["de"].page.get_by_role("link", name="Français").click()
    phones["fr"] = phones.pop("de")
    phones["fr"].is_connected()
    for language, phone in phones.items():
        phone.tap(said(language, "Vote for %(name)s", name="P1"))
    party.host.do("cast_ballot", target=party.host.id + 1)
    for language, phone in phones.items():
        phone.says(said(language, "Scoreboard"))
