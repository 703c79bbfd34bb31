from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from game.engine import commands as c
from game.engine import points
from game.engine.awards import Title, awards
from game.engine.clues import style_in
from game.engine.phases import Live
from game.engine.refusals import Reason, Refusal
from game.storage import codec
from rooms.engine import commands as r
from rooms.engine.refusals import RoomReason
from rooms.engine.state import RoomState
from rooms.screens.boards import lines_for, lines_for_screen
from tests.rooms.cast import phone
from tests.rooms.classes import HOST, Class


def scorers(room):
    return {player: score for player, score in room.scores.items() if score}


@pytest.mark.parametrize("players", range(8, 31))
def test_a_split_seats_everybody_at_even_tables_of_four_to_seven(players):
    room = Class(players).split()
    assert 4 <= min(room.sizes) <= max(room.sizes) <= min(7, min(room.sizes) + 1)
    seated = [one.id for table in room.room.tables for one in table.game.members]
    assert sorted(seated) == list(range(2, players + 2))


def test_only_the_host_of_eight_or_more_splits_and_only_between_rounds():
    assert Class(7).refusal(r.SplitRoom) == RoomReason.TOO_FEW_TO_SPLIT
    assert Class().refusal(r.SplitRoom, by=2) == Reason.HOST_ONLY
    assert Class().deal_again().refusal(r.SplitRoom) == Reason.ROUND_IN_PROGRESS
    assert Class().split().refusal(r.SplitRoom) == Reason.STALE
    room = Class().start()
    for kind in (r.StartTables, r.ShuffleTables, r.GatherTables):
        assert room.refusal(kind, by=2) == Reason.HOST_ONLY
        assert Class().refusal(kind) == Reason.WRONG_PHASE
    assert room.refusal(r.PauseTables, by=2, on=True) == Reason.HOST_ONLY
    assert room.refusal(r.MovePlayer, by=2, player=2, table=1) == Reason.HOST_ONLY


def test_a_host_who_plays_has_no_say_at_their_own_table():
    room = Class(host_plays=True).start()
    step = room.room.game_of(HOST).step
    assert room.refusal(c.StartClues, step=step) == Reason.HOST_ONLY
    assert room.refusal(c.SitOut, on=True) == Reason.ROUND_IN_PROGRESS


@pytest.mark.parametrize(("chosen", "played"), [("auto", "together"), ("typed", "typed")])
def test_tables_type_together_unless_the_host_chose_a_style(chosen, played):
    room = Class(clues=chosen, imposters=3).start()
    assert style_in(room.game().phase.round).key == played
    assert len(room.game().phase.round.deal.imposters) == 1


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"clues": "spoken"},
        {"clues": "typed"},
        {"clues": "drawn"},
        {"mode": "odd_question"},
        {"turn_seconds": 15},
    ],
)
def test_timers_carry_a_table_where_nobody_moves_to_its_result_and_no_further(options):
    room = Class(**options).start().wait_for("verdict").wait_for("result").wait(300).wait(300)
    assert room.phases == ["result", "result"]
    assert room.do(r.StartTables).phases == ["dealing", "dealing"]


def test_timers_pass_a_last_chance_and_a_losers_pair_and_deal_again():
    room = Class(loser_adds_pair=True).start().wait_for("voting")
    played = room.game().phase.round
    room.move(c.CastBallot, played.civilians[0], target=min(played.deal.imposters))
    room.wait_for("last_chance").wait_for("result")
    assert room.wait(44).phases[0] == "result"
    assert room.wait(1).phases[0] == "dealing"


@pytest.mark.parametrize("phase", ["dealing", "clues", "discussion", "voting"])
def test_a_pause_stops_every_timer_and_every_move(phase):
    room = Class(discussion_minutes=1).start().wait_for(phase).wait(5)
    left, player = room.room.table_deadline - room.now, room.at()[0]
    room.do(r.PauseTables, on=True).wait(500).do(r.PauseTables, on=True).wait(500)
    assert room.refusal(c.Ready, player, step=room.game().step) == RoomReason.TABLES_PAUSED
    assert room.do(r.PauseTables, on=False).wait(left - 1).phases == [phase, phase]
    assert phase not in room.wait(1).phases


def test_points_follow_the_player_through_a_shuffle_and_a_move_to_one_podium():
    room, won = Class().start(), Counter()
    won.update(room.catch(1))
    won.update(room.catch(2))
    before = set(room.at())
    room.do(r.ShuffleTables)
    assert room.phases == ["lobby", "lobby"]
    assert len(before & set(room.at())) == 3
    won.update(gained := room.do(r.StartTables).catch(1))
    # There and back again, while the result that scored for them is on show.
    mover = min(gained)
    room.do(r.MovePlayer, player=mover, table=2).do(r.MovePlayer, player=mover, table=1)
    won.update(room.catch(2))
    game = room.do(r.GatherTables).room.game
    assert game.phase.shows_podium
    assert {one.player.id: one.score for one in points.standings(game) if one.score} == won
    assert (len(game.ranked), points.wins(game).civilians) == (12, 4)
    assert sum(player.feats.right_ballots for player in game.players) == won.total()
    assert scorers(room.deal_again()) == {}


