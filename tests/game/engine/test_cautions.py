import pytest

from game.engine.cautions import Caution, Survey, cautions_about
from game.engine.options import Mode, Options
from game.screens.cautions import notices_about
from tests.game.cast import on_one_phone

CASES = [
    (Caution.ONE_MISS_ENDS_ROUND, 5, {"mr_white": True}),
    (Caution.TOO_MANY_IMPOSTERS, 4, {"imposters": 4}),
    (Caution.MR_WHITE_IN_CLASSIC, 9, {"mr_white": True, "mode": Mode.CLASSIC}),
    (Caution.MR_WHITE_ALONE, 9, {"mr_white": True, "imposters": 1}),
    (Caution.MR_WHITE_AMONG_FEW, 4, {"mr_white": True}),
    (Caution.MR_WHITE_WITH_QUESTIONS, 9, {"mr_white": True, "mode": Mode.ODD_QUESTION}),
    (Caution.JESTER_AMONG_FEW, 4, {"jester": True}),
    (Caution.TRICKS_WITH_QUESTIONS, 9, {"nobody_is_safe": True, "mode": Mode.ODD_QUESTION}),
    (Caution.CHALLENGES_WITH_QUESTIONS, 9, {"challenges": True, "mode": Mode.ODD_QUESTION}),
    (Caution.HINT_FOR_NOBODY, 9, {"hint": True}),
    (Caution.NO_OWN_HINTS, 9, {"hint": True, "mode": Mode.CLASSIC}),
    (Caution.FEW_OWN_HINTS, 9, {"hint": True, "mr_white": True}),
    (Caution.DIFFICULTY_WITHOUT_PACKS, 9, {"lists": ("mine",), "difficulties": ("easy",)}),
    (
        Caution.TIMER_WITHOUT_DISCUSSION,
        9,
        {"discussion_minutes": 2, "silent_first_clue": True, "keep_playing": False},
    ),
    (Caution.RUNOFF_IN_GROUP_VOTE, 9, {"runoff": True}),
    (Caution.TURN_TIMER_WITHOUT_TYPING, 9, {"turn_seconds": 30}),
    (Caution.VOTE_LIMIT_WITH_ONE_VOTE, 9, {"vote_limit": 3, "keep_playing": False}),
    (Caution.VOTE_LIMIT_BELOW_IMPOSTERS, 9, {"vote_limit": 1}),
]
SURVEYS = {
    Caution.NO_OWN_HINTS: Survey(without_hint=3),
    Caution.FEW_OWN_HINTS: Survey(with_hint=1, without_hint=3),
}


@pytest.mark.parametrize("caution", Caution)
def test_each_caution_is_given_alone_and_as_a_whole_sentence(caution):
    [(players, options)] = [case[1:] for case in CASES if case[0] is caution]
    own = SURVEYS.get(caution, Survey())
    [notice] = notices_about(Options(**options), players, on_one_phone=True, own=own)
    assert notice.caution is caution
    assert hasattr(Options(), notice.option)
    assert "%" not in notice.text


@pytest.mark.parametrize("players", [0, 9])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"hint": True, "mode": Mode.CLASSIC},
        {"runoff": True, "vote_limit": 2, "discussion_minutes": 1, "silent_first_clue": True},
        {"typed_clues": True, "turn_seconds": 30, "difficulties": ("easy",)},
        {"mode": Mode.ODD_QUESTION, "hint": True, "turn_seconds": 30},
    ],
)
def test_options_that_take_effect_or_are_hidden_need_no_caution(players, options):
    assert cautions_about(Options(**options), players, on_one_phone=False) == []


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("imposters", ["auto", "rulebook", 1, 2])
@pytest.mark.parametrize("players", [3, 4, 5, 8])
def test_mr_white_is_either_dealt_or_explained(mode, imposters, players):
    table = on_one_phone(players, mode=mode, imposters=imposters, mr_white=True).deal()
    notices = notices_about(table.game.options, players, on_one_phone=True)
    is_explained = any(notice.option == "mr_white" for notice in notices)
    assert is_explained == (table.round.deal.mr_white is None)
