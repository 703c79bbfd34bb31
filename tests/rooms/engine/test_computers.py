from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from game.engine import commands as c
from game.engine.context import Actor
from game.engine.phases import Clues, Result
from game.engine.refusals import Reason, Refusal
from game.engine.words import Pair, Word
from game.screens.panels import panel_of
from game.storage import codec
from rooms.engine.commands import ClaimSeat, HandOver, Lock, SkipToResult
from rooms.engine.rules import claims
from rooms.engine.state import RoomState
from tests.game.cast import A, B, C, OnePairDeck, Table
from tests.game.computer.knowing import PANCAKE_CLUES
from tests.game.moves import any_options, likely_move
from tests.rooms.cast import Gathering, phone


def with_computers(people=1, computers=4, **options):
    return Gathering(people, **options).do(c.SeatComputers, count=computers)


def test_a_computer_moves_once_its_pause_has_ended_and_only_once():
    room = with_computers(people=2).do(c.StartRound)
    assert room.wait(0.1).room.game.phase.ready == set()
    assert room.wait(2).room.game.phase.waiting_for == (A, B)
    assert room.wait(60).room.pauses == ()


def test_a_pause_is_not_begun_again_by_what_others_do():
    room = with_computers(people=2).do(c.StartRound)
    before = room.room.pauses
    assert room.do(c.Ready, by=B).room.pauses == before != ()


def test_however_late_the_server_is_each_clue_has_a_pause_of_its_own():
    room = with_computers().deal().do(c.StartClues).do(c.GiveClue, text="sweet")
    assert [clue.player for clue in room.wait(100).room.game.phase.round.clues] == [A, B]


def test_a_computer_whose_every_clue_is_refused_passes_its_turn():
    def deal(table):
        table.deck = OnePairDeck(Pair(Word("Pancake", tuple(PANCAKE_CLUES)), Word("Waffle")))
        return table.deal()

    room = with_computers().play(deal).do(c.StartClues).do(c.EndTurn).wait(5)
    assert (room.room.game.phase.speaker, room.room.game.phase.round.clues) == (C, ())


def voted_out():
    """The only person is, though the imposter is still in."""

    def deal_and_vote(table):
        played = table.deal().round
        played = replace(played, deal=replace(played.deal, imposters=frozenset({B})))
        table.game = table.game.with_phase(replace(table.phase, round=played))
        return table.vote_out(A)

    return with_computers().play(deal_and_vote).do(Lock, on=True)


def test_once_the_only_person_is_out_the_round_ends_with_no_more_taps():
    room = voted_out()
    assert panel_of(room.room.game, room.room.actor(phone(A))).may_skip
    for _ in range(30):
        room.wait(10)
    assert isinstance(room.room.game.phase, Result)
    assert 1 < len(room.room.game.phase.round.votes) <= 3


def test_skipping_plays_the_round_out_at_once_and_only_that_round():
    room = voted_out().do(SkipToResult).wait(0)
    assert isinstance(room.room.game.phase, Result)
    assert len(room.room.game.phase.round.votes) > 1
    assert room.deal_again().wait(0.1).room.game.phase.ready == {A}


def test_nobody_skips_a_round_that_a_person_is_still_in():
    assert with_computers().deal().refusal(SkipToResult) is Reason.STALE


def test_a_skip_that_arrives_after_the_result_is_only_late():
    assert voted_out().do(SkipToResult).wait(0).refusal(SkipToResult) is Reason.STALE


def test_a_room_with_only_computers_left_stops_until_somebody_joins():
    room = with_computers(imposters=2, computers=6).deal().do(c.RemovePlayer, player=A)
    assert room.wait(60).room.game.phase.ready == set()
    assert room.room.host is None
    room.join("new", "Zoe").wait(2)
    assert room.room.host == room.player_at("new")
    assert isinstance(room.room.game.phase, Clues)


def test_a_computer_is_never_the_host_and_its_seat_cannot_be_claimed():
    room = with_computers()
    assert room.refusal(HandOver, player=B) is Reason.NO_SUCH_PLAYER
    assert room.refusal(ClaimSeat, "new", player=B, digest="new") is Reason.NO_SUCH_PLAYER


def test_a_computer_is_never_asked_to_approve_a_claim():
    room = with_computers(people=2).deal().drop(B)
    room.claim(B)
    needs = claims.still_needed(room.room, room.room.claims[0])
    assert {player for need in needs for player in need.players} == {A}


def test_the_host_can_remove_a_computer_in_a_round():
    room = with_computers().deal().do(c.StartClues).do(c.RemovePlayer, player=B)
    assert (room.news, room.room.removals) == ([("civilian_left", "Zesty")], ())


@pytest.mark.parametrize("mode", ["undercover", "classic"])
def test_under_any_options_no_game_waits_long_for_a_computer(mode):
    rng, results = Random(0), 0
    for _ in range(12):
        options = any_options(rng) | {"mode": mode, "imposters": "auto", "language": "en"}
        room = with_computers(rng.randint(1, 3), rng.randint(2, 9), **options)
        for _ in range(60):
            game = room.room.game
            move = likely_move(Table(game, host=room.room.host), rng)
            if move.kind is c.Configure:
                continue
            with suppress(Refusal):
                room.do(move.kind, phone(move.by or A), **move.fields)
            step, waited = room.room.game.step, awaited(room.room.game)
            room.wait(7)
            assert (
                room.room.game.step > step
                or not (waited and room.room.seats)
                or (not awaited(room.room.game))
            )
            assert codec.load(RoomState, codec.dump(room.room)) == room.room
            results += isinstance(room.room.game.phase, Result)
    assert results > 10


def awaited(game):
    return [one.id for one in game.computers if panel_of(game, Actor(one.id)).has_turn]