def test_an_award_that_was_earned_at_a_table_is_given_on_the_podium():
    room = Class().start()
    [liar] = room.game(2).phase.round.deal.imposters
    room.catch(1)
    room.do(r.GatherTables).wait_for("result", 2)
    given = awards(room.wait(60).room.game)
    assert [one.player for one in given if one.title is Title.BEST_LIAR] == [liar]


def test_points_from_before_the_split_are_kept():
    room = Class().deal_again()
    for kind in (c.StartClues, c.OpenVote):
        room.do(kind)
    room.wait(20).do(c.CloseVote).do(c.RevealImposters)
    won = points.scores(room.room.game)
    assert any(won.values())
    assert points.scores(room.split().do(r.GatherTables).room.game) == won


def test_a_shuffle_waits_for_the_last_round_unless_it_is_asked_for_at_once():
    room = Class().start().do(r.ShuffleTables)
    won = room.catch(1)
    assert room.wait(25).phases[0] == "result"
    assert room.do(r.ShuffleTables, at_once=True).phases == ["lobby", "lobby"]
    assert scorers(room) == won
    room.do(r.StartTables).do(r.ShuffleTables).wait_for("result").wait(20)
    assert room.phases == ["lobby", "lobby"]


def test_the_podium_comes_by_itself_when_every_table_has_played_the_match():
    room = Class(match_length=1).start()
    won = room.catch(1)
    room.wait(20).do(r.StartTables)
    assert room.phases[0] == "result"
    won |= room.catch(2)
    assert room.wait(20).room.game.phase.shows_podium
    assert scorers(room) == won


def test_new_tables_go_on_from_the_round_that_all_have_reached_and_deal_losers_pairs():
    room = Class(loser_adds_pair=True).start()
    room.catch(1)
    room.move(c.AddPair, room.game(1).phase.loser, word_a="Cat", word_b="Dog").catch(2)
    room.do(r.StartTables).catch(2)
    waiting = room.game(1).waiting_pairs
    room.do(r.ShuffleTables, at_once=True)
    assert [points.wins(game).rounds for game in room.room.games] == [1, 1]
    assert [len(game.added_pairs) for game in room.room.games] == [1, 0]
    assert room.game(1).waiting_pairs == waiting
    assert points.wins(room.do(r.GatherTables).room.game).rounds == 3


def test_no_two_tables_hold_one_pair_even_from_a_list_that_is_barely_long_enough():
    room = Class(18, pairs=4).start()
    for _ in range(40):
        room.do(r.StartTables).catch(1)
        room.wait(7)
        held = [game.phase.round.deal for game in room.room.games]
        assert len({frozenset({deal.word, deal.other_word}) for deal in held}) == 3


def test_with_too_few_pairs_no_table_starts():
    room = Class(18, pairs=2).split()
    assert room.refusal(r.StartTables) == RoomReason.TOO_FEW_PAIRS


def test_a_latecomer_joins_the_smallest_table_and_a_table_of_eight_divides():
    room = Class(9).start().join("late", "Zoe")
    assert room.sizes == [5, 5]
    assert room.player_at("late") not in room.game(2).phase.round.deal.cast
    for number in range(5):
        room.join(f"late-{number}", f"Late {number}")
    room.catch(1)
    assert room.wait(20).sizes == [4, 7, 4]
    assert room.wait(20).phases[::2] == ["dealing", "dealing"]


def test_a_table_that_falls_below_three_joins_the_others_with_its_points():
    room = Class(8).start()
    won = room.catch(1)
    for player in room.at()[:2]:
        room.do(c.RemovePlayer, player=player)
        won.pop(player, None)
    assert room.wait(20).sizes == [6]
    assert {one.id: one.banked for one in room.game(2).members if one.banked} == won


def test_a_move_needs_a_table_with_space():
    room = Class(12).split()
    room.do(r.MovePlayer, player=room.at(1)[0], table=2)
    assert room.refusal(r.MovePlayer, player=room.at(1)[0], table=2) == RoomReason.TABLE_FULL
    assert room.refusal(r.MovePlayer, player=2, table=9) == RoomReason.NO_SUCH_TABLE
    assert room.refusal(r.MovePlayer, player=HOST, table=1) == Reason.NO_SUCH_PLAYER


