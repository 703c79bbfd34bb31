"""An export that is imported after its pairs were edited."""

import pytest

from tests.wordpacks.admin.gestures import make_pack
from tests.wordpacks.files.test_round_trip import exported, plan_for, stored
from wordpacks.files.importing import commit_import
from wordpacks.history import IMPORTED, Action
from wordpacks.models import Pair


@pytest.fixture
def pizza(db):
    pair = make_pack("Food", ["Pizza/Burger"]).pairs.get()
    Action("").change([pair], hint="Tasty")
    return Pair.objects.get()


@pytest.mark.parametrize(
    ("field", "value"),
    [("hint", "Hot"), ("word_b", "Quiche"), ("is_retired", True), ("clues_a", ["round"])],
)
def test_a_cell_that_was_left_alone_undoes_no_edit(pizza, field, value):
    [row] = exported()
    setattr(pizza, field, value)
    pizza.save()
    plan = plan_for([row | {"difficulty": "hard"}])
    assert "after your export, and stays so" in plan.warnings[0].message
    commit_import(plan)
    assert stored(field, "difficulty") == [(value, "hard")]


def test_a_replaced_word_is_one_warning_whatever_went_with_it(pizza):
    Action("").change([pizza], aliases_a=["Pie"], emoji_a="🍕", clues_a=["round"], drawable=True)
    [row] = exported()
    gone = {"aliases_a": [], "emoji_a": "", "clues_a": [], "drawable": False}
    Action("").change([Pair.objects.get()], word_a="Quiche", aliases_b=["Hamburger"], **gone)
    assert [warning.message for warning in plan_for([row]).warnings] == [
        "First word became “Quiche” after your export, and stays so.",
        "Second word's aliases became “Hamburger” after your export, and stays so.",
    ]


def test_a_pair_that_was_moved_is_not_moved_back(pizza):
    rows = exported()
    Action("").change([pizza], pack=make_pack("Snacks"))
    assert plan_for(rows).changes == []


def test_a_cell_that_both_changed_is_pointed_out(pizza):
    [row] = exported()
    Action("").change([pizza], hint="Hot")
    plan = plan_for([row | {"hint": "Quick"}])
    assert plan.warnings[0].message == "Hint became “Hot” after your export. Yours replaces it."
    assert plan.changes[0].values == {"hint": "Quick"}


def test_only_the_editor_who_imported_a_correction_turns_it_back_by_file(pizza, admin_user):
    [row] = exported()
    commit_import(plan_for([row | {"hint": "Quick"}]), Action(IMPORTED, admin_user.pk))
    assert plan_for([row]).changes == []
    plan = plan_for([row], importer_id=admin_user.pk)
    assert (plan.changes[0].values, plan.warnings) == ({"hint": "Tasty"}, [])


def test_an_id_without_a_version_still_finds_its_pair(pizza):
    row = exported()[0] | {"id": f"p{pizza.pk}-{pizza.key}", "word_a": "Quiche"}
    assert plan_for([row]).changes[0].values == {"word_a": "Quiche"}
