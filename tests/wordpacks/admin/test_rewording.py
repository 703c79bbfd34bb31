"""A word's aliases, picture and clues, when the pair's words are swapped or rewritten."""

import pytest

from tests.wordpacks.admin.gestures import edit, press_undo, text
from tests.wordpacks.admin.test_grid import save
from tests.wordpacks.files.test_round_trip import exported, plan_for
from wordpacks.files.importing import commit_import
from wordpacks.models import Pair

PIZZA = ("Pizza", ["Margherita"], "🍕", ["hot", "slice"])
BURGER = ("Burger", ["Whopper"], "🍔", ["hot", "bun"])
TACO = ("Taco", [], "", [])


@pytest.fixture
def pizza(pizza):
    _, pizza.aliases_a, pizza.emoji_a, pizza.clues_a = PIZZA
    _, pizza.aliases_b, pizza.emoji_b, pizza.clues_b = BURGER
    pizza.hint = "Fast food"
    pizza.save()
    return pizza


def sides(pair):
    pair.refresh_from_db()
    return [
        tuple(getattr(pair, f"{name}_{letter}") for name in ("word", "aliases", "emoji", "clues"))
        for letter in "ab"
    ]


def notes(answer):
    return " ".join(note["text"] for note in answer.json()["notes"])


def import_row(changes, columns=None, row=None):
    plan = plan_for([(row or exported()[0]) | changes], columns)
    commit_import(plan)
    return plan


def test_swapping_the_words_in_the_grid_swaps_their_details(staff, food, pizza):
    answer = save(staff, food, pizza, word_a="Burger", word_b="Pizza")
    assert (sides(pizza), pizza.hint) == ([BURGER, PIZZA], "Fast food")
    assert answer.json()["cells"]["emoji_a"] == "🍔"
    assert "hint" not in notes(answer)


def test_a_swap_made_one_cell_at_a_time_loses_nothing(staff, food, pizza):
    for cells in ({"word_a": "x"}, {"word_b": "Pizza"}, {"word_a": "Burger"}):
        save(staff, food, pizza, **cells)
    assert sides(pizza) == [BURGER, PIZZA]


def test_a_field_that_is_edited_with_the_words_is_taken_as_typed(staff, food, pizza):
    save(staff, food, pizza, word_a="Burger", word_b="Pizza", emoji_a="🍔", emoji_b="🇮🇹")
    assert sides(pizza) == [BURGER, ("Pizza", ["Margherita"], "🇮🇹", ["hot", "slice"])]


@pytest.mark.parametrize("spelling", ["PIZZA", "Pizzas", "Piza", "A pizza", "Margherita"])
def test_a_word_that_is_only_respelt_keeps_its_details(staff, food, pizza, spelling):
    assert notes(save(staff, food, pizza, word_a=spelling)) == ""
    assert sides(pizza) == [(spelling, *PIZZA[1:]), BURGER]


def test_another_word_starts_without_them_and_the_editor_is_told(staff, food, pizza):
    said = notes(save(staff, food, pizza, word_a="Taco"))
    assert sides(pizza) == [TACO, BURGER]
    assert "Margherita; 🍕; hot, slice" in said
    assert "Does the hint “Fast food” fit “Taco”?" in said


def test_a_word_that_moves_over_for_a_new_one_takes_its_details(staff, food, pizza):
    save(staff, food, pizza, word_a="Burgers", word_b="Taco")
    assert sides(pizza) == [("Burgers", *BURGER[1:]), TACO]


def test_the_pairs_page_does_the_same_and_it_can_be_undone(staff, pizza):
    typed = {"aliases_a": "Margherita", "aliases_b": "Whopper"}
    typed |= {"clues_a": "hot, slice", "clues_b": "hot, bun"}
    response = edit(staff, pizza, word_a="Taco", word_b="Pizza", **typed)
    assert sides(pizza) == [TACO, PIZZA]
    assert "Whopper; 🍔; hot, bun" in text(response)
    press_undo(staff, response)
    assert sides(pizza) == [PIZZA, BURGER]


@pytest.mark.parametrize(
    "columns", [None, ["id", "word_a", "word_b"], ["id", "word_a", "word_b", "emoji_a"]]
)
def test_swapping_a_spreadsheets_word_cells_swaps_the_details_once(pizza, columns):
    row, swap = exported()[0], {"word_a": "Burger", "word_b": "Pizza"}
    assert import_row(swap, columns, row).warnings
    assert sides(pizza) == [BURGER, PIZZA]
    again = import_row(swap, columns, row)
    assert (again.changes, again.warnings) == ([], [])


def test_swapped_word_cells_without_an_id_change_nothing(pizza):
    assert import_row({"word_a": "Burger", "word_b": "Pizza", "id": ""}).changes == []


def test_a_spreadsheet_that_swaps_every_column_is_taken_as_it_is(pizza):
    row = exported()[0]
    other = {"a": "b", "b": "a"}
    swap = {name: row[name[:-1] + other[name[-1]]] for name in row if name[-2:] in {"_a", "_b"}}
    assert import_row(swap).warnings == []
    assert sides(pizza) == [BURGER, PIZZA]


@pytest.mark.parametrize("columns", [None, ["id", "word_a", "emoji_a"]])
def test_a_new_word_in_a_spreadsheet_gets_only_the_details_typed_for_it(pizza, columns):
    row, cells = exported()[0], {"word_a": "Taco", "emoji_a": "🌮"}
    plan = import_row(cells, columns, row)
    assert sides(pizza) == [("Taco", [], "🌮", []), BURGER]
    assert "is removed: Margherita; hot, slice" in plan.warnings[0].message
    assert import_row(cells, columns, row).changes == []


def test_a_row_copied_for_a_new_pair_loses_what_belongs_to_the_old_word(pizza):
    row = exported()[0]
    rows = [row, row | {"word_a": "Taco", "emoji_a": "🌮"}]
    commit_import(plan := plan_for(rows))
    assert "is removed: Margherita; hot, slice" in plan.warnings[0].message
    assert sides(Pair.objects.get(word_a="Taco")) == [("Taco", [], "🌮", []), BURGER]
    assert plan_for(rows).changes == []


@pytest.mark.parametrize(("cells", "emoji"), [({"pack": "Snacks"}, ""), ({"language": "de"}, "🍕")])
def test_a_new_word_in_a_copied_pack_keeps_the_picture_only_as_a_translation(pizza, cells, emoji):
    import_row({"word_a": "Taco"} | cells)
    assert Pair.objects.get(word_a="Taco").emoji_a == emoji
