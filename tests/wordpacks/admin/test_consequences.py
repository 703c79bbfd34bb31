import pytest

from game.engine.options import KIDS_PACK
from tests.wordpacks.admin.gestures import (
    PACKS,
    PAIRS,
    act,
    edit,
    make_pack,
    numbered,
    press_undo,
    text,
)
from wordpacks.files.destinations import Destinations
from wordpacks.library.addresses import packs_at
from wordpacks.models import Pack
from wordpacks.quality.entries import Entry, PackDetails

NO_KIDS = "The “For kids” shortcut has no words in English"


@pytest.fixture
def kids(db):
    return make_pack(KIDS_PACK, numbered(5), is_draft=False)


def found_at(slug):
    return packs_at(Pack.objects.published(), "en", [slug]).get(slug)


@pytest.mark.parametrize(
    "withdraw",
    [
        lambda staff, pack: edit(staff, pack, is_draft=True),
        lambda staff, pack: edit(staff, pack, language="de"),
        lambda staff, pack: act(staff, PACKS, "unpublish", [pack]),
        lambda staff, pack: act(staff, PACKS, "delete_selected", [pack], post="yes"),
        lambda staff, pack: act(staff, PAIRS, "retire", pack.pairs.all()[:1]),
        lambda staff, pack: edit(staff, pack.pairs.first(), is_retired=True),
    ],
)
def test_each_way_to_withdraw_the_kids_pack_warns_once_and_can_be_undone(staff, kids, withdraw):
    edit(staff, kids, slug="children")
    assert "The “For kids” shortcut deals this pack" in text(staff.get(f"{PACKS}{kids.pk}/change/"))
    response = withdraw(staff, kids)
    assert (text(response).count(NO_KIDS), found_at(KIDS_PACK)) == (1, None)
    assert NO_KIDS not in text(press_undo(staff, response))
    assert found_at(KIDS_PACK) == kids


def test_withdrawing_another_pack_warns_only_of_its_links_and_games(staff, food):
    assert "Withdrawn" not in text(edit(staff, food, icon="🍕"))
    said = text(edit(staff, food, is_draft=True))
    assert ("Withdrawn from play: Food." in said, "Kids" in said) == (True, False)


def test_an_address_leads_to_the_pack_that_had_it_last(staff, food, kids):
    assert "the old address, “food”, will find “Food”" in text(edit(staff, food, slug="meals"))
    edit(staff, food, slug="dishes")
    assert [found_at(slug) for slug in ("food", "meals", "dishes")] == [food] * 3

    assert "“food” used to lead to “Food”" in text(edit(staff, kids, slug="food"))
    edit(staff, kids, slug="children")
    assert found_at("food") == kids
    edit(staff, kids, is_draft=True)
    assert found_at("food") is None


def test_an_import_follows_an_old_address_and_never_takes_it(staff, food):
    edit(staff, food, name="Meals", slug="meals")
    older_export = Entry("Tea", pack="Meals", language="en", details=PackDetails("food"))
    assert Destinations().find(older_export).pack == food
    assert Destinations().find(Entry("Tea", pack="Food", language="en")).pack.slug == "food-2"
