from itertools import pairwise

import pytest

from game.engine import commands as c
from game.engine import constants, points
from game.engine.challenges import NEED_BODY_OR_VOICE, Challenge
from game.engine.options import Mode
from game.engine.phases import LastChance, Verdict
from game.engine.rounds import Ending, Role
from game.screens.cards import card_of
from tests.game.cast import PANCAKE, A, B, C, D, E, in_room, on_one_phone


@pytest.mark.parametrize(("players", "jesters"), [(4, 0), (5, 1), (13, 1)])
def test_one_civilian_is_the_jester_from_five_players(players, jesters):
    roles = list(in_room(players, jester=True).deal().round.deal.roles.values())
    assert roles.count(Role.JESTER) == jesters


def test_only_the_jesters_card_says_so_and_it_holds_the_civilians_word():
    game = in_room(jester=True).deal().game
    cards = [card_of(game, player, str(game.step)) for player in (A, B, E)]
    assert [card.is_jester for card in cards] == [False, False, True]
    assert cards[2].word == PANCAKE.text


@pytest.mark.parametrize("seat", [in_room, on_one_phone])
@pytest.mark.parametrize("keep_playing", [True, False])
def test_a_jester_whom_the_first_vote_puts_out_scores_three_alone(seat, keep_playing):
    table = seat(jester=True, keep_playing=keep_playing).deal().vote_out(E)
    assert (table.phase.ending, table.scores) == (Ending.JESTER_OUT, {E: 3})
    assert points.wins(table.game).rounds == 1
    assert table.phase.loser in {B, C, D}


def test_the_first_votes_runoff_counts_for_the_jester():
    assert in_room(jester=True, runoff=True).deal().tie().vote_out(E).scores == {E: 3}


def test_after_the_first_vote_the_jester_is_an_ordinary_civilian():
    table = in_room(jester=True).deal().tie().vote_out(E)
    assert isinstance(table.phase, Verdict)
    assert table.catch(A).scores == dict.fromkeys((B, C, D, E), 1)


def test_about_one_round_in_eight_is_a_trick_but_never_the_first_or_twice_running():
    table, tricks = in_room(3, nobody_is_safe=True, keep_playing=False), []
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
    monkeypatch.setattr(constants, "TRICK_CHANCE", 1)

    def trick(**options):
        table = in_room(nobody_is_safe=True, match_length=3, jester=True, **options)
        return table.deal().tie().reveal().deal()

    return trick


def test_in_a_trick_everyone_has_a_different_word_or_in_classic_none(trick):
    deals = [trick(mode=mode).round.deal for mode in (Mode.UNDERCOVER, Mode.CLASSIC)]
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
    assert (table.phase.ending, points.gains(table.game)) == (Ending.TRICK, {})
    assert points.wins(table.game).rounds == 1
    assert not table.deal().round.deal.trick


@pytest.mark.parametrize("typed_clues", [False, True])
def test_each_clue_round_has_a_new_challenge_that_its_players_can_do(typed_clues):
    table, seen = in_room(challenges=True, typed_clues=typed_clues), set()
    for _ in range(60):
        first = table.deal().round.challenge
        second = table.tie().to_clues().round.challenge
        assert first != second
        seen |= {first, second}
        table.tie().reveal()
    assert seen == set(Challenge) - (NEED_BODY_OR_VOICE if typed_clues else set())


def test_each_twist_is_off_by_default():
    played = in_room(8).deal().round
    assert (set(played.deal.roles.values()), played.challenge) == ({"civilian", "imposter"}, None)
