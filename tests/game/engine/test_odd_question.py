import pytest

from game.engine import commands as c
from game.engine.phases import Dealing, Discussion, Result
from game.engine.refusals import Reason
from game.engine.words import Pair, Word
from game.screens.boards import board_of
from tests.game.cast import A, B, C, D, E, OnePairDeck, in_room, on_one_phone

SLEEP, SHOES = Word("How many hours did you sleep?"), Word("How many pairs of shoes do you own?")


def dealt(seat=in_room, **options):
    table = seat(mode="odd_question", **options)
    table.deck = OnePairDeck(Pair(SLEEP, SHOES))
    return table.deal()


def answers(table):
    return [next(iter(row.clues), None) for row in board_of(table.game).rows]


def test_civilians_share_one_question_and_the_imposter_has_the_other():
    deal = dealt(twists=("mr_white",)).round.deal
    assert [deal.word_of(player) for player in deal.cast] == [SHOES, *[SLEEP] * 4]


def test_answers_and_the_question_stay_secret_until_all_are_in():
    table = dealt().do(c.GiveAnswer, by=A, text="nine")
    for player in (A, B, C, D):
        table.do(c.GiveAnswer, by=player, text=f" {player} ")
    assert (answers(table), board_of(table.game).question) == ([None] * 5, "")
    table.do(c.GiveAnswer, by=E, text="8")
    assert isinstance(table.phase, Discussion)
    assert sorted(answers(table)) == ["1", "2", "3", "4", "8"]
    assert board_of(table.game).question == SLEEP.text


def test_the_host_closes_the_answers_and_a_missing_one_is_blank():
    table = dealt().do(c.GiveAnswer, by=B, text="7").do(c.StartClues)
    assert sorted(answers(table)) == ["", "", "", "", "7"]
    assert table.refusal(c.GiveAnswer, by=A, text="7") == Reason.WRONG_PHASE


def test_on_one_phone_an_answer_passes_the_phone_on():
    table = dealt(on_one_phone)
    assert table.refusal(c.GiveAnswer, text="7") == Reason.NOT_IN_ROUND
    table.do(c.TakePhone, player=A).do(c.GiveAnswer, text="7")
    assert isinstance(table.phase, Dealing)
    assert (table.game.holder, table.phase.waiting_for[0], table.round.face_down[A]) == (
        None,
        B,
        "7",
    )


@pytest.mark.parametrize(
    ("text", "reason"), [(" ", Reason.TEXT_EMPTY), ("x" * 41, Reason.TEXT_TOO_LONG)]
)
def test_an_answer_has_one_to_forty_characters(text, reason):
    table = dealt().do(c.GiveAnswer, by=A, text="x" * 40)
    assert table.refusal(c.GiveAnswer, by=A, text=text) == reason


def test_there_is_no_last_chance_and_points_are_as_usual():
    table = dealt(loser_adds_pair=True).vote_out(A)
    assert isinstance(table.phase, Result)
    assert table.scores == dict.fromkeys((B, C, D, E), 1)
    assert table.refusal(c.AddPair, by=A, word_a="Tea", word_b="Coffee") == Reason.WRONG_PHASE


def test_keeping_on_means_more_discussion_and_another_vote():
    table = dealt().vote_out(B).do(c.NextClueRound)
    assert isinstance(table.phase, Discussion)
    assert table.vote_out(A).winner == "civilians"
