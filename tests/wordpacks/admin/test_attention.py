from tests.wordpacks.admin.gestures import (
    PAIRS,
    edit,
    listed,
    make_pack,
    numbered,
    play,
    press_undo,
    text,
)
from wordpacks.history import BUILT_IN, Action
from wordpacks.models import Pair
from wordpacks.quality.statistics import figures_of, needing_attention

ATTENTION = f"{PAIRS}attention/"


def warnings(staff):
    found = staff.get(ATTENTION).context["warnings"]
    return {str(pair): [finding.code for finding in findings] for pair, findings in found}


def test_warnings_are_listed_across_packs_until_they_are_mended(staff, food, pizza):
    assert warnings(staff) == {}
    edit(staff, pizza, hint="Two pizzas")
    make_pack("Sweet", ["Honey/Jam", "Fig/Plum", "Fig/Pear", "Lime/Fig"])
    make_pack("Dulce", ["Pie/Tart"], language="es")
    assert warnings(staff) == {
        "Pizza / Burger": ["giveaway"],
        "Honey / Jam": ["elsewhere"],
        "Lime / Fig": ["overused"],
    }
    assert "“Honey / Jam” is also in “Food”" in text(staff.get(ATTENTION))
    assert len(listed(staff.get(f"{PAIRS}?needs=mending"))) == 3

    edit(staff, pizza, hint="Fast food")
    edit(staff, food.pairs.get(word_a="Jam"), is_retired=True)
    Pair.objects.filter(word_b="Plum").delete()
    assert "No pair has a warning" in text(staff.get(ATTENTION))


def test_a_pack_that_changes_language_is_checked_among_its_new_neighbours(staff, food):
    pack = make_pack("Dulce", ["Tart/Pie"], language="es")
    assert warnings(staff) == {}
    edit(staff, pack, language="en")
    assert warnings(staff) == {"Tart / Pie": ["elsewhere"]}


def test_a_visit_checks_the_newest_pairs_and_says_how_many_are_left(staff):
    make_pack("Old", numbered(60))
    make_pack("New", numbered(60))
    page = staff.get(ATTENTION)
    assert {pair.pack.name for pair, _findings in page.context["warnings"]} == {"New"}
    assert (len(page.context["warnings"]), page.context["unchecked"]) == (60, 20)
    assert "20 older pairs have not been checked yet" in text(page)
    assert "No older pair has" in text(staff.get(ATTENTION, {"below": page.context["position"]}))


def test_checking_more_finds_an_old_warning_behind_sound_pairs(staff, food, pizza):
    edit(staff, pizza, hint="Two pizzas")
    make_pack("New", numbered(250))
    page = staff.get(ATTENTION)
    assert page.context["warnings"] == []
    more = staff.get(ATTENTION, {"below": page.context["position"]})
    assert "gives away “Pizza”" in text(more)
    assert "not been checked" not in text(more)
    assert listed(staff.get(f"{PAIRS}?needs=mending")) == ["Pizza / Burger"]


def test_a_built_in_pair_is_checked_only_once_an_editor_has_saved_it(staff):
    pair = Pair(pack=make_pack("Shipped"), word_a="Tea", hint="Tea time", key="tea")
    Action(BUILT_IN).add([pair])
    assert warnings(staff) == {}
    edit(staff, pair, difficulty="hard")
    assert warnings(staff) == {"Tea": ["giveaway"]}


def test_new_words_start_the_figures_afresh_and_undoing_brings_them_back(staff, food, pizza):
    play(pizza, 9, "imposters")
    edit(staff, pizza, word_a="BURGER", word_b="Pizza", hint="Fast food")
    assert list(needing_attention()) == [pizza.pk]

    rewritten = edit(staff, pizza, word_b="Kebab")
    play(pizza)
    [row] = staff.get(f"{PAIRS}?q=kebab&o=5").context["cl"].result_list
    assert (row.figures.dealt, figures_of("pair__pack", food.pk).dealt) == (1, 1)
    assert needing_attention() == {}

    press_undo(staff, rewritten)
    assert figures_of("pair", pizza.pk).dealt == 9
