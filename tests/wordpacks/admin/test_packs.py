import pytest

from tests.wordpacks.admin.gestures import (
    PACKS,
    PAIRS,
    act,
    edit,
    listed,
    make_pack,
    numbered,
    play,
    text,
)
from wordpacks.models import Pack

NEW = {"name": "Pets", "slug": "pets", "language": "en", "position": 1, "is_draft": "on"}


def test_the_list_counts_pairs_and_sums_their_figures(staff, food, pizza):
    make_pack("Empty")
    act(staff, PAIRS, "retire", [pizza])
    play(pizza, 1, "imposters", guesses=1, right_guesses=1, thumbs_up=1)
    play(pizza, 1, "redealt")
    play(food.pairs.last(), 3)
    assert "Published 5 +1 retired 5 25% 1/4" in text(staff.get(PACKS))
    for column in range(5, 11):
        assert listed(staff.get(PACKS, {"o": f"-{column}"})) == ["Food", "Empty"]


def test_bulk_publishing_passes_over_packs_that_are_too_small(staff, editor):
    ready, small = make_pack("Ready", numbered(5)), make_pack("Small", numbered(5))
    act(staff, PAIRS, "retire", small.pairs.all()[:1])
    response = act(staff, PACKS, "publish", [ready, small])
    assert "“Small” is too small to publish. It needs 5 pairs in play and has 4." in text(response)
    assert list(Pack.objects.published()) == [ready]
    assert ready.history.first().history_user == editor
    act(staff, PACKS, "unpublish", [ready])
    assert not Pack.objects.published().exists()


def test_the_form_does_not_publish_a_small_pack(staff):
    pack = make_pack("Small", numbered(4))
    assert "too small to publish" in text(edit(staff, pack, is_draft=False))
    assert pack.is_draft
    assert "too small to publish" in text(staff.post(f"{PACKS}add/", NEW | {"is_draft": ""}))


def test_a_new_pack_opens_on_its_grid(staff):
    response = staff.post(f"{PACKS}add/", NEW)
    assert response.url == f"{PACKS}{Pack.objects.get().pk}/grid/"


@pytest.mark.parametrize("clash", [{"name": "FOOD"}, {"slug": "food"}])
def test_names_and_addresses_are_unique_within_a_language(staff, food, clash):
    assert "Another pack in this language" in text(staff.post(f"{PACKS}add/", NEW | clash))
    staff.post(f"{PACKS}add/", NEW | clash | {"language": "fr"})
    assert Pack.objects.count() == 2


def test_deleting_a_pack_says_how_many_pairs_go_with_it(staff, food):
    assert "Pairs: 6" in text(staff.get(f"{PACKS}{food.pk}/delete/"))
