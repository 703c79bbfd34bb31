"""Question packs, the featured flag and clue lists at the desk."""

import pytest

from tests.wordpacks.admin.desk import PACKS, PAIRS, act, edit, listed, make_pack, press_undo, text
from wordpacks.models import Pair

LONG = "Who at this table would last longest on a desert island?"


@pytest.fixture
def asking(db):
    return make_pack("Asking", [f"{LONG}/Who snores?"], kind="questions")


def save_row(desk, pack, **cells):
    return desk.post(f"{PACKS}{pack.pk}/grid/save/", cells)


def test_a_question_pack_has_a_grid_and_pages_of_its_own(desk, asking):
    for path in (f"{PACKS}{asking.pk}/grid/", f"{PAIRS}{asking.pairs.get().pk}/change/"):
        page = desk.get(path)
        assert "First question" in text(page)
        assert 'name="hint"' not in page.text
    assert save_row(desk, asking, word_a=LONG, word_b="Who sings?").status_code == 200
    assert "needs both" in save_row(desk, asking, word_a="Who hums?").text


def test_a_question_is_edited_and_brought_back_like_any_pair(desk, asking):
    pair = asking.pairs.get()
    edit(desk, pair, word_b="Who sings?")
    press_undo(desk, act(desk, PAIRS, "delete_selected", [pair]))
    assert str(asking.pairs.get()) == f"{LONG} / Who sings?"


def test_a_pack_changes_its_kind_only_if_its_pairs_can(desk, asking):
    assert "The limit is 40" in text(edit(desk, asking, kind="words"))
    assert asking.kind == "questions"
    asking.pairs.update(word_a="Who hums?")
    edit(desk, asking, kind="words")
    assert asking.kind == "words"


def test_clues_are_typed_with_commas_or_on_lines_and_checked(desk, pizza):
    edit(desk, pizza, clues_a="hot, slice\r\npizzas", clues_b="hot|bun")
    assert (pizza.clues_a, pizza.clues_b) == (["hot", "slice", "pizzas"], ["hot", "bun"])
    page = desk.get(f"{PAIRS}{pizza.pk}/change/")
    assert "The clue “pizzas” gives away “Pizza”." in text(page)
    assert "hot, slice, pizzas" in page.text


def test_the_grid_sets_the_flag_and_leaves_the_clues(desk, pizza):
    Pair.objects.filter(pk=pizza.pk).update(clues_a=["1,000", "a;b"], clues_b=["bun"])
    save_row(desk, pizza.pack, pair=pizza.pk, featured="true")
    pizza.refresh_from_db()
    assert (pizza.featured, pizza.clues_a, pizza.clues_b) == (True, ["1,000", "a;b"], ["bun"])
    assert listed(desk.get(f"{PAIRS}?featured__exact=1")) == [str(pizza)]
