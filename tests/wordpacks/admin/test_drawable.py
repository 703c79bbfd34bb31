"""The flag that says a pair can be drawn: set by editors, and about the pair's words."""

import pytest

from tests.wordpacks.admin.gestures import PACKS, PAIRS, act, edit, listed, press_undo, text
from tests.wordpacks.files.test_round_trip import exported, plan_for
from wordpacks.files.exporting import export_packs
from wordpacks.files.importing import commit_import
from wordpacks.files.planning import plan_import
from wordpacks.files.reading import read_file
from wordpacks.models import Pack, Pair
from wordpacks.quality.entries import Entry
from wordpacks.quality.rewording import merge


@pytest.fixture
def marked(pizza):
    pizza.drawable = True
    pizza.save()
    return pizza


def is_drawable(pair):
    return Pair.objects.get(pk=pair.pk).drawable


def save_row(staff, pair, **cells):
    return staff.post(f"{PACKS}{pair.pack_id}/grid/save/", {"pair": pair.pk, **cells}).json()


def test_pairs_are_marked_in_bulk_and_that_can_be_undone(staff, pizza):
    done = act(staff, PAIRS, "mark_drawable", [pizza])
    assert listed(staff.get(f"{PAIRS}?drawable__exact=1")) == [str(pizza)]
    press_undo(staff, done)
    assert not is_drawable(pizza)


def test_the_grid_sets_the_flag_and_other_cells_leave_it(staff, pizza):
    assert save_row(staff, pizza, drawable="true")["cells"]["drawable"]
    assert save_row(staff, pizza, hint="Takeaway")["cells"]["drawable"]
    assert not save_row(staff, pizza, drawable="false")["cells"]["drawable"]


@pytest.mark.parametrize(
    ("words", "stays"),
    [
        (("Burger", "Pizza"), True),
        (("Pizzas", "burger"), True),
        (("Pizza", ""), True),
        (("Pizza", "Hunger pangs"), False),
    ],
)
def test_only_a_new_word_loses_the_flag(staff, marked, words, stays):
    page = edit(staff, marked, word_a=words[0], word_b=words[1])
    assert is_drawable(marked) == stays
    assert ("Drawable is unticked" in text(page)) != stays


def test_the_old_word_brings_the_flag_back(staff, marked):
    assert not save_row(staff, marked, word_b="Lunch")["cells"]["drawable"]
    assert save_row(staff, marked, word_b="Burger")["cells"]["drawable"]


def test_a_new_word_can_be_marked_as_it_is_typed(staff, pizza):
    assert save_row(staff, pizza, word_b="Carrot", drawable="true")["cells"]["drawable"]


def test_a_mark_meant_for_a_word_that_somebody_replaced_is_left_out():
    merged = merge(Entry("Cat", "Dog"), {"drawable": True}, Entry("Cat", "Loyalty"))
    assert not merged.entry.drawable


def test_undo_does_not_mark_words_that_came_later(staff, marked):
    done = act(staff, PAIRS, "unmark_drawable", [marked])
    save_row(staff, marked, word_b="Lunch")
    press_undo(staff, done)
    assert not is_drawable(marked)


@pytest.mark.parametrize("extension", ["csv", "tsv", "xlsx", "json"])
def test_the_flag_comes_back_from_a_file(marked, extension):
    data = export_packs(Pack.objects.all(), extension)
    Pack.objects.all().delete()
    commit_import(plan_import(read_file(data)))
    assert [str(pair) for pair in Pair.objects.filter(drawable=True)] == [str(marked)]


def test_a_file_without_the_column_leaves_the_flag_unless_it_replaces_a_word(marked):
    row = next(row for row in exported() if row["word_a"] == "Pizza")
    assert row["drawable"] == "yes"
    commit_import(plan_for([row | {"hint": "Takeaway"}], ["id", "hint"]))
    assert is_drawable(marked)
    commit_import(plan_for([row | {"word_b": "Lunch"}], ["id", "word_a", "word_b"]))
    assert not is_drawable(marked)
