from itertools import pairwise

import pytest

from game.engine import commands as c
from game.engine import points
from game.engine.phases import LastChance, Verdict
from game.engine.rounds import Ending
from game.engine.twists import nobody_is_safe
from game.engine.twists.challenges import NEED_BODY_OR_VOICE, NEED_ONLY_WORDS
from game.screens.cards import card_of
from tests.game.cast import PANCAKE, A, B, C, D, E, in_room, on_one_phone


@pytest.mark.parametrize(("players", "jesters"), [(4, 0), (5, 1), (13, 1)])
def test_one_civilian_is_the_jester_from_five_players(players, jesters):
    deal = in_room(players, twists=("jester",)).do(c.StartRound).round.deal
    assert len(deal.roles.keys() - deal.imposters) == len(deal.roles) == jesters


def test_only_the_jesters_card_says_so_and_it_holds_the_civilians_word():
    game = in_room(twists=("jester",)).deal().game
    cards = [card_of(game, player, str(game.step)) for player in (A, B, E)]
    assert [card.role for card in cards] == ["", "", "jester"]
    assert cards[2].word == PANCAKE.text


@pytest.mark.parametrize("seat", [in_room, on_one_phone])
@pytest.mark.parametrize("keep_playing", [True, False])
def test_a_jester_whom_the_first_vote_puts_out_scores_three_alone(seat, keep_playing):
    table = seat(twists=("jester",), keep_playing=keep_playing).deal().vote_out(E)
    assert (table.phase.ending, table.scores) == (Ending.WON_ALONE, {E: 3})
    assert points.wins(table.game).rounds == 1
    assert table.phase.loser in {B, C, D}


def test_the_first_votes_runoff_counts_for_the_jester():
    assert in_room(twists=("jester",), runoff=True).deal().tie().vote_out(E).scores == {E: 3}


def test_after_the_first_vote_the_jester_is_an_ordinary_civilian():
    table = in_room(twists=("jester",)).deal().tie().vote_out(E)
    assert isinstance(table.phase, Verdict)
    assert table.catch(A).scores == dict.fromkeys((B, C, D, E), 1)


def test_about_one_round_in_eight_is_a_trick_but_never_the_first_or_twice_running():
    table, tricks = in_room(3, twists=("nobody_is_safe",), keep_playing=False), []
    for number in range(2000):
        table.do(c.StartRound)
        if number % 2:
            table.do(c.ScrapRound)
        tricks.append(bool(table.round.deal.trick))
        table.do(c.StartClues).do(c.OpenVote).close_vote()
    assert not any(first and second for first, second in pairwise([True, *tricks]))
    assert sum(tricks) / len(tricks) == pytest.approx(1 / 8, abs=0.02)


@pytest.fixture
def trick(monkeypatch):
    """The second round of a match of three, which is a trick."""
    monkeypatch.setattr(nobody_is_safe, "TRICK_CHANCE", 1)

    def trick(**options):
        table = in_room(twists=("jester", "nobody_is_safe"), match_length=3, **options)
        return table.deal().tie().reveal().deal()

    return trick


def test_in_a_trick_everyone_has_a_different_word_or_in_classic_none(trick):
    deals = [trick(mode=mode).round.deal for mode in ("undercover", "classic")]
    words = [{deal.word_of(player) for player in deal.cast} for deal in deals]
    assert (len(words[0] - {None}), words[1]) == (5, {None})


@pytest.mark.parametrize(
    "moves",
    [
        lambda table: table.vote_out(A),
        lambda table: table.vote_out(E),
        lambda table: table.tie(),
        lambda table: table.leave(A),
    ],
)
def test_a_trick_ends_with_its_first_vote_and_counts_for_nothing(trick, moves):
    table = moves(trick())
    assert not isinstance(table.phase, LastChance)
    assert (table.phase.ending, points.gains(table.game)) == (Ending.VOID, {})
    assert points.wins(table.game).rounds == 1
    assert not table.deal().round.deal.trick


@pytest.mark.parametrize("clues", ["spoken", "typed"])
def test_each_clue_round_has_a_new_challenge_that_its_players_can_do(clues):
    table, seen = in_room(twists=("challenges",), clues=clues), set()
    for _ in range(60):
        first = table.deal().round.challenge
        second = table.tie().to_clues().round.challenge
        assert first != second
        seen |= {first, second}
        table.tie().reveal()
    assert seen == {*NEED_ONLY_WORDS, *(NEED_BODY_OR_VOICE if clues == "spoken" else ())}


def test_each_twist_is_off_by_default():
    played = in_room(8).deal().round
    assert (played.deal.roles, played.challenge) == ({}, None)
