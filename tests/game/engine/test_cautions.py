import pytest

from game.engine.cautions import Caution, HintCounts, cautions_about
from game.engine.modes import MODES
from game.engine.options import Options
from game.engine.state import Game
from game.screens.cautions import notices_about
from tests.game.cast import on_one_phone

CASES = [
    (Caution.ONE_MISS_ENDS_ROUND, 5, {"twists": ("mr_white",)}),
    (Caution.TOO_MANY_IMPOSTERS, 4, {"imposters": 4}),
    (Caution.HINT_FOR_NOBODY, 9, {"hint": True}),
    (Caution.NO_OWN_HINTS, 9, {"hint": True, "mode": "classic"}),
    (Caution.FEW_OWN_HINTS, 9, {"hint": True, "twists": ("mr_white",)}),
    (Caution.DIFFICULTY_WITHOUT_PACKS, 9, {"lists": ("mine",), "difficulties": ("easy",)}),
    (
        Caution.TIMER_WITHOUT_DISCUSSION,
        9,
        {"discussion_minutes": 2, "silent_first_clue": True, "keep_playing": False},
    ),
    (Caution.RUNOFF_IN_GROUP_VOTE, 9, {"runoff": True}),
    (Caution.TURN_TIMER_WITHOUT_TYPING, 9, {"turn_seconds": 30}),
    (Caution.COMPUTERS_DO_NOT_DRAW, 9, {"clues": "drawn"}),
    (Caution.PACKS_NOT_DRAWABLE, 9, {"clues": "drawn"}),
    (Caution.VOTE_LIMIT_WITH_ONE_VOTE, 9, {"vote_limit": 3, "keep_playing": False}),
    (Caution.VOTE_LIMIT_BELOW_IMPOSTERS, 9, {"vote_limit": 1}),
]
HINT_COUNTS = {
    Caution.NO_OWN_HINTS: HintCounts(without_hint=3),
    Caution.FEW_OWN_HINTS: HintCounts(with_hint=1, without_hint=3),
}


@pytest.mark.parametrize("caution", Caution)
def test_each_caution_is_given_alone_and_as_a_whole_sentence(caution):
    [(players, options)] = [case[1:] for case in CASES if case[0] is caution]
    own = HINT_COUNTS.get(caution, HintCounts())
    game = Game(on_one_phone=caution != Caution.COMPUTERS_DO_NOT_DRAW, options=Options(**options))
    lacks_drawable = caution is Caution.PACKS_NOT_DRAWABLE
    [notice] = notices_about(game, players, own, lacks_drawable=lacks_drawable)
    assert notice.caution is caution
    assert hasattr(Options(), notice.option)
    assert "%" not in notice.text


@pytest.mark.parametrize(
    ("twist", "players", "options", "reason"),
    [
        ("mr_white", 9, {"mode": "classic"}, "no imposter has a word anyway"),
        ("mr_white", 9, {"imposters": 1}, "at least two imposters"),
        ("mr_white", 4, {}, "no Mr White with fewer than 5 players"),
        ("mr_white", 9, {"mode": "odd_question"}, "he needs words"),
        ("jester", 4, {}, "no Jester with fewer than 5 players"),
        ("nobody_is_safe", 9, {"mode": "odd_question"}, "no trick rounds"),
        ("challenges", 9, {"mode": "odd_question"}, "no challenges"),
    ],
)
def test_a_twist_that_will_not_be_dealt_says_why(twist, players, options, reason):
    game = Game(on_one_phone=True, options=Options(twists=(twist,), **options))
    [notice] = notices_about(game, players)
    assert reason in notice.text


@pytest.mark.parametrize("players", [0, 9])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"hint": True, "mode": "classic"},
        {"runoff": True, "vote_limit": 2, "discussion_minutes": 1, "silent_first_clue": True},
        {"clues": "typed", "turn_seconds": 30, "difficulties": ("easy",)},
        {"mode": "odd_question", "hint": True, "turn_seconds": 30},
    ],
)
def test_options_that_take_effect_or_are_hidden_need_no_caution(players, options):
    assert cautions_about(Game(on_one_phone=False, options=Options(**options)), players) == []


@pytest.mark.parametrize("mode", [key for key, mode in MODES.items() if not mode.mixed_rounds])
@pytest.mark.parametrize("imposters", ["auto", "rulebook", 1, 2])
@pytest.mark.parametrize("players", [3, 4, 5, 8])
def test_mr_white_is_either_dealt_or_explained(mode, imposters, players):
    table = on_one_phone(players, mode=mode, imposters=imposters, twists=("mr_white",)).deal()
    notices = notices_about(table.game, players)
    is_explained = any(notice.option == "twists" for notice in notices)
    assert is_explained == (not table.round.deal.roles)