def test_removal_and_locking_hold_at_every_table_and_a_leaver_keeps_their_points():
    room = Class().start()
    player = min(room.catch(1))
    room.wait(20).do(c.RemovePlayer, player=player)
    assert room.room.table_of(player) is None
    assert [item.table for item in room.room.news] == [1]
    assert room.join_refusal(phone(player)) == RoomReason.REMOVED
    room.do(r.Readmit, player=player).join(phone(player), "Back")
    assert room.room.game_of(player).member(player).banked == 1
    assert room.do(r.Lock, on=True).join_refusal("late") == RoomReason.LOCKED


def test_the_family_filter_reaches_every_table():
    room = Class().start().wait_for("clues")
    one, other = room.at(1)[0], room.at(2)[0]
    room.move(c.GiveClue, one, text="shit").do(c.Rename, other, player=other, name="Shit")
    assert "shit" not in codec.dump(room.do(r.SetFamilyFilter, on=True).room).lower()
    assert room.refusal(c.GiveClue, other, step=room.game(2).step, text="shit") == RoomReason.RUDE


def test_a_name_is_unique_in_the_whole_room_and_never_its_players_word():
    room = Class().start()
    player, other = room.at(1)[0], room.at(2)[0]
    word = room.game().phase.round.deal.word_of(player).text
    assert room.refusal(c.Rename, player, player=player, name=word) == Reason.SAYS_OWN_WORD
    assert room.refusal(c.Rename, player, player=player, name=f"Pupil {other}") == Reason.NAME_TAKEN
    assert room.do(c.Rename, player, player=player, name="Zoe").game().member(player).name == "Zoe"


def test_a_table_hears_itself_and_the_host():
    room = Class().do(r.SetChat, on=True).start()
    one, other = room.at(1)[0], room.at(2)[0]
    room.do(r.Say, one, text="one").do(r.Say, other, text="other").do(r.Say, text="all")
    heard = [[line.text for line in lines_for(room.room, who)] for who in (one, other, HOST)]
    assert heard == [["one", "all"], ["other", "all"], ["one", "other", "all"]]
    assert [line.text for line in lines_for_screen(room.room, "CODE")] == ["all"]
    word = room.game().phase.round.deal.word_of(one).text
    assert room.refusal(r.Say, one, text=word) == Reason.SAYS_OWN_WORD


def test_a_lost_seat_needs_the_host_and_a_witness_from_its_own_table():
    room = Class().start()
    lost, witness = room.at(1)[:2]
    claim = room.drop(lost).claim(lost)
    assert room.refusal(r.AnswerClaim, room.at(2)[0], claim=claim, approve=True) == Reason.NOT_YOURS
    assert room.do(r.AnswerClaim, claim=claim, approve=True).player_at("new") is None
    assert room.do(r.AnswerClaim, witness, claim=claim, approve=True).player_at("new") == lost


def test_absence_costs_no_seat_at_a_table():
    room = Class().split().drop(2).wait(3600)
    assert room.room.table_of(2)


def test_computers_play_at_tables():
    room = Class(4).do(c.SeatComputers, count=4).start().wait(5)
    assert [len(game.phase.ready) for game in room.room.games] == [2, 2]


@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_everybody_is_at_one_table_with_the_points_that_the_room_has(seed):
    rng, room = Random(seed), Class(14, seed=seed, host_plays=seed % 2, runoff=True).start()
    for turn in range(700):
        player, target = (rng.choice(room.room.game.members).id for _ in range(2))
        game = room.room.game_of(player)
        kind, by, fields = rng.choice(
            [
                *[(c.CastBallot, player, {"step": game.step, "target": game.members[0].id})] * 30,
                (r.MovePlayer, HOST, {"player": target, "table": rng.randint(1, 4)}),
                (c.RemovePlayer, max(player, 2), {"player": max(player, 2)}),
                (r.Join, phone(turn % 20), {"name": f"N{turn}", "digest": phone(turn % 20)}),
                (r.PauseTables, HOST, {"on": rng.random() < 0.3}),
                (rng.choice((r.ShuffleTables, r.GatherTables, r.SplitRoom)), HOST, {}),
                (r.StartTables if room.room.tables else r.SplitRoom, HOST, {}),
            ]
        )
        with suppress(Refusal):
            room.wait(4).do(kind, by, **fields)
        state = room.room
        if state.tables:
            seated = [(one.id, points.scores(g)[one.id]) for g in state.games for one in g.members]
            assert sorted(seated) == sorted(room.scores.items())
            for table in state.tables:
                assert not (isinstance(table.game.phase, Live) and table.is_waiting)
    assert codec.load(RoomState, codec.dump(room.room)) == room.room
