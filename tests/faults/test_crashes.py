"""`kill -9` of the only process."""

from contextlib import ExitStack

from harness.players import Party
from tests.services.records import caught_up, stored

PHASES = ("lobby", "dealing", "clues", "discussion", "voting", "last_chance", "verdict", "result")


def game_and_chat(room):
    return room.game, [line.text for line in room.chat]


def test_a_crash_in_any_phase_loses_nothing_and_repeats_nothing(new_site):
    site = new_site()
    with ExitStack() as stack:
        parties = {
            phase: stack.enter_context(Party(site.url, chat="on")).play_to(phase)
            for phase in PHASES
        }
        voter = parties["voting"][1]
        word = voter.do("cast_ballot", target=parties["voting"].host.id).word()
        games, answered, unanswered = {}, {}, {}
        for phase, party in parties.items():
            games[phase] = stored(site, party.code).room.game
            answered[phase] = party.host.send("say", text="Answered")
            assert party.host.reply_to(answered[phase])["error"] is None
        for phase, party in parties.items():
            unanswered[phase] = party[1].send("say", text="In flight")
        site.kill()
        site.start()

        for phase, party in parties.items():
            assert game_and_chat(stored(site, party.code).room)[1][0] == "Answered"
            for player in party:
                player.connect()
            assert party.host.insist(answered[phase])["error"] is None
            assert party[1].insist(unanswered[phase])["error"] is None
            room = caught_up(site, party)
            assert game_and_chat(room) == (games[phase], ["Answered", "In flight"])
            assert {player.phase for player in party} == {phase}
        assert voter.word() == word
        for party in parties.values():
            assert party.play_to("result").host.phase == "result"
