import pytest

from game.engine import commands as c
from game.engine import points
from game.engine.phases import Verdict
from game.engine.refusals import Reason
from game.engine.rounds import Ending, Side
from game.engine.state import Wins
from tests.game.cast import A, B, C, D, in_room, on_one_phone


def test_with_last_chance_off_a_catch_is_final(seat):
    assert seat(last_chance=False).deal().vote_out(A).winner is Side.CIVILIANS


@pytest.mark.parametrize("mode", ["undercover", "classic"])
@pytest.mark.parametrize(
    ("guess", "winner"),
    [("the pankakes!", Side.IMPOSTERS), ("flapjack", Side.IMPOSTERS), ("Waffle", Side.CIVILIANS)],
)
def test_the_guess_is_judged_against_the_civilians_word(mode, guess, winner):
    assert in_room(mode=mode).deal().catch(A, guess).winner is winner


def test_the_guess_is_judged_in_the_language_of_the_words():
    assert in_room(language="fr").deal().catch(A, "une pancake").winner is Side.IMPOSTERS
    assert in_room(language="en").deal().catch(A, "une pancake").winner is Side.CIVILIANS


def test_only_the_caught_imposter_guesses_and_only_once():
    table = in_room(8).deal().vote_out(A)
    assert table.refusal(c.GuessWord, by=B, text="Pancake") is Reason.NOT_YOURS
    assert table.refusal(c.GuessWord, by=C, text="Pancake") is Reason.NOT_YOURS
    assert table.guess("Toast").refusal(c.GuessWord, by=A, text="Pancake") is Reason.WRONG_PHASE


def test_an_empty_or_overlong_guess_does_not_use_up_the_chance():
    table = in_room().deal().vote_out(A)
    assert table.refusal(c.GuessWord, by=A, text=" ") is Reason.TEXT_EMPTY
    assert table.refusal(c.GuessWord, by=A, text="x" * 61) is Reason.TEXT_TOO_LONG
    assert table.guess("Pancake").winner is Side.IMPOSTERS


def test_the_imposter_can_pass_at_once(seat):
    assert isinstance(seat(8).deal().vote_out(A).do(c.PassLastChance, by=A).phase, Verdict)


def test_the_host_can_pass_for_them_after_thirty_seconds():
    table = in_room().deal().vote_out(A)
    assert table.wait(29).refusal(c.PassLastChance) is Reason.TOO_SOON
    assert table.wait(1).refusal(c.PassLastChance, by=D) is Reason.HOST_ONLY
    assert table.do(c.PassLastChance).winner is Side.CIVILIANS


def test_counting_a_wrong_guess_as_right_works_everything_out_again(seat):
    table = seat(8).deal().vote_out(D).catch(A).catch(B, "Crêpe").do(c.CountGuess)
    assert (table.phase.ending, table.phase.loser) == (Ending.GUESSED, D)
    assert table.scores == {B: 1, **dict.fromkeys(range(3, 9), 1)}
    assert points.wins(table.game) == Wins(imposters=1)
    assert [guess.is_right for guess in table.round.guesses] == [False, True]


def test_only_the_host_counts_a_guess_and_only_until_the_next_deal():
    table = in_room().deal().catch(A)
    assert table.refusal(c.CountGuess, by=A) is Reason.HOST_ONLY
    assert table.deal().refusal(c.CountGuess) is Reason.WRONG_PHASE


def test_only_a_wrong_guess_that_ended_the_round_can_be_counted():
    for table in (
        on_one_phone(8).deal().catch(A),
        on_one_phone(8).deal().catch(A).reveal(),
        on_one_phone(8).deal().catch(A).vote_out(B).do(c.PassLastChance),
        on_one_phone().deal().catch(A).do(c.CountGuess),
    ):
        assert table.refusal(c.CountGuess) is Reason.WRONG_PHASE


def test_rejecting_a_right_guess_works_everything_out_again(seat):
    table = seat(8).deal().vote_out(D).catch(A).catch(B, "Pancake").do(c.RejectGuess)
    assert (table.phase.ending, table.phase.loser) == (Ending.ALL_CAUGHT, B)
    assert table.scores == dict.fromkeys(range(3, 9), 2)
    assert points.wins(table.game) == Wins(civilians=1)
    assert [guess.is_right for guess in table.round.guesses] == [False, False]


def test_a_rejected_guess_can_leave_the_imposters_the_winners():
    table = on_one_phone(3, imposters=2).deal().catch(A, "Pancake").do(c.RejectGuess)
    assert (table.phase.ending, table.scores) == (Ending.OUTNUMBERED, {B: 2, 3: 1})


def test_a_right_guess_stands_if_a_wrong_one_would_have_let_the_round_go_on():
    table = on_one_phone(8).deal().catch(A, "Pancake")
    assert table.refusal(c.RejectGuess) is Reason.WRONG_PHASE
    assert table.configure(keep_playing=False).refusal(c.RejectGuess) is Reason.WRONG_PHASE


def test_a_rejected_guess_ends_the_round_by_the_rules_that_it_was_played_by():
    table = on_one_phone(8, keep_playing=False).deal().catch(A, "Pancake")
    assert table.configure(keep_playing=True).do(c.RejectGuess).phase.ending is Ending.ONE_CAUGHT


def test_only_the_host_rejects_a_guess_and_only_until_the_next_deal():
    table = in_room().deal().catch(A, "Pancake")
    assert table.refusal(c.RejectGuess, by=A) is Reason.HOST_ONLY
    assert table.deal().refusal(c.RejectGuess) is Reason.WRONG_PHASE


def test_an_overruling_can_be_taken_back():
    table = in_room().deal().catch(A)
    judged = table.phase
    assert table.refusal(c.RejectGuess) is Reason.WRONG_PHASE
    assert table.do(c.CountGuess).do(c.RejectGuess).phase == judged
