"""Walks through every game screen. Each tour yields (name, phone) while that screen is up."""

from playwright.sync_api import expect

from tests.browser.clocks import pass_time
from tests.browser.driver import odd_one_out
from tests.rooms.audience.watchers import turn_on

LONG_NAME = "Wolfeschlegelsteinha"
LONG_PAIR = "Pneumonoultramicroscopicsilicovolcanoco / Llanfairpwllgwyngyllgogerychwyrndrobwll"


def one_phone(site, open_phone, new_party):
    phone = open_phone()
    phone.page.goto("/")
    yield "home", phone
    phone.follow("Your lists")
    yield "lists", phone
    phone.follow("New list")
    phone.field("Name").fill(LONG_NAME)
    phone.field("Words").fill(LONG_PAIR)
    phone.tap("Check my list")
    yield "list, checked", phone
    phone.tap("Save")
    yield "list", phone
    phone.page.goto(phone.field("Share link").input_value())
    yield "list, shared", phone
    phone.page.goto("/")
    phone.follow("Modes and rules")
    phone.unfold("Players")
    phone.field("How many are playing?").fill("4")
    phone.field("Player 1").fill(LONG_NAME)
    phone.choose(discussion_minutes="5", match_length="3", loser_adds_pair=True)
    yield "setup", phone
    phone.unfold("Words")
    phone.tap("Add your own words")
    phone.page.locator("[name=words]").fill(LONG_PAIR)
    phone.tap("Check my list")
    yield "own words, checked", phone
    phone.tap("Save")
    phone.tap("Start a game")
    yield "hand over", phone
    phone.tap(f"I'm {LONG_NAME}")
    yield "card", phone
    phone.tap("Tap to show or hide")
    expect(phone.shown_word).to_be_visible()
    yield "card, shown", phone
    words = {LONG_NAME: phone.shown_word.get_attribute("data-word")}
    phone.tap("Pass the phone")
    words |= phone.deal(["Player 2", "Player 3", "Player 4"])
    imposter = odd_one_out(words)
    yield "clues", phone
    phone.follow("Players")
    yield "players sheet", phone
    phone.field("Remove Player 2").click()
    yield "players sheet, confirming", phone
    phone.tap("Cancel", "Close", "Rules")
    yield "rules sheet", phone
    phone.tap("Close", "Everyone has given a clue")
    yield "discussion", phone
    phone.tap("Open the vote")
    phone.pick(next(name for name in words if name != imposter))
    yield "group vote", phone
    phone.tap("Vote them out")
    yield "verdict", phone
    phone.tap("Next clue round")
    phone.tap("Everyone has given a clue")
    phone.vote_out(imposter)
    yield "last chance", phone
    phone.type_guess("no idea at all")
    yield "result", phone

    phone.tap("Skip")
    phone.follow("Words and rules")
    phone.choose(strict=True, group_vote="False", loser_adds_pair=False)
    yield "options sheet", phone
    phone.tap("Save", "Play again")
    yield "PIN", phone
    for name in words:
        phone.choose_pin("1234")
        phone.tap(f"I'm {name}", "Start clues" if name == "Player 4" else "Pass the phone")
    phone.tap("Everyone has given a clue", "Open the vote")
    yield "secret vote, hand over", phone
    phone.tap(f"I'm {LONG_NAME}")
    yield "secret vote", phone
    phone.page.route(phone.page.url, lambda route: route.fulfill(status=503), times=1)
    phone.tap("Not me: go back")
    yield "retry", phone


