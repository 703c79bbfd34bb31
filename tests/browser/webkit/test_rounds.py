"""Whole rounds in WebKit."""

import pytest

from tests.browser.driver import numbered, odd_one_out


@pytest.mark.parametrize("start", ["/", "/offline/start/"])
def test_a_round_on_one_phone(open_webkit, start):
    phone = open_webkit()
    phone.visit(start)
    assert not phone.shown(".old-browser")
    phone.tap("Rules")
    phone.find("#rules-text")
    phone.tap("Close")
    phone.fill("players", "3")
    phone.tap("Start a game")
    words = {}
    for name in numbered(3):
        phone.tap(f"I'm {name}")
        words[name] = phone.word()
        phone.tap("Start clues" if name == "Player 3" else "Pass the phone")

    phone.tap("Open the vote")
    phone.pick(odd_one_out(words))
    phone.tap("Vote them out", "No guess")
    phone.says("The civilians win!")


def test_a_round_in_a_room(open_webkit, new_party):
    party, phone = new_party(2, last_chance=False, venue="call"), open_webkit()
    phone.visit(f"/r/{party.code}/")
    phone.fill("name", "Ann")
    phone.tap("Join")
    phone.find("[data-status=connected]")
    party.do(party.host, "start_round")
    ann = int(phone.find("#table").get_attribute("data-you"))
    words = {"Ann": phone.word(), **{player.name: player.word() for player in party}}
    phone.tap("I'm ready")
    phone.wait(lambda: not phone.shown(".your-turn"), "the turn to end")

    party.do(party.host, "start_clues")
    phone.reaches("clues")
    assert phone.word() == words["Ann"]
    while party.host.phase == "clues" and any(player.has_turn for player in party):
        party.do(party.host, "end_turn")
    phone.find(".your-turn")
    step = party.host.step
    phone.tap("I've given my clue")
    party.host.wait(lambda: party.host.step > step)

    party.play_to("voting")
    seats = {"Ann": ann, **{player.name: player.id for player in party}}
    imposter = odd_one_out(words)
    suspects = dict.fromkeys(seats, imposter)
    suspects[imposter] = next(name for name in seats if name != imposter)
    for player in party:
        party.do(player, "cast_ballot", target=seats[suspects[player.name]])
    phone.tap(f"Vote for {suspects['Ann']}", "Cast my ballot")
    phone.says("The civilians win!")
