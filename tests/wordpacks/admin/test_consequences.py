import pytest

from game.engine.options import KIDS_PACK
from tests.wordpacks.admin.desk import (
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
        lambda desk, pack: edit(desk, pack, is_draft=True),
        lambda desk, pack: edit(desk, pack, language="de"),
        lambda desk, pack: act(desk, PACKS, "unpublish", [pack]),
        lambda desk, pack: act(desk, PACKS, "delete_selected", [pack], post="yes"),
        lambda desk, pack: act(desk, PAIRS, "retire", pack.pairs.all()[:1]),
        lambda desk, pack: edit(desk, pack.pairs.first(), is_retired=True),
    ],
)
def test_each_way_to_withdraw_the_kids_pack_warns_once_and_can_be_undone(desk, kids, withdraw):
    edit(desk, kids, slug="children")
    assert "The “For kids” shortcut deals this pack" in text(desk.get(f"{PACKS}{kids.pk}/change/"))
    response = withdraw(desk, kids)
    assert (text(response).count(NO_KIDS), found_at(KIDS_PACK)) == (1, None)
    assert NO_KIDS not in text(press_undo(desk, response))
    assert found_at(KIDS_PACK) == kids


def test_withdrawing_another_pack_warns_only_of_its_links_and_games(desk, food):
    assert "Withdrawn" not in text(edit(desk, food, icon="🍕"))
    said = text(edit(desk, food, is_draft=True))
    assert ("Withdrawn from play: Food." in said, "Kids" in said) == (True, False)


def test_an_address_leads_to_the_pack_that_had_it_last(desk, food, kids):
    assert "the old address, “food”, will find “Food”" in text(edit(desk, food, slug="meals"))
    edit(desk, food, slug="dishes")
    assert [found_at(slug) for slug in ("food", "meals", "dishes")] == [food] * 3

    assert "“food” used to lead to “Food”" in text(edit(desk, kids, slug="food"))
    edit(desk, kids, slug="children")
    assert found_at("food") == kids
    edit(desk, kids, is_draft=True)
    assert found_at("food") is None


def test_an_import_follows_an_old_address_and_never_takes_it(desk, food):
    edit(desk, food, name="Meals", slug="meals")
    older_export = Entry("Tea", pack="Meals", language="en", details=PackDetails("food"))
    assert Destinations().find(older_export).pack == food
    assert Destinations().find(Entry("Tea", pack="Food", language="en")).pack.slug == "food-2"
