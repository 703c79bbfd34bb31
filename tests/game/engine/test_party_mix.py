"""Party mix, and the one thing that a result offers to try next."""

from dataclasses import replace
from random import Random

import pytest

from game.engine import commands as c
from game.engine import points, variants
from game.engine.context import SHARED_PHONE
from game.engine.options import KIDS_PACK, KIDS_QUESTIONS, Variant
from game.engine.phases import LastChance, Result
from game.engine.refusals import Reason, Refusal
from game.screens.boards import board_of
from game.screens.panels import panel_of
from game.screens.rendering import render_board
from tests.game.cast import A, B, OnePairDeck, in_room, on_one_phone

UNDERCOVER, DRAWN = Variant("undercover"), Variant("undercover", clues="drawn")
PLAIN = {UNDERCOVER, Variant("classic"), Variant("odd_question")}


class DeckWithNothingToDraw(OnePairDeck):
    def check(self, game):
        if game.options.clues == "drawn":
            raise Refusal(Reason.NOTHING_DRAWABLE)


def finish(table):
    table.tie()
    return table if isinstance(table.phase, Result) else table.reveal()


def play_mix(table):
    while not points.match_is_over(table.game):
        finish(table.deal())
    return table.game.mix


def test_a_mix_is_undercover_and_then_the_four_other_games_in_any_order():
    mixes = [play_mix(replace(in_room(mode="party_mix"), rng=Random(seed))) for seed in range(20)]
    for mix in mixes:
        assert (mix[0], len(mix)) == (UNDERCOVER, 5)
        assert {one for one in mix if not one.twist} == {*PLAIN, DRAWN}
    assert {one.twist for mix in mixes for one in mix} == {"", "mr_white", "jester", "challenges"}
    assert len({mix.index(DRAWN) for mix in mixes}) == 4


def test_each_round_is_dealt_and_announced_as_its_game_and_the_hosts_options_stay():
    table = in_room(mode="party_mix", twists=("jester",), match_length=3)
    chosen = table.game.options
    for number in range(1, 6):
        board, variant = board_of(table.deal().game), table.game.mix[-1]
        assert (board.mode, board.clue_style == "drawn") == (variant.mode, variant == DRAWN)
        assert board.twists == ((variant.twist,) if variant.twist else ())
        assert f"Round {number} of 5" in render_board(board)
        assert 'id="new-game"' in render_board(board)
        table.vote_out(A)
        assert isinstance(table.phase, LastChance) == (variant.mode != "odd_question")
        while not isinstance(table.phase, Result):
            table.guess("Pancake")
    assert table.game.options == chosen
    assert table.do(c.ShowPodium).deal().game.mix == (UNDERCOVER,)


def test_a_round_that_is_dealt_again_keeps_its_game():
    table = finish(in_room(mode="party_mix").deal()).deal()
    mix = table.game.mix
    assert all(table.do(c.ScrapRound).game.mix == mix for _ in range(10))


@pytest.mark.parametrize("seed", range(5))
def test_other_games_stand_in_for_those_that_the_table_cannot_play(seed):
    table = replace(in_room(3, mode="party_mix"), deck=DeckWithNothingToDraw(), rng=Random(seed))
    mix = play_mix(table)
    assert set(mix) == {
        *PLAIN,
        *(Variant(m, twist="challenges") for m in ("undercover", "classic")),
    }


def test_computers_get_five_games_that_they_can_play():
    table = in_room(3, mode="party_mix").do(c.SeatComputers, count=2)
    mix = play_mix(table)
    assert len(set(mix)) == 5
    assert all(one.mode != "odd_question" and not one.clues for one in mix)
    assert "challenges" not in {one.twist for one in mix}


def test_children_get_the_kids_questions():
    options = in_room(mode="party_mix", packs=(KIDS_PACK,)).game.options
    assert options.with_variant(Variant("odd_question")).packs_in_play == (KIDS_QUESTIONS,)


def test_choosing_a_mix_ends_the_match_that_was_on():
    table = finish(in_room().deal()).configure(mode="party_mix")
    assert points.match_is_over(table.game)
    assert len(play_mix(table.do(c.ShowPodium).deal().tie().reveal())) == 5


def test_a_result_suggests_something_new_which_one_tap_deals_with_the_points_kept():
    table, tried = finish(in_room().deal()), set()
    for rounds in range(1, 9):
        variant = variants.suggestion(table.game)
        table.do(c.TryGame, mode=variant.mode, clues=variant.clues, twist=variant.twist)
        assert (table.round.deal.mode, table.game.banked_wins.rounds) == (variant.mode, rounds)
        tried.add(variant)
        finish(table.do(c.ScrapRound))
    assert len(tried) > 3
    assert variants.suggestion(table.do(c.ShowPodium).game) == variants.MIX


def test_only_the_host_tries_a_game_and_only_one_that_the_table_can_play():
    table = in_room(4)
    assert table.refusal(c.TryGame, by=B, mode="classic") is Reason.HOST_ONLY
    for fields in ({"mode": "chess"}, {"clues": "semaphore"}, {"twist": "jester"}):
        assert table.refusal(c.TryGame, **{"mode": "classic", **fields}) is Reason.OPTION_OFF
    assert table.deal().refusal(c.TryGame, mode="classic") is Reason.ROUND_IN_PROGRESS


def test_a_new_deal_that_a_holder_asks_for_waits_until_the_phone_has_been_round():
    asked, quiet = (on_one_phone(3).deal().do(c.TakePhone, player=A) for _ in range(2))
    asked.do(c.AskForNewDeal)
    for player in (B, B + 1):
        for table in (asked, quiet):
            table.do(c.PassPhone).do(c.TakePhone, player=player)
        assert board_of(asked.game) == board_of(quiet.game)
        assert panel_of(asked.game, SHARED_PHONE) == panel_of(quiet.game, SHARED_PHONE)
    assert asked.do(c.PassPhone).round.deal.origin == "requested"
    assert quiet.do(c.PassPhone).phase.kind == "clues"
