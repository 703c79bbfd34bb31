"""Who loses a round, the pair that they add, and everyone's thumbs for the pair just played."""

import pytest

from game.engine import commands as c
from game.engine import constants
from game.engine.refusals import Reason
from game.engine.rules.results import pair_is_owed
from game.engine.words import Pair, Word
from tests.game.cast import A, B, D, E, F, in_room, on_one_phone

TEA_AND_COFFEE = {"word_a": " Tea ", "word_b": "Coffee"}


def lost_by_a(seat=in_room):
    return seat(loser_adds_pair=True).deal().catch(A)


def test_the_last_imposter_caught_loses_when_civilians_win():
    assert in_room(8).deal().catch(B).catch(A).phase.loser == A


def test_the_first_civilian_voted_out_loses_when_imposters_win():
    assert in_room(8).deal().catch(A).vote_out(E).vote_out(D).reveal().phase.loser == E


def test_nobody_loses_a_scrapped_round():
    assert not pair_is_owed(in_room(loser_adds_pair=True).deal().leave(A).game)


def test_the_loser_adds_one_pair(seat):
    table = lost_by_a(seat).do(c.AddPair, by=A, **TEA_AND_COFFEE)
    assert table.refusal(c.AddPair, by=A, **TEA_AND_COFFEE) is Reason.WRONG_PHASE
    assert table.deal().game.added_pairs == (Pair(Word("Tea"), Word("Coffee")),)


def test_nobody_adds_a_pair_for_the_loser_but_the_host_can_skip():
    table = lost_by_a()
    assert table.refusal(c.AddPair, **TEA_AND_COFFEE) is Reason.NOT_YOURS
    assert table.refusal(c.SkipPair, by=D) is Reason.NOT_YOURS
    assert not pair_is_owed(table.do(c.SkipPair).game)


def test_no_pair_is_owed_with_the_option_off_or_the_loser_gone():
    assert not pair_is_owed(in_room().deal().catch(A).game)
    assert not pair_is_owed(lost_by_a().leave(A).game)


@pytest.mark.parametrize(
    ("word", "reason"),
    [("", Reason.TEXT_EMPTY), ("x" * 41, Reason.TEXT_TOO_LONG), ("CAFE", Reason.SAME_WORD_TWICE)],
)
def test_a_bad_pair_is_refused(word, reason):
    assert lost_by_a().refusal(c.AddPair, by=A, word_a="Café", word_b=word) is reason


def test_a_game_keeps_only_the_latest_added_pairs():
    table = on_one_phone(loser_adds_pair=True)
    for number in range(constants.MAX_ADDED_PAIRS + 1):
        table.deal().catch(A).do(c.AddPair, word_a=str(number), word_b="Tea")
    assert [pair.first.text for pair in table.game.added_pairs] == [str(n) for n in range(1, 31)]


def test_a_counted_guess_that_changes_the_winner_gives_the_new_loser_a_turn():
    table = lost_by_a().do(c.SkipPair, by=A).do(c.CountGuess)
    assert table.phase.loser != A
    assert pair_is_owed(table.game)


def test_a_counted_guess_that_leaves_the_winner_leaves_the_loser():
    table = in_room(12, imposters=7, loser_adds_pair=True)
    for _ in range(10):
        loser = table.deal().catch(A).do(c.SkipPair).phase.loser
        assert table.do(c.CountGuess).phase.loser == loser
        assert not pair_is_owed(table.game)


def test_each_player_in_the_round_has_one_thumb():
    table = in_room().deal().catch(A).do(c.AddPlayer, name="Finn")
    table.do(c.RatePair, by=A, up=True).do(c.RatePair, by=B, up=True).do(c.RatePair, by=A, up=False)
    assert table.phase.thumbs == {A: False, B: True}
    assert table.refusal(c.RatePair, by=F, up=True) is Reason.NOT_IN_ROUND


def test_one_phone_has_one_thumb():
    table = lost_by_a(on_one_phone).do(c.RatePair, up=True).do(c.RatePair, up=False)
    assert list(table.phase.thumbs.values()) == [False]


@pytest.mark.parametrize(("first", "second"), [("Pâte", "Pâté"), ("C++", "C#")])
def test_words_that_differ_by_an_accent_or_a_sign_make_a_pair(first, second):
    table = lost_by_a().do(c.AddPair, by=A, word_a=first, word_b=second)
    assert table.game.added_pairs == (Pair(Word(first), Word(second)),)
