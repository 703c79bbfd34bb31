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


def test_a_stroke_survives_a_crash_and_is_not_doubled(new_site):
    site = new_site()
    with Party(site.url, clues="drawn") as party:

        def draw(points):
            drawer = next(player for player in party if player.has_turn)
            return drawer, drawer.send("draw_stroke", points=points)

        def strokes(room):
            return [clue.stroke for clue in room.game.phase.round.clues]

        party.play_to("clues")
        first, answered = draw("1,1 2,2")
        assert first.reply_to(answered)["error"] is None
        caught_up(site, party)
        second, in_flight = draw("3,3 4,4")
        site.kill()
        site.start()

        assert strokes(stored(site, party.code).room)[0] == "1,1 2,2"
        for player in party:
            player.connect()
        first.insist(answered)
        second.insist(in_flight)
        assert strokes(caught_up(site, party)) == ["1,1 2,2", "3,3 4,4"]
        assert all(player.snapshot["board"].count('d="M3,3 4,4') == 1 for player in party)
