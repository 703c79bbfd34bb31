"""What is typed outlasts a reload, and ends when it is sent or when its turn does."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import odd_one_out
from tests.browser.offline.moves import quick_play
from tests.browser.wires import Wire, until

STORED = "JSON.stringify([sessionStorage, localStorage, history.state, window.name])"


def reload(phone):
    phone.page.reload()
    phone.settle()


def assert_kept(phone, label, text):
    """Twice, since the first reload must not use the autosave up."""
    phone.field(label).fill(text)
    for _time in range(2):
        reload(phone)
        expect(phone.field(label)).to_have_value(text)


def assert_after_reload(phone, label, text):
    reload(phone)
    expect(phone.field(label)).to_have_value(text)


def test_the_home_page_keeps_its_head_count_and_code_in_any_language(phone):
    phone.page.goto("/")
    phone.tap("One player more", "One player more")
    phone.field("Room code").fill("ABC")
    for leave in (lambda: phone.follow("Español"), lambda: reload(phone)):
        leave()
        expect(phone.page.locator("#players")).to_have_value("7")
        expect(phone.page.locator("[data-crowd] > :visible")).to_have_count(7)
        expect(phone.page.locator("[name=code]")).to_have_value("ABC")


def test_a_name_is_kept_on_the_way_into_a_room_even_if_it_was_refused(phone, new_party):
    phone.page.goto("/r/new/")
    assert_kept(phone, "Your name", "Zo")
    phone.page.goto(f"/r/{new_party().code}/")
    expect(phone.field("Your name")).to_have_value("")
    assert_kept(phone, "Your name", "P1")
    phone.tap("Join")
    phone.says("already called")
    phone.follow("Deutsch")
    expect(phone.page.locator("#name")).to_have_value("P1")


def test_a_chat_line_is_kept_until_it_is_answered(phone, new_party):
    party, wire = new_party(), Wire(phone)
    party.host.do("set_chat", on=True)
    phone.join(party.code)
    assert_kept(phone, "Message", "Hello th")
    phone.is_connected()
    wire.hold()
    phone.say("Hello there")
    until(phone.page, lambda: wire.commands("say"), "the message")
    assert_after_reload(phone, "Message", "Hello there")
    wire.lose_held()
    phone.say("Hello there")
    expect(phone.field("Message")).to_have_value("")
    assert_after_reload(phone, "Message", "")
    phone.says("Hello there")


def test_a_clue_is_kept_through_a_refusal_but_not_into_a_later_turn(phone, new_party):
    party = new_party(clues="typed")
    phone.join(party.code)

    def reach_my_turn():
        party.host.wait(lambda: "Ann" in party.host.snapshot["board"])
        party.play_to("clues")
        while any(player.has_turn for player in party):
            party.do(party.host, "end_turn")

    reach_my_turn()
    assert_kept(phone, "Your clue", "far too many words")
    phone.tap("Give clue")
    expect(phone.toast).to_contain_text("too many words")
    assert_after_reload(phone, "Your clue", "far too many words")
    party.do(party.host, "scrap_round")
    reach_my_turn()
    expect(phone.field("Your clue")).to_have_value("")
    assert_after_reload(phone, "Your clue", "")


def test_on_a_shared_phone_an_answer_is_its_holders_alone_and_a_pin_is_never_stored(phone):
    phone.start_game(mode="odd_question", strict=True)
    phone.choose_pin("7391")
    phone.field("Your name").fill("Ann")
    assert "7391" not in phone.page.evaluate(STORED)
    assert_after_reload(phone, "Your name", "Ann")
    expect(phone.field("Type it again")).to_have_value("")
    phone.choose_pin("7391")
    phone.tap("I'm Player 1")
    assert_kept(phone, "Your answer", "Eleven")
    phone.tap("Pass the phone")
    assert "Eleven" not in phone.page.evaluate(STORED)
    assert_after_reload(phone, "Your name", "")
    phone.choose_pin("1234")
    phone.tap("I'm Player 2")
    expect(phone.field("Your answer")).to_have_value("")
    assert_after_reload(phone, "Your answer", "")


def test_a_guess_is_kept_and_a_pair_is_not_shown_to_the_next_loser(phone):
    phone.start_game(loser_adds_pair=True)
    phone.vote_out(odd_one_out(phone.deal()))
    phone.skip_settling()
    phone.unfold("Type the guess instead")
    assert_kept(phone, "The civilians’ word", "Zzyzx")
    expect(phone.field("The civilians’ word")).to_be_visible()
    phone.type_guess("Zzyzx")
    assert_kept(phone, "First word", "Otter")
    phone.tap("Count that guess as right")
    expect(phone.field("First word")).to_have_value("")
    assert_after_reload(phone, "First word", "")


@pytest.mark.parametrize("address", ["/play/setup/", "/offline/setup/"])
def test_setup_is_kept_until_the_game_starts(phone, address):
    phone.page.goto(address)
    phone.choose(mode="classic", last_chance=False)
    phone.unfold("Players")
    phone.field("How many are playing?").fill("4")
    assert_kept(phone, "Player 2", "Ben")
    expect(phone.field("Player 2")).to_be_visible()
    expect(phone.page.locator("#setting-players summary")).to_contain_text("4, Ben")
    expect(phone.page.locator("[name=mode][value=classic]")).to_be_checked()
    expect(phone.page.locator("[name=last_chance]")).not_to_be_checked()
    phone.field("Player 5").evaluate("(field) => { field.value = 'Unsent' }")
    phone.field("Player 1").fill("Al")
    phone.tap("Start a game")
    phone.reaches("dealing")
    phone.page.goto(address)
    expect(phone.field("Player 2")).to_have_value("Ben")
    expect(phone.field("Player 5")).to_have_value("")


@pytest.mark.parametrize("home", ["/", "/offline/start/"])
def test_the_head_count_goes_along_to_setup_and_ends_with_the_game_that_starts(phone, home):
    phone.page.goto(home)
    phone.tap("One player more", "One player more")
    phone.follow("Modes and rules")
    phone.unfold("Players")
    expect(phone.field("How many are playing?")).to_have_value("7")
    phone.field("How many are playing?").fill("5")
    phone.tap("Start a game")
    phone.reaches("dealing")
    phone.page.goto(home)
    phone.settle()
    expect(phone.page.locator("#players")).to_have_value("5")


def test_an_abandoned_setup_does_not_outlast_another_game(phone):
    phone.page.goto("/play/setup/")
    phone.choose(mode="classic")
    phone.page.goto("/")
    phone.tap("Start a game")
    phone.reaches("dealing")
    phone.page.goto("/play/setup/")
    phone.settle()
    expect(phone.page.locator("[name=mode][value=undercover]")).to_be_checked()


def test_a_suspect_in_the_puzzle_is_kept_for_that_move_alone(phone):
    phone.page.goto("/daily/")
    suspect = phone.page.get_by_role("radio").first
    suspect.check()
    reload(phone)
    expect(suspect).to_be_checked()
    phone.tap("Next clue round")
    phone.says("Clue round 2")
    expect(suspect).not_to_be_checked()


def test_a_sheet_opens_again_with_its_choices_until_it_is_closed(phone):
    phone.create_room()
    phone.follow("Words and rules")
    phone.sheet.get_by_role("button", name="Sudden death").click()
    phone.settle()
    reload(phone)
    classic = phone.page.locator("[name=mode][value=classic]")
    expect(classic).to_be_checked()
    phone.tap("Close", "Close without saving")
    reload(phone)
    expect(phone.sheet).to_be_hidden()
    phone.follow("Words and rules")
    expect(classic).not_to_be_checked()


def test_a_new_name_is_kept_unless_a_newer_one_was_saved(phone, new_guest):
    guest = new_guest("Bo", phone.create_room())
    phone.follow("Players")
    phone.field("New name for Bo").fill("Bobby")
    assert_kept(phone, "New name for Ann", "Anna")
    guest.do("rename", player=guest.id, name="Robert")
    assert_after_reload(phone, "New name for Robert", "Robert")
    expect(phone.field("New name for Ann")).to_have_value("Anna")


def test_a_refused_name_stays_while_the_sheet_follows_the_room(phone, new_guest):
    code = phone.create_room()
    new_guest("Bo", code)
    phone.follow("Players")
    phone.field("New name for Ann").fill("Bo")
    phone.tap("Save the names")
    new_guest("Cy", code)
    expect(phone.field("New name for Cy")).to_be_visible()
    expect(phone.field("New name for Ann")).to_have_value("Bo")


def test_a_newcomer_is_kept_with_no_signal_and_not_once_added(phone):
    phone.start_game()
    phone.follow("Players")

    def add_with_no_signal():
        phone.page.route("**/players/", lambda route: route.abort(), times=1)
        phone.tap("Add")

    phone.field("Add a player").fill("Bo")
    add_with_no_signal()
    assert_after_reload(phone, "Add a player", "Bo")
    add_with_no_signal()
    phone.tap("Try again")
    expect(phone.field("New name for Bo")).to_be_visible()
    assert_after_reload(phone, "Add a player", "")


def test_names_are_kept_without_signal(phone):
    quick_play(phone)
    assert_kept(phone, "Your name", "Ann")
    phone.tap("I'm Player 1")
    phone.follow("Players")
    assert_kept(phone, "Add a player", "ann")
    phone.tap("Add")
    phone.says("already called Ann")
    expect(phone.field("Add a player")).to_have_value("ann")
    assert_after_reload(phone, "Add a player", "ann")
    phone.field("Add a player").fill("Bo")
    phone.tap("Add")
    assert_after_reload(phone, "Add a player", "")


def test_a_list_is_kept_until_it_is_saved_left_or_changed_elsewhere(phone, open_phone):
    phone.page.goto("/lists/new/")
    phone.field("Name").fill("Rivers")
    assert_kept(phone, "Words", "Otter / Beaver")
    phone.tap("Save")
    link = phone.field("Private link").input_value()
    phone.page.goto("/lists/new/")
    expect(phone.field("Words")).to_have_value("")

    phone.page.goto(link)
    saved = phone.field("Words").input_value()
    assert_kept(phone, "Words", "Otter / Mink")
    phone.follow("Leave without saving")
    phone.page.goto(link)
    expect(phone.field("Words")).to_have_value(saved)

    phone.field("Words").fill("Otter / Mink")
    other = open_phone()
    other.page.goto(link)
    other.field("Words").fill("Heron / Stork")
    other.tap("Save")
    assert_after_reload(phone, "Words", saved.replace("Otter / Beaver", "Heron / Stork"))


def test_a_page_works_with_storage_blocked(phone):
    phone.page.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('No'); } })"
    )
    phone.start_game().deal()
