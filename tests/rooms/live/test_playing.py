from harness.players import Party, Player, at_once
from rooms.engine.constants import MAX_SOCKETS_PER_SEAT
from rooms.live.connections import CloseCode
from tests.services.records import caught_up, run_out_timer


def test_thirty_players_play_a_round(site):
    with Party(site.url, size=30, large_room="on", imposters=1) as party:
        party.do(party.host, "start_round")
        at_once(party, lambda player: player.do("ready"))
        party.agree()
        assert party.host.phase == "clues"
        imposter = party.play_to("voting").imposter()
        scapegoat = party[imposter is party.host]
        at_once(
            party,
            lambda one: one.do(
                "cast_ballot", target=(scapegoat if one is imposter else imposter).id
            ),
        )
        party.agree()
        party.do(imposter, "guess_word", text=scapegoat.word())
        played = caught_up(site, party).game.phase.round
        assert played.votes[0].counts == {imposter.id: 29, scapegoat.id: 1}
        assert played.guesses[0].is_right
        assert {player.phase for player in party} == {"result"}


def test_a_timer_fires_with_the_host_gone_and_a_late_close_marks_nobody_away(site):
    with Party(site.url, size=3, discussion_minutes=1) as party, party[1].tab() as new_tab:
        host, old_tab, watcher = party.play_to("discussion")
        word = old_tab.word()
        new_tab.connect()
        # The old socket closes before the host's, so its grace is over once the host is away.
        old_tab.disconnect()
        host.disconnect()
        watcher.wait(lambda: watcher.shows_away(host))
        assert not watcher.shows_away(new_tab)
        assert (new_tab.id, new_tab.word()) == (old_tab.id, word)
        assert watcher.ask("take_over")["reason"] == "too_soon"

        run_out_timer(site, party.code)
        watcher.wait(lambda: watcher.phase == "voting")
        assert host.connect().phase == "voting"
        watcher.wait(lambda: not watcher.shows_away(host))


def test_one_tab_too_many_closes_the_oldest(site):
    with Party(site.url, size=1) as party:
        oldest = party.host
        party.extend(oldest.tab().connect() for _ in range(MAX_SOCKETS_PER_SEAT))
        assert oldest.wait(lambda: oldest.close_code) == CloseCode.SUPERSEDED
        party.do(party[-1], "lock", on=True)
        assert [tab.close_code for tab in party[1:]] == [None] * MAX_SOCKETS_PER_SEAT


def test_chat_survives_a_reconnect_and_a_resent_line_appears_once(site):
    with Party(site.url, size=2, chat="on") as party:
        host, guest = party
        frame = guest.send("say", text="Anybody there?")
        host.wait(lambda: "Anybody there?" in host.snapshot["chat"])
        assert guest.connect().insist(frame)["error"] is None
        assert guest.snapshot["chat"].count("Anybody there?") == 1


def test_sockets_and_polling_phones_see_each_other(site):
    with Party(site.url, size=1) as party, Player(site.url, "Zoe") as poller:
        host, address = party.host, f"/r/{party.code}/poll/"
        poller.join(party.code)
        you = poller.get(address).json()[0]["you"]
        poller.post(address, command="rename", player=you, name="Polly")
        host.wait(lambda: "Polly" in host.snapshot["board"])
        host.do("rename", player=you, name="Molly")
        assert "Molly" in poller.get(address).json()[0]["board"]


def test_a_removed_player_is_cut_off_at_once(site):
    with Party(site.url, size=2, chat="on") as party:
        host, pest = party
        host.do("remove_player", player=pest.id).do("say", text="Peace at last")
        assert pest.wait(lambda: pest.close_code) == CloseCode.NO_SEAT
        assert pest.connect().close_code == CloseCode.NO_SEAT
        assert "Peace at last" not in str(pest.frames)
