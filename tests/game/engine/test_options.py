from dataclasses import replace

import pytest

from game.engine import commands as c
from game.engine.cautions import Caution, cautions_about
from game.engine.options import Options, Preset
from game.engine.phases import Result
from game.engine.refusals import Reason
from game.engine.words import Pair, Word
from tests.game.cast import A, C, D, OnePairDeck, in_room, on_one_phone, player_with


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
        is_warned = Caution.ONE_MISS_ENDS_ROUND in cautions_about(table.game, players)
        assert is_warned == isinstance(table.phase, Result)


def test_the_party_preset_is_the_defaults():
    table = on_one_phone(mode="classic", runoff=True).choose(Preset.PARTY)
    assert table.game.options == Options()


def test_the_rulebook_preset_plays_one_ballot_with_no_last_chance():
    table = on_one_phone(7).choose(Preset.RULEBOOK).deal()
    assert table.round.deal.word_of(A) is None
    assert table.game.options.words_in_clue == 1
    assert not table.game.is_group_vote
    assert table.vote_out(A).scores == {2: 2, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1}


def test_the_kids_preset_is_undercover_from_the_kids_pack():
    table = in_room(mode="classic", lists=("mine",), difficulties=("hard",), runoff=True)
    table.choose(Preset.KIDS)
    assert table.game.options == Options(
        packs=("kids-easy",), question_packs=("kids-questions",), runoff=True
    )


def test_kids_keeps_odd_question_and_the_twists_and_party_undoes_them_all():
    before = Options(mode="odd_question", question_packs=("who",), twists=("jester", "challenges"))
    kids = before.with_preset(Preset.KIDS)
    assert kids == replace(before, packs=("kids-easy",), question_packs=("kids-questions",))
    assert (before.preset, kids.preset) == (None, Preset.KIDS)
    assert kids.with_preset(Preset.PARTY) == Options()
    assert before.with_preset(Preset.PARTY) == Options(question_packs=("who",))


def test_the_kids_pack_alone_is_still_kids():
    assert Options(packs=("kids-easy",)).preset is Preset.KIDS


TABLE = {
    "language": "fr", "discussion_minutes": 2, "match_length": 5, "loser_adds_pair": True,
    "strict": True, "secret_ballots": True, "clues": "typed", "turn_seconds": 30,
    "predictions": True, "large_room": True, "vote_limit": 3,
}  # fmt: skip


@pytest.mark.parametrize("before", Preset)
@pytest.mark.parametrize("preset", Preset)
def test_a_preset_leaves_the_table_as_it_is_and_is_recognised(before, preset):
    options = Options(**TABLE).with_preset(before).with_preset(preset)
    assert {name: getattr(options, name) for name in TABLE} == TABLE
    assert options.preset is preset


@pytest.mark.parametrize("preset", [Preset.PARTY, Preset.RULEBOOK])
@pytest.mark.parametrize("packs", [("movies",), ("kids-easy", "movies"), ("kids-easy",)])
def test_only_kids_changes_the_words_that_were_chosen(preset, packs):
    options = Options(packs=packs, lists=("mine",), difficulties=("easy",)).with_preset(preset)
    assert (options.packs, options.lists, options.difficulties) == (packs, ("mine",), ("easy",))
    assert options.preset is preset


@pytest.mark.parametrize("before", Preset)
@pytest.mark.parametrize("preset", [Preset.PARTY, Preset.KIDS])
def test_party_and_kids_undo_the_preset_that_they_replace(before, preset):
    assert Options().with_preset(before).with_preset(preset) == Options().with_preset(preset)


def test_a_rule_changed_by_hand_is_no_longer_the_preset():
    assert Options(runoff=True).preset is None
    assert replace(Options().with_preset(Preset.RULEBOOK), last_chance=True).preset is None


@pytest.mark.parametrize("setting", ["auto", "rulebook"])
@pytest.mark.parametrize(("players", "imposters"), [(4, 1), (5, 2), (7, 2), (12, 2), (13, 3)])
def test_mr_white_makes_two_imposters_from_five_players(setting, players, imposters):
    deal = on_one_phone(players, imposters=setting, twists=("mr_white",)).deal().round.deal
    assert (len(deal.imposters), player_with("mr_white", deal) is not None) == (
        imposters,
        imposters > 1,
    )


def test_only_the_host_sets_options():
    assert in_room().refusal(c.Configure, by=D, options=Options()) is Reason.HOST_ONLY


def test_options_cannot_change_during_a_round(seat):
    assert seat().deal().refusal(c.Configure, options=Options()) is Reason.ROUND_IN_PROGRESS


def test_a_choice_with_nothing_to_deal_is_refused_at_setup():
    table = on_one_phone(mode="classic")
    table.deck = OnePairDeck(Pair(Word("Moon")))
    assert table.refusal(c.Configure, options=Options()) is Reason.ONLY_SINGLE_WORDS


def test_a_large_room_cannot_shrink_below_its_players():
    table = in_room(16, large_room=True)
    assert table.refusal(c.Configure, options=Options()) is Reason.TOO_MANY_PLAYERS


def test_each_table_ignores_the_options_of_the_other():
    assert on_one_phone(clues="typed").deal().round.deal.clue_style == "spoken"
    room = in_room(strict=True, group_vote=True).deal().to_vote()
    assert not room.game.is_strict
    assert room.refusal(c.Accuse, target=A) is Reason.OPTION_OFF
    assert room.refusal(c.TakePhone, player=C) is Reason.OPTION_OFF
