from dataclasses import replace

import pytest

from game.engine import commands as c
from game.engine.options import Mode, Options, Preset
from game.engine.phases import Result
from game.engine.refusals import Reason
from game.engine.words import Pair, Word
from tests.game.cast import A, C, D, OnePairDeck, in_room, on_one_phone


@pytest.mark.parametrize(
    ("setting", "players", "imposters"),
    [
        *(("auto", *row) for row in [(3, 1), (7, 1), (8, 2), (12, 2), (13, 3), (20, 3)]),
        *(("rulebook", *row) for row in [(6, 1), (7, 2), (12, 2), (13, 3)]),
        (1, 20, 1),
        (19, 20, 19),
    ],
)
def test_the_imposters_follow_the_head_count_unless_set_by_hand(setting, players, imposters):
    assert len(on_one_phone(players, imposters=setting).deal().round.deal.imposters) == imposters


@pytest.mark.parametrize("imposters", [-1, 0, 5])
def test_an_impossible_number_of_imposters_is_refused(imposters):
    reason = on_one_phone(5).refusal(c.Configure, options=Options(imposters=imposters))
    assert reason is Reason.TOO_MANY_IMPOSTERS


def test_a_room_may_choose_more_imposters_than_have_arrived_but_cannot_deal_them():
    assert in_room(3).configure(imposters=4).refusal(c.StartRound) is Reason.TOO_MANY_IMPOSTERS


@pytest.mark.parametrize("players", range(3, 9))
def test_the_warning_about_a_single_miss_agrees_with_the_rules(players):
    for imposters in range(1, players):
        table = on_one_phone(players, imposters=imposters).deal().vote_out(players)
        assert table.game.options.one_miss_ends_round(players) == isinstance(table.phase, Result)


def test_the_party_preset_is_the_defaults():
    table = on_one_phone(mode=Mode.CLASSIC, runoff=True).do(c.ChoosePreset, preset=Preset.PARTY)
    assert table.game.options == Options()


def test_the_rulebook_preset_plays_one_ballot_with_no_last_chance():
    table = on_one_phone(7).do(c.ChoosePreset, preset=Preset.RULEBOOK).deal()
    assert table.round.deal.word_of(A) is None
    assert table.game.options.words_in_clue == 1
    assert not table.game.is_group_vote
    assert table.vote_out(A).scores == {2: 2, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1}


def test_the_kids_preset_is_undercover_from_the_kids_pack_with_no_timer():
    table = in_room(mode=Mode.CLASSIC, discussion_minutes=2).do(c.ChoosePreset, preset=Preset.KIDS)
    assert table.game.options == Options(packs=("kids-easy",))


@pytest.mark.parametrize("preset", Preset)
def test_a_preset_leaves_the_table_as_it_is_and_is_recognised(preset):
    table = Options(language="fr", large_room=True, typed_clues=True, turn_seconds=30)
    options = table.with_preset(preset)
    assert (options.language, options.large_room, options.turn_seconds) == ("fr", True, 30)
    assert options.typed_clues
    assert options.preset is preset
    assert replace(options, runoff=True).preset is None


def test_only_the_host_sets_options():
    assert in_room().refusal(c.ChoosePreset, by=D, preset=Preset.KIDS) is Reason.HOST_ONLY


def test_options_cannot_change_during_a_round(seat):
    assert seat().deal().refusal(c.Configure, options=Options()) is Reason.ROUND_IN_PROGRESS


def test_a_choice_with_nothing_to_deal_is_refused_at_setup():
    table = on_one_phone(mode=Mode.CLASSIC)
    table.deck = OnePairDeck(Pair(Word("Moon")))
    assert table.refusal(c.Configure, options=Options()) is Reason.ONLY_SINGLE_WORDS


def test_a_large_room_cannot_shrink_below_its_players():
    table = in_room(16, large_room=True)
    assert table.refusal(c.Configure, options=Options()) is Reason.TOO_MANY_PLAYERS


def test_each_table_ignores_the_options_of_the_other():
    assert not on_one_phone(typed_clues=True).game.has_typed_clues
    room = in_room(strict=True, group_vote=True).deal().to_vote()
    assert not room.game.is_strict
    assert room.refusal(c.Accuse, target=A) is Reason.OPTION_OFF
    assert room.refusal(c.TakePhone, player=C) is Reason.OPTION_OFF
