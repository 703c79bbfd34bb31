import pytest

from game.engine import commands as c
from game.engine.refusals import Reason
from tests.game.cast import A, B, D, in_room, on_one_phone

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李明",
        "محمد",
        "שרה",
        "स्त्री",
        "น้ำ",
        "민준",
        "🦊",
        "<b>&'\"",
        "7",
        "x" * 20,
        FAMILY * 20,
    ],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert in_room().do(c.AddPlayer, name=name).game.players[-1].name == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Mary \n Ann ", "Mary Ann"), ("Zoe\u0308", "Zoë"), ("\u202eBo\x00\ud800", "Bo")],
    ids=["spaces", "accents", "controls"],
)
def test_a_name_is_tidied(typed, name):
    assert in_room().do(c.AddPlayer, name=typed).game.players[-1].name == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *(
            (name, Reason.NAME_EMPTY)
            for name in ["", " \t", "\u200b", "\u3164", "\u2800", "\u0301"]
        ),
        *((name, Reason.NAME_TOO_LONG) for name in ["x" * 21, FAMILY * 21, "x" + "\u0301" * 50]),
        *((name, Reason.NAME_TAKEN) for name in ["Ada", "ADA", "A da", "Ａｄａ", "Ad\u200da"]),
    ],
)
def test_a_bad_name_is_refused_when_joining_and_when_renaming(name, reason):
    table = in_room()
    assert table.refusal(c.AddPlayer, name=name) is reason
    assert table.refusal(c.Rename, player=B, name=name) is reason


def test_a_player_can_respell_their_own_name():
    assert in_room().do(c.Rename, by=A, player=A, name="ADA").game.member(A).name == "ADA"


def test_only_the_player_or_the_host_renames_them():
    assert in_room().refusal(c.Rename, by=D, player=A, name="Al") is Reason.NOT_YOURS


def test_renaming_in_a_round_disturbs_nothing(seat):
    table = seat().deal().to_vote()
    before = table.game
    table.do(c.Rename, player=A, name="Al")
    assert table.game.member(A).name == "Al"
    assert (table.phase, table.game.step) == (before.phase, before.step)


@pytest.mark.parametrize(
    ("seated", "typed"),
    [
        *(("Sam", "Sаm"), ("Ivan", "Іvаn"), ("Вера", "Bepa"), ("Zoe", "ΖΟΕ")),
        *(("Bill", "BiII"), ("Bill", "bi11"), ("Ian", "lan"), ("Tom", "T0m"), ("Al", "AI")),
    ],
)
def test_a_name_that_only_looks_like_anothers_is_taken(seated, typed):
    table = on_one_phone(3).do(c.AddPlayer, name=seated)
    assert table.refusal(c.AddPlayer, name=typed) == Reason.NAME_TAKEN


def test_names_that_a_table_can_tell_apart_are_free():
    table = on_one_phone(0)
    for name in ("Zoe", "Zoë", "Ian", "Lan", "Вера", "Вика", "ليلى", "علي", "山田", "山本"):
        table.do(c.AddPlayer, name=name)
    assert len(table.game.players) == 10


def test_two_players_can_swap_names():
    table = on_one_phone(3).do(c.RenameMany, names={1: "Ben", 2: "Ada"})
    assert [player.name for player in table.game.players] == ["Ben", "Ada", "Cleo"]


def test_mid_round_nobody_can_type_their_own_word_as_a_name():
    table = in_room().deal()
    assert table.refusal(c.Rename, by=2, player=2, name="Pancakes") == Reason.SAYS_OWN_WORD
    assert table.refusal(c.Rename, player=2, name="I have pancake") == Reason.SAYS_OWN_WORD
    # Refusing this would tell Ben the imposter's word.
    assert table.do(c.Rename, by=2, player=2, name="Waffle").game.member(2).name == "Waffle"