def room(site, open_phone, new_party):
    """One browser, first as a guest and then as the host."""
    party = new_party(4, chat="on", clues="typed", discussion_minutes=5, predictions="on")
    phone = open_phone(LONG_NAME)
    phone.page.goto("/r/new/")
    yield "create", phone
    phone.page.goto(f"/r/{party.code}/")
    yield "join", phone
    phone.join(party.code).say("W" * 200)
    phone.says("WWW")
    yield "lobby, guest", phone
    me = int(phone.table.get_attribute("data-you"))
    party.host.do("hand_over", player=me)
    phone.says("is now the host")
    yield "lobby, host", phone
    phone.follow("Words and rules")
    yield "options sheet", phone
    phone.tap("Close")
    phone.follow("Players")
    yield "players sheet", phone
    phone.tap("Close", "Start round")
    phone.reaches("dealing")
    yield "dealing", phone

    words = {None: phone.word()} | {player: player.word() for player in everyone_at(party, phone)}
    imposter = odd_one_out(words)
    phone.tap("Start clues")
    phone.reaches("clues")
    for turn in range(5):
        expect(phone.page.locator("#roster q")).to_have_count(turn)
        clue = f"{turn}".ljust(30, "w")
        if speaker := next((one for one in everyone_at(party, phone) if one.has_turn), None):
            speaker.do("give_clue", text=clue)
        else:
            yield "clues, own turn", phone
            phone.field("Your clue").fill(clue)
            phone.tap("Give clue")
    phone.reaches("discussion")
    yield "discussion", phone
    phone.tap("Tap to show or hide")
    expect(phone.shown_word).to_be_visible()
    yield "card, shown", phone
    phone.page.keyboard.press("Escape")

    civilians = [player for player in party if player is not imposter]
    phone.tap("Open the vote", f"Vote for {civilians[0].name}")
    phone.says("You voted for")
    yield "voting", phone
    phone.follow("Menu")
    yield "menu", phone
    phone.tap("Cross off those you trust", f"Cross off {civilians[1].name}")
    yield "crossing off", phone
    phone.tap("Done")
    for player in everyone_at(party, phone):
        player.do("cast_ballot", target=civilians[player is civilians[0]].id)
    phone.reaches("verdict")
    yield "verdict", phone

    late = open_phone("Late").join(party.code)
    yield "latecomer", late
    late.page.close()
    expect(phone.row("Late")).to_contain_text("Away")
    returner = open_phone()
    returner.page.goto(f"/r/{party.code}/")
    yield "join, with a seat to reclaim", returner
    returner.unfold("I already had a seat")
    returner.tap("Late")
    yield "claiming", returner
    phone.says("Somebody on another phone")
    yield "asked about a claim", phone

    phone.tap("Refuse", "Next clue round")
    phone.reaches("clues")
    phone.from_menu("End the clues")
    phone.tap("Open the vote")
    phone.vote_for((imposter or civilians[1]).name)
    for player in everyone_at(party, phone):
        if player.has_turn:
            suspect = civilians[1].id if player is imposter else imposter.id if imposter else me
            player.do("cast_ballot", target=suspect)
    phone.reaches("last_chance")
    yield "last chance", phone
    pass_time(site, phone, 30)
    phone.tap("Skip their guess" if imposter else "No guess")
    phone.reaches("result")
    yield "result", phone


def big_screen(site, open_phone, new_party):
    """With a phone beside it for the podium, which takes a whole match to reach."""
    party = new_party(9, imposters=1, discussion_minutes=5, match_length=3)
    screen = open_phone(viewport={"width": 1920, "height": 1080})
    screen.page.goto(f"/r/{party.code}/screen/")
    for phase in ("lobby", "dealing", "clues", "discussion", "voting", "verdict", "result"):
        party.play_to(phase)
        screen.reaches(phase)
        yield phase, screen
    party.play_to("last_chance")
    screen.reaches("last_chance")
    yield "last chance", screen
    party.play_to("result").play_to("dealing").play_to("result")
    party.do(party.host, "show_podium")
    screen.reaches("podium")
    yield "podium", screen
    late = open_phone("Late").join(party.code)
    yield "podium on a phone", late
    late.tap("Make a picture to share")
    late.says("Save the picture")
    yield "picture", late


def audience(site, open_phone, new_party):
    party, viewer = new_party(4), open_phone()
    viewer.page.goto(f"{turn_on(party)}?play")
    party.play_to("voting")
    viewer.tap("Vote for P2")
    viewer.says("You picked P2")
    yield "a pick", viewer
    viewer.tap("Ask for a seat")
    viewer.says("you’re in the draw")
    party.play_to("result").host.post(f"/r/{party.code}/audience/", command="offer_seat")
    viewer.says("You were drawn")
    yield "shares and an offer", viewer


def everyone_at(party, phone):
    """The socket players, once they have caught up with the phone."""
    revision = int(phone.table.get_attribute("data-revision"))
    for player in party:
        player.wait(lambda player=player: player.revision >= revision)
    return party


TOURS = [one_phone, room, big_screen, audience]
