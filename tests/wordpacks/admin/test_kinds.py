"""Question packs, the featured flag and clue lists at the admin."""

import pytest

from tests.wordpacks.admin.gestures import (
    PACKS,
    PAIRS,
    act,
    edit,
    listed,
    make_pack,
    play,
    press_undo,
    text,
)
from wordpacks.models import Pair

LONG = "Who at this table would last longest on a desert island?"


@pytest.fixture
def asking(db):
    return make_pack("Asking", [f"{LONG}/Who snores?"], kind="questions")


def save_row(staff, pack, **cells):
    return staff.post(f"{PACKS}{pack.pk}/grid/save/", cells)


def test_a_question_pack_has_a_grid_and_pages_of_its_own(staff, asking):
    for path in (f"{PACKS}{asking.pk}/grid/", f"{PAIRS}{asking.pairs.get().pk}/change/"):
        page = staff.get(path)
        assert "First question" in text(page)
        assert 'name="hint"' not in page.text
    assert save_row(staff, asking, word_a=LONG, word_b="Who sings?").status_code == 200
    assert "needs both" in save_row(staff, asking, word_a="Who hums?").text


def test_a_question_is_edited_and_brought_back_like_any_pair(staff, asking):
    pair = asking.pairs.get()
    edit(staff, pair, word_b="Who sings?")
    press_undo(staff, act(staff, PAIRS, "delete_selected", [pair]))
    assert str(asking.pairs.get()) == f"{LONG} / Who sings?"


def test_a_pack_changes_its_kind_only_if_its_pairs_can(staff, asking):
    assert "The limit is 40" in text(edit(staff, asking, kind="words"))
    assert asking.kind == "questions"
    asking.pairs.update(word_a="Who hums?")
    edit(staff, asking, kind="words")
    assert asking.kind == "words"


def test_clues_are_typed_with_commas_or_on_lines_and_checked(staff, pizza):
    edit(staff, pizza, clues_a="hot, slice\r\npizzas", clues_b="hot|bun")
    assert (pizza.clues_a, pizza.clues_b) == (["hot", "slice", "pizzas"], ["hot", "bun"])
    page = staff.get(f"{PAIRS}{pizza.pk}/change/")
    assert "The clue “pizzas” gives away “Pizza”." in text(page)
    assert "hot, slice, pizzas" in page.text


def test_the_grid_sets_the_flag_and_leaves_the_clues(staff, pizza):
    Pair.objects.filter(pk=pizza.pk).update(clues_a=["1,000", "a;b"], clues_b=["bun"])
    save_row(staff, pizza.pack, pair=pizza.pk, featured="true")
    pizza.refresh_from_db()
    assert (pizza.featured, pizza.clues_a, pizza.clues_b) == (True, ["1,000", "a;b"], ["bun"])
    assert listed(staff.get(f"{PAIRS}?featured__exact=1")) == [str(pizza)]


def test_pairs_are_featured_in_bulk_and_that_can_be_undone(staff, pizza):
    featured = act(staff, PAIRS, "feature", [pizza])
    assert listed(staff.get(f"{PAIRS}?needs=clues")) == [str(pizza)]
    press_undo(staff, featured)
    assert not Pair.objects.filter(featured=True).exists()
    Pair.objects.update(featured=True)
    act(staff, PAIRS, "unfeature", [pizza])
    assert list(Pair.objects.filter(featured=False)) == [pizza]


def test_questions_are_not_moved_among_words_and_need_no_hint(staff, asking, pizza):
    question = asking.pairs.get()
    assert "cannot share a pack" in text(act(staff, PAIRS, "move", [question], pack=pizza.pack_id))
    assert asking.pairs.exists()
    assert str(question) not in listed(staff.get(f"{PAIRS}?needs=hint"))


def test_a_question_that_plays_badly_gets_advice_about_questions(staff, asking):
    play(pair := asking.pairs.get(), 9, "imposters")
    for path in (f"{PAIRS}attention/", f"{PAIRS}{pair.pk}/change/"):
        page = text(staff.get(path))
        assert "won 9 of 9 rounds. The questions may get much the same answers." in page
        assert "Last chance" not in page


def test_editors_see_where_play_disagrees_with_the_flag(staff):
    names = ["Dud/Flop", "Hit/Smash", "Gem/Jewel", "Dull/Drab", "Fluke/Luck", "Niche/Cult"]
    pairs = make_pack("Mixed", names).pairs.order_by("pk")
    dud, hit, gem, dull, fluke, niche = pairs
    pairs.filter(pk__in=[dud.pk, hit.pk]).update(featured=True)
    for pair in (dud, dull):
        play(pair, 10, thumbs_up=1, thumbs_down=1)
    for pair, times in ((hit, 10), (gem, 10), (fluke, 4), (niche, 10)):
        play(pair, times, thumbs_up=3)
    play(niche, 6, "redealt")
    assert listed(staff.get(f"{PAIRS}?needs=underrated")) == ["Gem / Jewel"]
    assert listed(staff.get(f"{PAIRS}?needs=overrated")) == []
    play(dud, 5, thumbs_down=1)
    assert listed(staff.get(f"{PAIRS}?needs=overrated")) == ["Dud / Flop"]
    overrated, _, underrated = text(staff.get(f"{PAIRS}featured/")).partition("Enjoyed, but not")
    assert "Dud / Flop Mixed 15 of 25 thumbs were down." in overrated
    assert "Gem / Jewel Mixed 30 of 30 thumbs were up." in underrated
    assert "may deserve to be featured" in text(staff.get(f"{PAIRS}{gem.pk}/change/"))
    assert "may deserve" not in text(staff.get(f"{PAIRS}{niche.pk}/change/"))


def test_a_faulty_table_of_questions_is_not_offered_as_words_with_hints(staff):
    table = "Question 1,Question 2\nWho snores?,Who sings?\nWho cooks?,Who bakes?\nWho is late?,"
    shown = text(staff.post(f"{PACKS}paste/", {"text": table, "new_pack": "Asking"}))
    assert "needs both" in shown
    assert "as hints" not in shown
