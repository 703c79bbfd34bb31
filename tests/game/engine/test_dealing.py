import pytest

from game.engine import commands as c
from game.engine.phases import Clues, Dealing
from game.engine.refusals import Reason
from game.engine.rounds import Origin
from game.engine.words import Pair, Word
from tests.game.cast import PANCAKE, WAFFLE, A, B, C, D, E, OnePairDeck, in_room, on_one_phone


def words(table):
    deal = table.round.deal
    return [deal.word_of(player) for player in deal.cast]


def test_undercover_imposters_share_the_other_word():
    assert words(in_room(imposters=2).deal()) == [WAFFLE, WAFFLE, PANCAKE, PANCAKE, PANCAKE]


def test_classic_imposters_have_no_word():
    assert words(in_room(3, mode="classic").deal()) == [None, PANCAKE, PANCAKE]


@pytest.mark.parametrize(("on", "hint"), [(False, ""), (True, "Served with syrup")])
def test_the_hint_is_dealt_only_when_it_is_on(on, hint):
    assert in_room(mode="classic", hint=on).deal().round.deal.hint == hint


def test_mr_white_has_no_word_and_the_other_imposter_does():
    assert words(in_room(3, imposters=2, twists=("mr_white",)).deal()) == [None, WAFFLE, PANCAKE]


@pytest.mark.parametrize("options", [{"imposters": 1}, {"imposters": 2, "mode": "classic"}])
def test_mr_white_needs_undercover_and_two_imposters(options):
    assert not in_room(twists=("mr_white",), **options).deal().round.deal.roles


def test_a_single_word_always_goes_to_the_civilians():
    table = in_room(mode="classic")
    table.deck = OnePairDeck(Pair(Word("Moon")))
    table.do(c.StartRound)
    assert {table.do(c.ScrapRound).round.deal.word for _ in range(20)} == {Word("Moon")}


def test_a_round_needs_three_players(seat):
    assert seat(2).refusal(c.StartRound) is Reason.TOO_FEW_PLAYERS


def test_a_round_cannot_start_during_another(seat):
    assert seat().deal().refusal(c.StartRound) is Reason.ROUND_IN_PROGRESS


@pytest.mark.parametrize("command", [c.StartRound, c.StartClues, c.ScrapRound])
def test_only_the_host_runs_the_deal(command):
    assert in_room().deal().refusal(command, by=D) is Reason.HOST_ONLY


def test_a_rooms_deal_ends_when_everyone_is_ready():
    table = in_room(3).deal().do(c.Ready, by=A).do(c.Ready, by=A).do(c.Ready, by=C)
    assert table.phase.waiting_for == (B,)
    assert isinstance(table.do(c.Ready, by=B).phase, Clues)


def test_the_host_can_end_a_rooms_deal():
    assert isinstance(in_room().deal().do(c.StartClues).phase, Clues)


def test_the_phone_goes_to_every_player_in_turn():
    table = on_one_phone(3).deal()
    assert table.refusal(c.StartClues) is Reason.OPTION_OFF
    assert table.refusal(c.TakePhone, player=B) is Reason.NOT_YOURS
    for player in (A, B, C):
        assert isinstance(table.do(c.TakePhone, player=player).phase, Dealing)
        table.do(c.PassPhone)
    assert isinstance(table.phase, Clues)


def test_one_player_has_the_phone_at_a_time():
    table = on_one_phone().deal().to_clues().do(c.TakePhone, player=A)
    assert table.refusal(c.TakePhone, player=B) is Reason.PHONE_IN_USE


def test_everyone_can_see_who_looked_again():
    table = on_one_phone().deal().to_clues()
    assert table.round.looks == {}
    for player in (B, D, B):
        table.do(c.TakePhone, player=player).do(c.PassPhone)
    assert table.round.looks == {B: 2, D: 1}


def test_anyone_can_ask_for_a_new_deal_twice_in_a_row(seat):
    table = seat().deal().do(c.AskForNewDeal, by=D).to_clues().do(c.AskForNewDeal, by=E)
    assert (table.round.deal.serial, table.round.deal.origin) == (3, Origin.REQUESTED)
    assert table.refusal(c.AskForNewDeal, by=A) is Reason.NO_MORE_NEW_DEALS


def test_the_next_round_may_ask_for_new_deals_again():
    table = in_room().deal().do(c.AskForNewDeal).do(c.AskForNewDeal).tie().reveal().deal()
    assert table.do(c.AskForNewDeal).round.deal.requests_in_a_row == 1


def test_it_is_too_late_for_a_new_deal_after_the_first_clue():
    spoken = in_room().deal().to_clues().do(c.EndTurn)
    typed = in_room(clues="typed").deal().to_clues().do(c.GiveClue, by=A, text="Syrup")
    second_clue_round = on_one_phone().deal().tie().to_clues()
    for table in (spoken, typed, second_clue_round, on_one_phone().deal().to_discussion()):
        assert table.refusal(c.AskForNewDeal) is Reason.WRONG_PHASE


def test_a_skipped_typed_turn_is_no_first_clue():
    table = in_room(clues="typed", turn_seconds=15).deal().to_clues().wait(15)
    assert isinstance(table.do(c.AskForNewDeal, by=B).phase, Dealing)


def test_a_scrapped_round_scores_nothing_and_is_dealt_again(seat):
    table = seat(8).deal().catch(A).do(c.ScrapRound)
    assert isinstance(table.phase, Dealing)
    assert table.round.deal.origin is Origin.SCRAPPED
    assert (table.scores, table.game.banked_wins.rounds) == ({}, 0)
