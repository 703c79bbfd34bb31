import re

from tests.wordpacks.admin.gestures import (
    PACK_CHANGES,
    PACKS,
    PAIR_CHANGES,
    PAIRS,
    act,
    edit,
    fields_of,
    make_pack,
    play,
    text,
)
from wordpacks.models import Pack, Pair


def undo(staff, *records):
    url = PACK_CHANGES if records[0].instance_type is Pack else PAIR_CHANGES
    return text(act(staff, url, "undo_selected", records))


def test_history_says_who_changed_what(staff, pizza):
    edit(staff, pizza, word_b="Kebab")
    for url in (PAIR_CHANGES, f"{PAIRS}{pizza.pk}/history/"):
        assert re.search("edith Pizza / Kebab .*Second word: Burger → Kebab", text(staff.get(url)))


def test_a_pair_reverts_to_an_earlier_version(staff, editor, pizza):
    url = f"{PAIRS}{pizza.pk}/history/{pizza.history.get().pk}/"
    edit(staff, pizza, word_b="Kebab")
    staff.post(url, fields_of(staff.get(url).context["original"]))
    latest = pizza.history.first()
    assert (latest.history_user, latest.history_change_reason) == (editor, "Reverted")
    assert Pair.objects.get(pk=pizza.pk).word_b == "Burger"


def test_a_bulk_action_links_to_its_changes_which_undo_together(staff, food):
    response = act(staff, PAIRS, "move", food.pairs.all(), pack=make_pack("Other").pk)
    link = re.search(r'href="([^"]+)">Review', response.text)[1]
    records = list(staff.get(link).context["cl"].result_list)
    assert "Undid 6 changes" in undo(staff, *records)
    assert food.pairs.count() == 6


def test_undoing_keeps_later_changes_to_other_fields(staff, pizza):
    edit(staff, pizza, word_b="Kebab")
    mistake = pizza.history.first()
    edit(staff, pizza, hint="Fast")
    undo(staff, mistake)
    assert Pair.objects.filter(word_b="Burger", hint="Fast", key=pizza.history.last().key).exists()


def test_a_change_that_was_overwritten_is_undone_only_with_the_later_one(staff, pizza):
    edit(staff, pizza, hint="First")
    edit(staff, pizza, hint="Second")
    second, first, creation = pizza.history.all()
    assert "changed again since" in undo(staff, first)
    assert "changed again since" in undo(staff, creation)
    undo(staff, first, second)
    assert Pair.objects.get(pk=pizza.pk).hint == ""


def test_undoing_an_addition_deletes_the_pair(staff, food, pizza):
    undo(staff, pizza.history.get())
    assert food.pairs.count() == 5
    assert "It has pairs" in undo(staff, food.history.get())


def test_a_deleted_pair_comes_back_once_with_its_figures(staff, editor, pizza):
    play(pizza, 2)
    act(staff, PAIRS, "delete_selected", [pizza])
    deletion = pizza.history.first()
    assert deletion.history_user == editor
    undo(staff, deletion)
    assert Pair.objects.get(word_a="Pizza").plays.count() == 2
    assert "already been restored" in undo(staff, deletion)


def test_a_pair_does_not_come_back_as_a_repeat(staff, food, pizza):
    act(staff, PAIRS, "delete_selected", [pizza])
    Pair.objects.create(pack=food, word_a="Burger", word_b="Pizza")
    assert "another pair with the same words" in undo(staff, pizza.history.first())


def test_a_deleted_pack_comes_back_with_the_pairs_that_went_with_it(staff, editor, food, pizza):
    act(staff, PAIRS, "delete_selected", [pizza])
    act(staff, PACKS, "delete_selected", [food], post="yes")
    assert not Pair.objects.exists()
    assert {record.history_user for record in Pair.history.filter(history_type="-")} == {editor}
    assert "Restore the pack first" in undo(staff, pizza.history.first())
    assert "Deleted" in text(staff.get(f"{PAIRS}{pizza.pk}/history/"))
    assert staff.get(f"{PAIRS}{pizza.pk}/history/{pizza.history.last().pk}/").status_code == 200
    undo(staff, food.history.first())
    assert Pair.objects.playable().count() == 5


def test_a_pack_does_not_come_back_to_an_address_that_is_taken(staff, food):
    staff.post(f"{PACKS}{food.pk}/delete/", {"post": "yes"})
    make_pack("Food")
    assert "has this address" in undo(staff, food.history.first())
    assert not Pair.objects.exists()


def test_undoing_cannot_publish_a_small_pack(staff, food):
    act(staff, PAIRS, "retire", food.pairs.all())
    assert "too small to publish" in undo(staff, food.history.first())


def test_too_many_changes_are_refused_whole(staff, food, monkeypatch):
    monkeypatch.setattr("wordpacks.admin.history.changelist.MAX_UNDONE_AT_ONCE", 5)
    assert "At most 5 changes" in undo(staff, *Pair.history.all())
    assert food.pairs.count() == 6


def test_the_versions_of_a_pair_open_after_its_pack_is_deleted(staff, food, pizza):
    edit(staff, pizza, pack=make_pack("Other").pk)
    staff.post(f"{PACKS}{food.pk}/delete/", {"post": "yes"})
    assert "Pizza" in text(staff.get(f"{PAIRS}{pizza.pk}/history/"))
    for version in pizza.history.all():
        assert staff.get(f"{PAIRS}{pizza.pk}/history/{version.pk}/").status_code == 200


def test_history_shows_words_and_not_stored_values(staff, food, pizza):
    edit(staff, pizza, aliases_a="Pie|Slice", is_retired=True, difficulty="hard")
    for url in (PAIR_CHANGES, f"{PAIRS}{pizza.pk}/history/"):
        page = text(staff.get(url))
        assert "aliases: – → Pie|Slice Difficulty: Medium → Hard Retired: no → yes" in page
    edit(staff, food, is_draft=True)
    assert "Draft: no → yes" in text(staff.get(f"{PACKS}{food.pk}/history/"))
